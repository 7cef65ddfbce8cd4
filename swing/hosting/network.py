from ipaddress import ip_address

import ifaddr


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
