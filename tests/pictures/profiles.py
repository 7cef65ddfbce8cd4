"""The smallest ICC profiles that mean something, for pictures that are not in sRGB."""

from itertools import product
from struct import pack

D50 = (0.9642, 1.0, 0.8249)


def _numbers(*values):
    return b"".join(pack(">i", round(value * 65536)) for value in values)


def _xyz(*values):
    return b"XYZ \0\0\0\0" + _numbers(*values)


def _gamma(power):
    return b"curv\0\0\0\0" + pack(">IHH", 1, round(power * 256), 0)


def _profile(device, space, connection, **tags):
    tags["wtpt"] = _xyz(*D50)
    start, table, body = 132 + 12 * len(tags), pack(">I", len(tags)), b""
    for name, content in tags.items():
        table += name.encode() + pack(">II", start + len(body), len(content))
        body += content
    header = pack(">III", start + len(body), 0, 0x02100000) + device + space + connection
    header += bytes(12) + b"acsp" + bytes(28) + _numbers(*D50)
    return header.ljust(128, b"\0") + table + body


DISPLAY_P3 = _profile(
    b"mntr",
    b"RGB ",
    b"XYZ ",
    rXYZ=_xyz(0.5151, 0.2412, -0.0011),
    gXYZ=_xyz(0.2920, 0.6922, 0.0419),
    bXYZ=_xyz(0.1571, 0.0666, 0.7841),
    **dict.fromkeys(["rTRC", "gTRC", "bTRC"], _gamma(2.2)),
)

LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", kTRC=_gamma(1))


def _press_table():
    """Bare paper is white, cyan alone is a real ink's blue, and every other corner is black."""
    lab = {(0, 0, 0, 0): (255, 128, 128), (1, 0, 0, 0): (140, 128 - 37, 128 - 50)}
    corners = b"".join(bytes(lab.get(inks, (0, 128, 128))) for inks in product((0, 1), repeat=4))
    heading = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + _numbers(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return heading + bytes(range(256)) * 4 + corners + bytes(range(256)) * 3


PRINTING_PRESS = _profile(b"prtr", b"CMYK", b"Lab ", A2B0=_press_table())
