"""The error pages that have something to say."""

from django.core.exceptions import BadRequest, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        cause = "That is far more text than a sheet can hold. Go back and shorten it."
    elif isinstance(exception, BadRequest):
        cause = str(exception)
    else:
        cause = "The request was malformed, or used an address that this site does not answer to."
    return HttpResponse(render_to_string("400.html", {"cause": cause}), status=400)
