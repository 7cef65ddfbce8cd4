"""The error pages that have something to say."""

import sys
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import BadRequest, DisallowedHost, PermissionDenied, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults

from swing.hosting.failures import is_for_want_of_room
from swing.hosting.proxies import is_our_host
from swing.hosting.rate_limits import PERIOD, LimitReached
from swing.hosting.views import note_full_disk
from swing.journal.allowances import NoRoom


class Uninvited(PermissionDenied):
    """A stranger, on a site that takes newcomers only by invitation."""


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        cause = "That is far more text than a sheet can hold. Go back and shorten it."
    elif isinstance(exception, BadRequest):
        cause = str(exception)
    elif isinstance(exception, DisallowedHost):
        host = request.headers.get("Host", "")
        cause = (
            f"This site does not answer to “{host}”. Whoever runs it can add that to SWING_HOSTS."
        )
    else:
        cause = "The request was malformed."
    return HttpResponse(render_to_string("400.html", {"cause": cause}), status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Uninvited):
        return render(request, "accounts/uninvited.html", status=HTTPStatus.FORBIDDEN)
    if isinstance(exception, LimitReached):
        context = {"things": str(exception), "minutes": PERIOD.seconds // 60}
        response = render(request, "429.html", context, status=HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = PERIOD.seconds
        return response
    if isinstance(exception, NoRoom):
        context = {"refusal": str(exception)}
        return render(request, "no_room.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return defaults.permission_denied(request, exception)


def refused_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A form fails the CSRF check for its address, its cookie or its age."""
    ours = f"{request.scheme}://{request.get_host()}"
    theirs = request.headers.get("Origin", ours)
    context = {
        "ours": ours,
        "theirs": theirs,
        "is_our_host": is_our_host(theirs.partition("://")[2]),
        "has_cookie": settings.CSRF_COOKIE_NAME in request.COOKIES,
    }
    page = "403_address.html" if theirs != ours else "403_csrf.html"
    return render(request, page, context, status=HTTPStatus.FORBIDDEN)


def server_error(request: HttpRequest) -> HttpResponse:
    """No page is given the request, since drawing its user would need the database."""
    if is_for_want_of_room(sys.exception()):
        note_full_disk()
        return HttpResponse(render_to_string("507.html"), status=HTTPStatus.INSUFFICIENT_STORAGE)
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return HttpResponse(render_to_string("503.html"), status=HTTPStatus.SERVICE_UNAVAILABLE)
    return defaults.server_error(request)
