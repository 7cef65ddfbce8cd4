"""Runs Django on a pool of threads, none of which ever waits for a slow network.

A request is received whole before it gets a thread, and its response is sent after that thread
has gone on to the next. A large one waits on disk.
"""

import asyncio
from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi import WSGIMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Message, Scope

from swing.hosting.turns import PLACES

# Besides those that may be waiting for a PDF or a picture.
THREADS_FOR_PLAY = 4
# Each form has a lower limit of its own, and words for it.
LARGEST_REQUEST = 1024**3
SECONDS_OF_SILENCE = 120
HELD_IN_MEMORY = 512 * 1024
CHUNK = 64 * 1024


class TooLarge(Exception):
    pass


def new_spool() -> IO[bytes]:
    return SpooledTemporaryFile(HELD_IN_MEMORY)


async def receive_whole(request: Request, body: IO[bytes]) -> None:
    if int(request.headers.get("Content-Length", 0)) > LARGEST_REQUEST:
        raise TooLarge
    chunks = request.stream()
    while chunk := await asyncio.wait_for(anext(chunks), SECONDS_OF_SILENCE):
        body.write(chunk)
        if body.tell() > LARGEST_REQUEST:
            raise TooLarge


class Threads:
    def __init__(self, django: Any) -> None:
        self._django: Any = WSGIMiddleware(django, workers=PLACES + THREADS_FOR_PLAY)

    async def answer(self, request: Request, body: IO[bytes], reply: IO[bytes]) -> Response:
        """`body` has just been received. `reply` must stay open until the response is sent."""
        size = body.tell()
        body.seek(0)
        response = StreamingResponse(_chunks_of(reply))
        faults: list[OSError] = []

        async def receive() -> Message:
            chunk = body.read(CHUNK)
            return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                response.status_code, response.raw_headers = message["status"], message["headers"]
                return
            try:
                reply.write(message["body"])
            except OSError as fault:
                # If this stopped listening, the thread would wait for ever to send the rest.
                faults.append(fault)

        await self._django(_with_plain_headers(request.scope, size), receive, send)
        if faults:
            raise faults[0]
        return response


def _with_plain_headers(scope: Scope, size: int) -> Scope:
    """WSGI needs a length, and cannot tell a visitor's X_Forwarded_For from the proxy's own."""
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if b"_" not in name and name not in (b"content-length", b"transfer-encoding")
    ]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}


async def _chunks_of(reply: IO[bytes]) -> AsyncIterator[bytes]:
    reply.seek(0)
    while chunk := reply.read(CHUNK):
        yield chunk
