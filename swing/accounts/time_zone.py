"""Shows dates in the time zone that the viewer's browser reports."""

from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from swing.rules.sessions.repeats import known_zones

View = Callable[[HttpRequest], HttpResponse]

COOKIE = "swing_zone"
_KEPT_FOR = timedelta(days=365)


def viewers_time_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get(COOKIE)
        zone = zone if zone in known_zones() else None
        with timezone.override(zone):
            response = get_response(request)
        # Safari keeps a cookie for only a week if it was last set by a script.
        if zone and "text/html" in request.headers.get("Accept", ""):
            response.set_cookie(COOKIE, zone, max_age=_KEPT_FOR, samesite="Lax")
        return response

    return middleware
