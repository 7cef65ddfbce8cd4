from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error, connection

INTERRUPTED = 130
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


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
        raise CommandError(f"{outcome} {_cause(error)}") from error
    except KeyboardInterrupt:
        raise CommandError(f"{outcome} It was interrupted.", returncode=INTERRUPTED) from None


def _cause(error: Error) -> str:
    if getattr(error.__cause__, "sqlite_errorname", "") in _DAMAGED:
        file = connection.settings_dict["NAME"]
        return f"{file} is damaged ({error}). Move its folder aside, then restore a backup."
    return f"The database says: {error}"
