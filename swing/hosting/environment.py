"""Settings as people type them. Each is understood, or the site refuses to start and names it."""

import os
import re
import socket
from difflib import get_close_matches
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

NAMES = (
    "DATABASE_URL",
    "EMAIL_URL",
    "SWING_DATA_DIR",
    "SWING_DEBUG",
    "SWING_FROM_EMAIL",
    "SWING_HOSTS",
    "SWING_INVITATION_ONLY",
    "SWING_PROXY",
    "SWING_SECRET_KEY",
)
ON = {"1", "on", "true", "t", "yes", "y", "ok", "enable", "enabled"}
OFF = {"", "0", "off", "false", "f", "no", "n", "none", "disable", "disabled"}

_REFERENCE = re.compile(r"\$\{?(\w+)\}?")
_HOST = re.compile(r"\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")

Network = IPv4Network | IPv6Network


class BadSetting(Exception):
    """One line for whoever starts the site. It quotes nothing that could be a password."""


def refuse_misspelt_names() -> None:
    """SWING_INVITE_ONLY would otherwise leave sign-up open, and say nothing."""
    unset = {
        f"SWING_{name.removeprefix('SWING_')}": name for name in NAMES if name not in os.environ
    }
    for typed in os.environ.keys() - set(NAMES):
        is_ours = typed.upper().startswith("SWING_")
        if is_ours and (meant := get_close_matches(typed.upper(), unset, n=1, cutoff=0.8)):
            raise BadSetting(f"{typed} is not a setting. Did you mean {unset[meant[0]]}?")


def exactly(name: str) -> str:
    """Many settings files leave `$OTHER` unexpanded. Any other `$` is only a character."""
    value = os.environ.get(name, "")
    if not (reference := _REFERENCE.fullmatch(value)):
        return value
    other = reference[1]
    if other != name and other in os.environ:
        return os.environ[other]
    if other.isupper():
        raise BadSetting(f"{name} names another variable, which is not set. Give the value itself.")
    return value


def text(name: str) -> str:
    """Without the quotes and spaces that Docker's files and Windows' `set` leave on."""
    value = exactly(name).strip()
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return value[1:-1].strip() if is_quoted else value


def switch(name: str) -> bool:
    word = text(name).lower()
    if word not in ON | OFF:
        raise BadSetting(f"{name} is {word!r}, which is neither on nor off.")
    return word in ON


def sender(name: str) -> str:
    value = text(name)
    if value and not (value.isprintable() and re.fullmatch(r"[^@\s]+@\S+", parseaddr(value)[1])):
        raise BadSetting(f"{name} is {value!r}. Give one address, such as swing@example.org.")
    return value


def hosts(name: str) -> list[str]:
    return [entry if entry == "*" else _host(name, entry) for entry in _entries(name)]


def networks(name: str) -> list[Network]:
    if text(name).lower() in OFF:
        return []
    return [network for entry in _entries(name) for network in _networks(name, entry)]


def _entries(name: str) -> list[str]:
    """A list may be written as it is in Python or JSON, too."""
    listed = re.sub(r"^\[(?=\s*[\"'])(.*)\]$", r"\1", text(name))
    return re.findall(r"[^\s,;\"']+", listed)


def _host(name: str, entry: str) -> str:
    """As a browser names it, whether it was given with a scheme, a port or a wildcard."""
    is_bare_ipv6 = entry.count(":") > 1 and "[" not in entry and "/" not in entry
    address = f"[{entry}]" if is_bare_ipv6 else entry
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        labels = re.sub(r"^\*\.", ".", parts.hostname or "").rstrip(".").split(".")
        host = ".".join(label.encode("idna").decode() for label in labels)
    except ValueError:
        host = ""
    host = f"[{host}]" if ":" in host else host
    if not _HOST.fullmatch(host):
        raise BadSetting(f"{name} has {entry!r}, which is not a host name or an IP address.")
    if parts.path.strip("/"):
        raise BadSetting(f"{name} has {entry!r}. Give the host alone, with nothing after a slash.")
    return host


def _networks(name: str, entry: str) -> list[Network]:
    if entry == "*":
        return [ip_network("0.0.0.0/0"), ip_network("::/0")]
    try:
        return [ip_network(entry, strict=False)]
    except ValueError:
        host = _host(name, entry).strip("[]")
    if host == "localhost":
        return [ip_network("127.0.0.1"), ip_network("::1")]
    # The resolver would take "1" or "10.0.0" for an address.
    is_short_number = re.fullmatch(r"\d+(\.\d+){0,2}", host)
    try:
        found = [] if host in ON or is_short_number else socket.getaddrinfo(host, None)
    except (OSError, UnicodeError):
        found = []
    if not found:
        raise BadSetting(
            f"{name} has {entry!r}, which is no address, range or known host. "
            "Give the address that the proxy connects from, such as 127.0.0.1."
        )
    return list(dict.fromkeys(ip_network(address[0]) for *_, address in found))
