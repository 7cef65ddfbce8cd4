"""Jobs that misbehave. A worker imports this, so it imports little itself."""

import os
from pathlib import Path
from threading import Event
from time import sleep


def hang():
    Event().wait()


def dawdle():
    sleep(0.2)
    return os.getpid()


def die():
    os._exit(134)


def panic():
    """Rust's panic reaches Python as an exception that is not an Exception."""
    raise BaseException


def hang_until(started, released):
    Path(started).touch()
    while not Path(released).exists():
        sleep(0.01)
    return "released"
