"""Actions go before redraws, so that a site with too much to do falls behind and still answers.

A page asks for one redraw at a time, so the rings that come while it waits merge into one.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from starlette.requests import Request

REDRAW = "Swing-Redraw"
# An action that takes longer is an import or the like, for which no screen should wait.
SECONDS_OF_PRIORITY = 0.5


class RightOfWay:
    def __init__(self) -> None:
        # Python runs one thread at a time, so a second redraw would only slow the first.
        self._redrawing = asyncio.Lock()
        self._actions: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def turn_of(self, request: Request) -> AsyncIterator[None]:
        if request.method == "POST":
            with self._holding_up_redraws():
                yield
        elif REDRAW in request.headers:
            async with self._redrawing:
                if self._actions:
                    await asyncio.wait(self._actions)
                yield
        else:
            yield

    @contextmanager
    def _holding_up_redraws(self) -> Iterator[None]:
        hold = asyncio.create_task(asyncio.sleep(SECONDS_OF_PRIORITY))
        self._actions.add(hold)
        hold.add_done_callback(self._actions.remove)
        try:
            yield
        finally:
            hold.cancel()
