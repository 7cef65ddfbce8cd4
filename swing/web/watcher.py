"""Hears of changes, whichever process made them, by reading the database many times a second."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import Error, connections

SECONDS_BETWEEN_LOOKS = 0.05
# With many listeners it looks less often, so that watching takes no more than this share of a core.
MOST_OF_ITS_TIME = 0.05
LONGEST_REST = 0.5
SECONDS_AFTER_A_FAULT = 1

# Gives each listener something that changes whenever their pages may have. It leaves out those
# who may no longer listen.
ReadMarks = Callable[[Collection[str]], Mapping[str, object]]


@dataclass(eq=False)
class Bell:
    """Changes that come before it is answered make one ring."""

    listener: str
    mark: object = None
    is_cut_off: bool = False
    rung: asyncio.Event = field(default_factory=asyncio.Event)

    def note(self, mark: object) -> None:
        """The first mark rings too, since the page was drawn before anyone was watching."""
        self.is_cut_off = mark is None
        if self.is_cut_off or mark != self.mark:
            self.mark = mark
            self.rung.set()


class Watcher:
    def __init__(self, read_marks: ReadMarks) -> None:
        self.bells: set[Bell] = set()
        self._read_marks = read_marks
        # One of its own, so that it neither waits for requests nor opens many connections.
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._watching: asyncio.Task[None] | None = None

    @contextmanager
    def bell_for(self, listener: str) -> Iterator[Bell]:
        bell = Bell(listener)
        self.bells.add(bell)
        if not self._watching or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        try:
            yield bell
        finally:
            self.bells.remove(bell)

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while bells := list(self.bells):
                listeners = {bell.listener for bell in bells}
                try:
                    marks, effort = await loop.run_in_executor(self._thread, self._look, listeners)
                except Error:
                    # The requests that meet this report it.
                    self._thread.submit(connections.close_all)
                    await asyncio.sleep(SECONDS_AFTER_A_FAULT)
                    continue
                for bell in bells:
                    bell.note(marks.get(bell.listener))
                rest = min(effort / MOST_OF_ITS_TIME, LONGEST_REST)
                await asyncio.sleep(max(rest, SECONDS_BETWEEN_LOOKS))
        finally:
            self._thread.submit(connections.close_all)

    def _look(self, listeners: set[str]) -> tuple[Mapping[str, object], float]:
        """Also gives the processor's seconds. The clock's would count waiting for other threads."""
        began = time.thread_time()
        return self._read_marks(listeners), time.thread_time() - began
