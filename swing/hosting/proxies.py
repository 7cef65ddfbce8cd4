"""Who is asking, and at what address, when a proxy or a tunnel stands in between."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

View = Callable[[HttpRequest], HttpResponse]

_SCHEME = "HTTP_X_FORWARDED_PROTO"


def see_past_proxies(get_response: View) -> View:
    """Comes first, so that all else sees the request as the browser made it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.SWING_PROXY:
            _believe_only_the_proxy(request)
        _take_the_browsers_address(request)
        return get_response(request)

    return middleware


def is_our_host(address: str) -> bool:
    return validate_host(split_domain_port(address)[0], settings.ALLOWED_HOSTS)


def _believe_only_the_proxy(request: HttpRequest) -> None:
    meta = request.META
    peer = _ip_in(meta.get("REMOTE_ADDR", ""))
    is_proxy = peer and any(peer in network for network in settings.SWING_PROXY)
    # Browsers send Sec-Fetch-Site only over HTTPS, so a redirect to HTTPS would never end.
    came_by_https = meta.get(_SCHEME) == "https" or "HTTP_SEC_FETCH_SITE" in meta
    if not is_proxy:
        meta.pop(_SCHEME, None)
    elif client := _ip_in(meta.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2]):
        meta["REMOTE_ADDR"] = str(client)
    if came_by_https and not request.is_secure() and request.path != "/healthz":
        raise BadRequest(
            "This site expects a proxy that sends “X-Forwarded-Proto: https”, and none came."
            if is_proxy
            else f"This request came by way of {peer}, which is not in the site’s SWING_PROXY."
        )


def _ip_in(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port or brackets."""
    address = text.strip()
    with suppress(ValueError):
        return ip_address(address)
    with suppress(ValueError):
        return ip_address(urlsplit(f"//{address}").hostname or "")
    return None


def _take_the_browsers_address(request: HttpRequest) -> None:
    """A proxy may drop the port, the scheme or the host, and a form then seems to be a stranger's.

    Only a browser can say "same-origin", and no page can make it. It means that the page which
    is asking has the very address that was asked for.
    """
    meta = request.META
    if meta.get("HTTP_SEC_FETCH_SITE") != "same-origin":
        return
    with suppress(ValueError):
        page = urlsplit(meta.get("HTTP_ORIGIN") or meta.get("HTTP_REFERER", ""))
        if page.netloc and is_our_host(page.netloc):
            meta["HTTP_HOST"] = page.netloc
            if page.scheme == "https":
                meta[_SCHEME] = "https"
