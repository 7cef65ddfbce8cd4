from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error

INTERRUPTED = 130


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    """Gives the outcome and its cause in place of a traceback."""
    try:
        yield
    except CommandError as error:
        raise CommandError(f"{outcome} {error}") from error
    except OSError as error:
        raise CommandError(f"{outcome} {error.strerror or error}.") from error
    except Error as error:
        raise CommandError(f"{outcome} The database says: {error}") from error
    except KeyboardInterrupt:
        raise CommandError(f"{outcome} It was interrupted.", returncode=INTERRUPTED) from None
