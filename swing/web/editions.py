"""A page that asks for itself says which edition it has, so that none is drawn twice."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.crypto import salted_hmac

from swing.web.right_of_way import REDRAW
from swing.web.viewer import BaseViewer


def unless_up_to_date(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def with_its_edition(request: HttpRequest, viewer: BaseViewer, **route: Any) -> HttpResponse:
        edition = viewer.mark and _edition_of(request, viewer)
        if edition and request.headers.get(REDRAW) == edition:
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        page = view(request, viewer, **route)
        if isinstance(page, TemplateResponse):
            page.context_data = (page.context_data or {}) | {"edition": edition}
        return page

    return with_its_edition


def _edition_of(request: HttpRequest, viewer: BaseViewer) -> str:
    """It is signed, since the gaps between a player's marks would count Control's secrets."""
    drawn_from = f"{viewer.mark} {request.path}?{request.GET.urlencode()}"
    return salted_hmac(__name__, drawn_from, algorithm="sha256").hexdigest()[:20]
