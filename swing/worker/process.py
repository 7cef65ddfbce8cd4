"""One worker process, and the watch that is kept on its time and memory.

The caps are kept from outside. That works alike on Linux, macOS and Windows, and on a job that is
deep in Rust or C.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

import psutil

Result = TypeVar("Result")

_MEGABYTE = 1024 * 1024
_SECONDS_BETWEEN_LOOKS = 0.01


@dataclass(frozen=True)
class Caps:
    seconds: float
    megabytes: int


class Stopped(Exception):
    """The worker passed a cap or crashed, and is gone. The message says which."""


class Worker:
    """It does one job at a time. Its process starts with the first, and again after a stop."""

    def __init__(self, caps: Caps) -> None:
        self.caps = caps
        self._process: multiprocessing.context.SpawnProcess | None = None

    def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Gives what the job returns, and raises what it raises."""
        try:
            answer: Result | Exception = self._ask(job, arguments)
        except BaseException:
            self.stop()
            raise
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self) -> multiprocessing.context.SpawnProcess:
        # A fork would share the server's sockets, and copy locks that its other threads hold.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawning.Pipe()
        with far_end:
            process = spawning.Process(target=_work, args=(far_end,), daemon=True)
            process.start()
        return process

    def _ask(self, job: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        self._process = self._process or self._start()
        deadline = monotonic() + self.caps.seconds
        try:
            watched = psutil.Process(self._process.pid)
            self._pipe.send((job, arguments))
            while not self._pipe.poll(_SECONDS_BETWEEN_LOOKS):
                if watched.memory_info().rss > self.caps.megabytes * _MEGABYTE:
                    raise Stopped(f"passed {self.caps.megabytes} MB")
                if monotonic() > deadline:
                    raise Stopped(f"passed {self.caps.seconds} seconds")
            return self._pipe.recv()
        except (EOFError, OSError, psutil.NoSuchProcess):
            raise Stopped("crashed") from None


def _work(pipe: Connection) -> None:
    """The worker's whole life."""
    # Ctrl+C reaches every process of a terminal, and is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_server, daemon=True).start()
    # A closed pipe, a want of memory and a panic in Rust each end the process.
    with suppress(BaseException):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(job: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return job(*arguments)
    except MemoryError:
        raise
    except Exception as error:
        # A traceback does not survive the pipe.
        error.add_note(traceback.format_exc())
        return error


def _end_with_the_server() -> None:
    """Even in the middle of a job, and even if the server is killed outright."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
