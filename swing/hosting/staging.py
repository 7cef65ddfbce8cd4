"""Where an upload waits between its preview and its import. A person has one at a time."""

import shutil
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings

KEPT_FOR = timedelta(days=1)


def folder_of(user_id: object) -> Path:
    return _uploads() / str(user_id)


def discard(user_id: object) -> None:
    shutil.rmtree(folder_of(user_id), ignore_errors=True)


def discard_stale() -> None:
    for folder in _uploads().glob("*"):
        # Its owner may be finishing with it just now.
        with suppress(FileNotFoundError):
            if time.time() - folder.stat().st_mtime > KEPT_FOR.total_seconds():
                discard(folder.name)


def _uploads() -> Path:
    return Path(settings.DATA_DIR) / "uploads"
