"""DATABASE_URL and EMAIL_URL, as Django's settings."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from environ import Env

from swing.hosting.environment import ON, BadSetting, text

_SQLITE, _POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"
_SMTP_SCHEMES = {"smtp", "smtps", "smtp+tls", "smtp+starttls", "smtp+ssl"}
_PLAIN_PORT, _SSL_PORT, _STARTTLS_PORT = 25, 465, 587


def _unreadable(name: str, example: str) -> BadSetting:
    return BadSetting(
        f"{name} cannot be read. Write it as {example}, "
        "with any / ? # [ or ] in the password as %2F %3F %23 %5B or %5D."
    )


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    in_folder: dict[str, Any] = {"ENGINE": _SQLITE, "NAME": folder / "swing.sqlite3"}
    chosen = _database_at(url) if url else in_folder
    if chosen["ENGINE"] == _SQLITE:
        # SQLite has no row locks, so a writer takes the whole database as its transaction opens.
        chosen["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA secure_delete=ON",
            "timeout": 20,
        }
    else:
        chosen["ENGINE"] = "swing.hosting.postgresql"
        # Prepared statements spare PostgreSQL from planning the same few queries on every tap.
        usual = {"server_side_binding": True, "prepare_threshold": 2, "connect_timeout": 5}
        chosen["OPTIONS"] = usual | chosen.get("OPTIONS", {})
    return chosen | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _database_at(url: str) -> dict[str, Any]:
    unreadable = _unreadable("DATABASE_URL", "postgres://user:password@host/name")
    # SQLAlchemy's addresses name a driver.
    url = re.sub(r"^(\w+)\+\w+://", r"\1://", url)
    scheme, separator, _ = url.partition("://")
    if not separator:
        raise unreadable
    if Env.DB_SCHEMES.get(scheme.lower()) not in (_SQLITE, _POSTGRESQL):
        raise BadSetting("DATABASE_URL must begin postgres://. Leave it unset for SQLite.")
    try:
        chosen: dict[str, Any] = Env.db_url_config(url)
    except ValueError:
        raise unreadable from None
    name = chosen["NAME"]
    is_named = name not in ("", ":memory:") or "service" in chosen.get("OPTIONS", {})
    # A slash in the password puts the rest of it, and the host, into the name.
    if not is_named or (chosen["ENGINE"] == _POSTGRESQL and "@" in name):
        raise unreadable
    return chosen


def mail(*, otherwise: str) -> dict[str, Any]:
    url = text("EMAIL_URL") or otherwise
    scheme = url.partition("://")[0].lower()
    try:
        if scheme in _SMTP_SCHEMES:
            return _mail_server_at(url)
        if scheme in Env.EMAIL_SCHEMES:
            return dict(Env.email_url_config(url))
    except ValueError:
        pass
    raise _unreadable("EMAIL_URL", "smtp+tls://user:password@host:587")


def _mail_server_at(url: str) -> dict[str, Any]:
    """Providers disagree on what "SSL", "TLS" and "smtps" mean, but agree on their ports."""
    parts = urlsplit(url)
    if not parts.hostname or "@" in parts.path + parts.query + parts.fragment:
        raise ValueError
    switches = [key.lower() for key, value in parse_qsl(parts.query) if value.lower() in ON]
    asked = " ".join([parts.scheme, *switches])
    if "ssl" in asked or "smtps" in asked:
        usual_port = _SSL_PORT
    else:
        usual_port = _STARTTLS_PORT if "tls" in asked else _PLAIN_PORT
    port = parts.port or usual_port
    is_ssl = port == _SSL_PORT or ("ssl" in asked and port != _STARTTLS_PORT)
    is_private = usual_port != _PLAIN_PORT or (port == _STARTTLS_PORT and bool(parts.password))
    return {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_SSL": is_ssl,
        "EMAIL_USE_TLS": is_private and not is_ssl,
    }
