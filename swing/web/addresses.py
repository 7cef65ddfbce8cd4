from urllib.parse import SplitResult, urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

# A page that refuses a plain POST stands at the change's address, so its forms name the page.
IN_VIEW = "page-in-view"


def address_in_view(request: HttpRequest) -> SplitResult:
    """The page that the person is looking at. A change is posted elsewhere, but comes from it."""
    told = request.headers.get("HX-Current-URL") or request.POST.get(IN_VIEW)
    try:
        return urlsplit(told or request.headers.get("Referer", ""))
    except ValueError:
        return urlsplit("")


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else redirect(url)
