import netifaces
import pytest
from netifaces import AF_INET

from swing.hosting.network import lan_addresses

VIRTUAL = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1"}


@pytest.mark.parametrize(
    ("default", "real", "first"),
    [
        ("wifi", {"cable": "192.168.0.2", "wifi": "10.0.0.7"}, "10.0.0.7"),
        ("wifi", {"wifi": "172.17.4.9"}, "172.17.4.9"),
        (None, {"cable": "169.254.3.3", "hotspot": "10.42.0.1"}, "10.42.0.1"),
    ],
)
def test_the_default_routes_address_comes_first(monkeypatch, default, real, first):
    adapters = VIRTUAL | real
    gateways = {"default": {AF_INET: ("10.0.0.1", default)} if default else {}}
    monkeypatch.setattr(netifaces, "gateways", lambda: gateways)
    monkeypatch.setattr(netifaces, "interfaces", lambda: list(adapters))
    monkeypatch.setattr(
        netifaces, "ifaddresses", lambda name: {AF_INET: [{"addr": adapters[name]}]}
    )

    addresses = lan_addresses()

    assert addresses[0] == first
    assert set(addresses) == set(adapters.values()) - {"127.0.0.1", "169.254.3.3"}
