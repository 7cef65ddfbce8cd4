"""Django's half of a live page: it says who may listen. `streams` then holds the line open."""

from django.http import HttpResponse

LISTENER = "Swing-Listener"
RING = "data: \n\n"


def let_listen(listener: str) -> HttpResponse:
    """`swing serve` turns this into a stream. Any other server sends it as it is: one ring, and
    the end. The page then listens again, so it keeps up more slowly."""
    return HttpResponse(RING, content_type="text/event-stream", headers={LISTENER: listener})
