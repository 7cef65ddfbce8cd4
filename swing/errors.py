"""The error pages that have something to say."""

import sys
from http import HTTPStatus

from django.core.exceptions import BadRequest, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults

from swing.accounts.guests import Uninvited
from swing.hosting.rate_limits import PERIOD, LimitReached


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        cause = "That is far more text than a sheet can hold. Go back and shorten it."
    elif isinstance(exception, BadRequest):
        cause = str(exception)
    else:
        cause = "The request was malformed, or used an address that this site does not answer to."
    return HttpResponse(render_to_string("400.html", {"cause": cause}), status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Uninvited):
        return render(request, "accounts/uninvited.html", status=HTTPStatus.FORBIDDEN)
    if isinstance(exception, LimitReached):
        context = {"things": str(exception), "minutes": PERIOD.seconds // 60}
        response = render(request, "429.html", context, status=HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = PERIOD.seconds
        return response
    return defaults.permission_denied(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """Neither page is given the request, since drawing its user would need the database."""
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return HttpResponse(render_to_string("503.html"), status=HTTPStatus.SERVICE_UNAVAILABLE)
    return defaults.server_error(request)
