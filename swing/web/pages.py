"""Showing a page, and showing it again to answer a change that was made from it.

A page is an ordinary view that gives a TemplateResponse. So any action can be offered on any page,
and the page's own view is the only code that knows what is on it.
"""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import resolve
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from swing.web.addresses import address_in_view, go_to
from swing.web.decorators import require_safe_or_post
from swing.web.editions import unless_up_to_date
from swing.web.outcomes import Outcome
from swing.web.viewer import BaseViewer

View = Callable[..., HttpResponse]
# Given the viewer, and the outcome of their change if the page answers one.
Frame = Callable[[Any, Outcome | None], dict[str, Any]]


def in_frame(view: View, frame: Frame) -> View:
    """Adds what all of an app's pages show. No template gets the viewer, who holds the secrets."""

    @require_safe
    @unless_up_to_date
    @wraps(view)
    def framed(request: HttpRequest, viewer: BaseViewer, **route: Any) -> HttpResponse:
        page = view(request, viewer, **route)
        if isinstance(page, TemplateResponse):
            shared = frame(viewer, getattr(request, "outcome", None))
            page.context_data = shared | (page.context_data or {})
        return page

    return framed


def page_with_form(page: View, change: View) -> View:
    """For a page whose main form posts to the page's own address."""

    @require_safe_or_post
    def by_method(request: HttpRequest, **route: Any) -> HttpResponse:
        return (change if request.method == "POST" else page)(request, **route)

    return by_method


def answer(request: HttpRequest, viewer: BaseViewer, outcome: Outcome, **more: Any) -> HttpResponse:
    """The page in view, read afresh. `more` is added to its context."""
    address = _page_in_view(request, viewer)
    if not (HtmxDetails(request) or outcome.refusal):
        return redirect(address)
    try:
        page = _draw_again(request, address, outcome)
    except (Http404, PermissionDenied):
        page = redirect(viewer.home)
    if not isinstance(page, TemplateResponse):
        return _leave(request, page.get("Location", viewer.home), outcome)
    page.context_data = (page.context_data or {}) | {"refused": outcome.refused_form} | more
    page.status_code = outcome.status
    return page


def _page_in_view(request: HttpRequest, viewer: BaseViewer) -> str:
    """The browser's word is taken only for one of this viewer's pages, and not for a download."""
    _, _, path, query, _ = address_in_view(request)
    if not (path.startswith(viewer.home) and path.endswith("/")):
        return viewer.home
    return f"{path}?{query}" if query else path


def _draw_again(request: HttpRequest, address: str, outcome: Outcome) -> HttpResponse:
    """It is asked for as the browser would ask, so it shares no row with the action."""
    parts, again = urlsplit(address), copy(request)
    again.method, again.path, again.GET = "GET", parts.path, QueryDict(parts.query)
    again.resolver_match = match = resolve(parts.path)
    again.outcome = outcome  # type: ignore[attr-defined]
    page: HttpResponse = match.func(again, **match.kwargs)
    return page


def _leave(request: HttpRequest, address: str, outcome: Outcome) -> HttpResponse:
    """The page has gone. After a refusal it stays on the screen, since it may hold typed words."""
    if outcome.refusal and HtmxDetails(request):
        context = {"notice": {"refusal": outcome.refusal}}
        return TemplateResponse(request, "components/notice.html", context, status=outcome.status)
    if outcome.refusal:
        messages.error(request, outcome.refusal)
    return go_to(request, address)
