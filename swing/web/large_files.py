"""A process has the memory to read or write one full campaign at a time.

One thread does them all. What a thread frees is kept for that thread, so each of the server's
would otherwise come to hold a campaign's worth.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from django.db import connection
from django.utils import timezone

from swing.worker.process import Result

_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="large-files")


def in_turn(work: Callable[[], Result]) -> Result:
    """Gives what it returns, and raises what it raises."""
    if connection.in_atomic_block:
        # No other thread could see what this transaction has written.
        return work()
    zone = timezone.get_current_timezone()

    def as_the_request() -> Result:
        try:
            with timezone.override(zone):
                return work()
        finally:
            connection.close()

    return _THREAD.submit(copy_context().run, as_the_request).result()
