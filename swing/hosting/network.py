from ipaddress import ip_address
from typing import Any

import netifaces
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Docker's, VirtualBox's and libvirt's.
_VIRTUAL_RANGES = ("172.17.", "172.18.", "192.168.56.", "192.168.122.")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to reach a phone first."""
    gateways: dict[Any, Any] = netifaces.gateways()
    _, default = gateways.get("default", {}).get(netifaces.AF_INET, (None, None))
    adapter_of = {
        each["addr"]: adapter
        for adapter in netifaces.interfaces()
        for each in netifaces.ifaddresses(adapter).get(netifaces.AF_INET, [])
        if not (ip_address(each["addr"]).is_loopback or ip_address(each["addr"]).is_link_local)
    }

    def rank(address: str) -> tuple[bool, ...]:
        """A network with no way out, such as a laptop's own hotspot, has no default route."""
        is_virtual = address.startswith(_VIRTUAL_RANGES)
        return adapter_of[address] != default, is_virtual, not address.startswith("192.168.")

    return sorted(adapter_of, key=rank)


def address_for_others(request: HttpRequest, path: str) -> str:
    """A link to pass on. One made at the server's own keyboard must not say "localhost"."""
    host, _ = split_domain_port(request.get_host())
    if settings.SWING_LAN_ORIGIN and host in ("localhost", "127.0.0.1", "[::1]"):
        return f"{settings.SWING_LAN_ORIGIN}{path}"
    return request.build_absolute_uri(path)
