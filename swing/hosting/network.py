from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with a home router's 192.168 range first."""
    addresses = {
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    reachable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    return sorted(reachable, key=lambda address: (not address.startswith("192.168."), address))


def address_for_others(request: HttpRequest, path: str) -> str:
    """A link to pass on. One made at the server's own keyboard must not say "localhost"."""
    host, _ = split_domain_port(request.get_host())
    if settings.SWING_LAN_ORIGIN and host in ("localhost", "127.0.0.1", "[::1]"):
        return f"{settings.SWING_LAN_ORIGIN}{path}"
    return request.build_absolute_uri(path)
