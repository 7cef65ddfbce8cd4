"""Two queues, so that an ordinary job never waits for a long one to finish.

A job is a function that a module names, with arguments that can be pickled. Whoever asks may have
to wait, so must hold no lock and be in no transaction.
"""

import logging
from collections.abc import Callable
from threading import Lock

from swing.rules.basics.problems import Refusal
from swing.worker.process import Caps, Result, Stopped, Worker

# Together with a server's 250 MB, these come to 1.5 GB.
QUICK = Worker(Caps(seconds=5, megabytes=300))
LONG = Worker(Caps(seconds=40, megabytes=950))

_quick_queue, _long_queue = Lock(), Lock()

logger = logging.getLogger(__name__)


class TooHeavy(Refusal):
    """No worker could finish the job."""


def run_job(job: Callable[..., Result], *arguments: object, refusal: str) -> Result:
    """What is too much for the quick worker starts again as a long job.

    That also renews a quick worker that has filled up with what its libraries keep.
    """
    try:
        with _quick_queue:
            return QUICK.run(job, *arguments)
    except Stopped:
        return run_long_job(job, *arguments, refusal=refusal)


def run_long_job(job: Callable[..., Result], *arguments: object, refusal: str) -> Result:
    """Each has a new process, and so the whole of the cap, which it gives back afterwards."""
    with _long_queue:
        try:
            return LONG.run(job, *arguments)
        except Stopped as cause:
            logger.warning("The worker %s in %s", cause, job.__name__)
            raise TooHeavy(refusal) from None
        finally:
            LONG.stop()
