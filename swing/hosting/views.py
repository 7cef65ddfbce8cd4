from datetime import timedelta

from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from swing.hosting.failures import DISK_FULL, sqlites_disk_is_full

# PostgreSQL's disk cannot be measured from here, nor can a quota, so a refused write counts too.
_REMEMBERED = timedelta(minutes=1)
_REFUSED_WRITE = "refused-write"


def note_full_disk() -> None:
    cache.set(_REFUSED_WRITE, True, _REMEMBERED.total_seconds())


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    if sqlites_disk_is_full() or cache.get(_REFUSED_WRITE):
        return _unwell(DISK_FULL)
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return _unwell("The database is down.")
    return HttpResponse("ok\n", content_type="text/plain")


def _unwell(cause: str) -> HttpResponse:
    return HttpResponse(f"{cause}\n", content_type="text/plain", status=503)
