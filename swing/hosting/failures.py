"""Why the database or the disk has failed, in words for whoever runs the site."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import Error, connection
from psycopg.errors import DiskFull

INTERRUPTED = 130
DISK_FULL = "The disk is full."
# With less than this, the next picture or import will not fit.
_LEAST_ROOM = 1024 * 1024


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    """Gives the outcome and its cause in place of a traceback."""
    try:
        yield
    except (CommandError, OSError, Error, sqlite3.Error) as error:
        raise CommandError(f"{outcome} {cause_of(error)}") from error
    except KeyboardInterrupt:
        raise CommandError(f"{outcome} It was interrupted.", returncode=INTERRUPTED) from None


def cause_of(error: Exception) -> str:
    if isinstance(error, CommandError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.strerror or error}."
    if is_for_want_of_room(error):
        return DISK_FULL
    if connection.vendor != "sqlite":
        return f"The database at DATABASE_URL says: {' '.join(str(error).split())}"
    file = connection.settings_dict["NAME"]
    if _sqlite_name(error) in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return f"{file} is damaged ({error}). Move its folder aside, then restore a backup."
    return f"The database, {file}, says: {error}"


def is_for_want_of_room(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    name = _sqlite_name(error)
    if name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
        return sqlites_disk_is_full()
    return name == "SQLITE_FULL" or isinstance(error and error.__cause__, DiskFull)


def sqlites_disk_is_full() -> bool:
    if connection.vendor != "sqlite":
        return False
    folder = Path(connection.settings_dict["NAME"]).parent
    return folder.is_dir() and shutil.disk_usage(folder).free < _LEAST_ROOM


def _sqlite_name(error: BaseException | None) -> str:
    """Django wraps the driver's error."""
    return getattr(error and (error.__cause__ or error), "sqlite_errorname", "")
