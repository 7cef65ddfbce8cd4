"""What every answer under /api/ shares, even one that no route has given."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from campaigns.api.errors import JSON, error

View = Callable[[HttpRequest], HttpResponse]


def _in_json(page: HttpResponse) -> HttpResponse:
    """One of Django's own error pages."""
    if page.status_code == HTTPStatus.NOT_FOUND:
        listed = f"They are listed at {reverse('api:docs')}, and none ends in a slash."
        return error("not_found", f"There is no such route, or an id is malformed. {listed}")
    if page.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        response = error("wrong_method", f"This route takes only {page['Allow']}.")
        response["Allow"] = page["Allow"]
        return response
    if page.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
        return error("unavailable")
    if page.status_code == HTTPStatus.INSUFFICIENT_STORAGE:
        return error("unavailable", "The site’s disk is full. Tell whoever runs it.")
    is_our_fault = page.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
    return error("server_error" if is_our_fault else "bad_request")


def answer_in_json(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/api/"):
            return get_response(request)
        response = get_response(request)
        if response.status_code >= HTTPStatus.BAD_REQUEST and response["Content-Type"] != JSON:
            response = _in_json(response)
        add_never_cache_headers(response)
        return response

    return middleware
