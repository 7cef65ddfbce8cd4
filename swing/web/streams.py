"""The server-sent event stream that a visible tab holds. It takes no thread."""

from collections.abc import AsyncIterator
from functools import partial

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import Response

from swing.web.live import LISTENER, RING
from swing.web.watcher import Watcher

# Each takes about 50 kB. A page that comes after these gets what any other server would give it.
MOST_STREAMS = 2000
# A proxy hangs up on a minute's silence, and `static/js/live.js` on half a minute's.
SECONDS_BETWEEN_HUMS = 15


def stream_in_place_of(response: Response, watcher: Watcher) -> Response:
    """Any response but one from `live.let_listen` is left as it is."""
    if LISTENER not in response.headers or len(watcher.bells) >= MOST_STREAMS:
        return response
    stream = EventSourceResponse(
        _rings(response.headers[LISTENER], watcher),
        ping=SECONDS_BETWEEN_HUMS,
        ping_message_factory=partial(ServerSentEvent, data="", event="hum"),
    )
    # Any request may be the one that renews a login.
    for cookie in response.headers.getlist("Set-Cookie"):
        stream.headers.append("Set-Cookie", cookie)
    return stream


async def _rings(listener: str, watcher: Watcher) -> AsyncIterator[bytes]:
    with watcher.bell_for(listener) as bell:
        while not bell.is_cut_off:
            await bell.rung.wait()
            bell.rung.clear()
            yield RING.encode()
