"""A link that is made to be opened on another device."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest

from swing.hosting.network import address_for_others

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Link:
    url: str

    @property
    def qr_code(self) -> str:
        code = segno.make_qr(self.url, mask=0)
        return code.svg_inline(omitsize=True, light="#fff", title="QR code")

    @property
    def is_local(self) -> bool:
        return urlsplit(self.url).hostname in THIS_MACHINE


def link_to_pass_on(request: HttpRequest, path: str) -> Link:
    return Link(address_for_others(request, path))
