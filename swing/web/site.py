"""What `swing serve` runs: Django's pages on threads, and the streams beside them."""

from contextlib import suppress
from http import HTTPStatus
from typing import IO

from django.core.wsgi import get_wsgi_application
from django.template.loader import render_to_string
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from swing.hosting.failures import is_for_want_of_room
from swing.hosting.threads import Threads, TooLarge, new_spool, receive_whole
from swing.web.right_of_way import RightOfWay
from swing.web.streams import stream_in_place_of
from swing.web.watcher import ReadMarks, Watcher


class Site:
    def __init__(self, read_marks: ReadMarks) -> None:
        self.watcher = Watcher(read_marks)
        self._threads = Threads(get_wsgi_application())
        self._right_of_way = RightOfWay()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(ClientDisconnect), new_spool() as reply:
            response = await self._answer(Request(scope, receive), reply)
            await stream_in_place_of(response, self.watcher)(scope, receive, send)

    async def _answer(self, request: Request, reply: IO[bytes]) -> Response:
        try:
            with new_spool() as body:
                await receive_whole(request, body)
                async with self._right_of_way.turn_of(request):
                    # A change is made even so, since a tab saves as it closes.
                    if request.method == "GET" and await request.is_disconnected():
                        raise ClientDisconnect
                    return await self._threads.answer(request, body, reply)
        except TooLarge:
            return PlainTextResponse("That is too large.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except TimeoutError:
            return PlainTextResponse("The rest of that never came.", HTTPStatus.REQUEST_TIMEOUT)
        except OSError as error:
            if not is_for_want_of_room(error):
                raise
            return HTMLResponse(render_to_string("507.html"), HTTPStatus.INSUFFICIENT_STORAGE)
