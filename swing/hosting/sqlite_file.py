"""Keeping the SQLite file whole by itself, and clear of what has been erased."""

import logging
import shutil
from pathlib import Path

from django.db import connection, transaction

# The file's `user_version`. One that has never been scrubbed has 0.
_HAS_REMAINS, _CLEAN, _BEING_SCRUBBED = 0, 1, 2

logger = logging.getLogger(__name__)


def note_erasure() -> None:
    """`secure_delete` blanks a row where it lies, but not where it lay before a page was split."""
    if connection.vendor == "sqlite":
        _pragma(f"user_version = {_HAS_REMAINS}")


def scrub() -> None:
    """Writes the file afresh, if anything has been erased. Writers wait meanwhile."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    if _pragma("user_version") != _CLEAN:
        _rewrite(Path(connection.settings_dict["NAME"]))
    empty_the_log()


def _rewrite(file: Path) -> None:
    if shutil.disk_usage(file).free < 2 * file.stat().st_size:
        logger.warning("The disk has no room to clear %s of the traces of erased rows.", file)
        return
    _pragma(f"user_version = {_BEING_SCRUBBED}")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    with transaction.atomic():
        # Another erasure may have come since.
        if _pragma("user_version") == _BEING_SCRUBBED:
            _pragma(f"user_version = {_CLEAN}")


def empty_the_log() -> bool:
    """Moves recent changes from the `-wal` file to the database. It says if there were any."""
    with connection.cursor() as cursor:
        _, pages, moved = cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    if pages > 0 and moved == pages:
        # This holds writers up, so it must not wait for a long reader such as a backup.
        patience = _pragma("busy_timeout")
        _pragma("busy_timeout = 0")
        try:
            _pragma("wal_checkpoint(TRUNCATE)")
        finally:
            _pragma(f"busy_timeout = {patience}")
    return bool(pages)


def _pragma(words: str) -> int | None:
    with connection.cursor() as cursor:
        row = cursor.execute(f"PRAGMA {words}").fetchone()
    return row[0] if row else None
