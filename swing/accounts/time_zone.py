"""Shows dates in the time zone that the viewer's browser reports."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]

_known_zones = cache(available_timezones)


def viewers_time_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get("swing_zone")
        with timezone.override(zone if zone in _known_zones() else None):
            return get_response(request)

    return middleware
