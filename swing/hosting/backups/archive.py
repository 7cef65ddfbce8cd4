"""The file: gzipped JSON lines. A manifest comes first, then each row as Django serialises it."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db.models import BinaryField, Model
from pydantic import BaseModel, Field

from swing.hosting.schema import Step, unknown_steps

VERSION = 1

_OPENING = b'{"format":"swing-backup",'
_NEWER = "It was made by a newer version of SWING HQ ({}). Upgrade this one first."


class Manifest(BaseModel):
    format: str = "swing-backup"
    version: int = VERSION
    made_at: datetime
    migrations: list[Step] = Field(min_length=1)
    # Logins are signed with it.
    secret_key: str = Field(min_length=1, repr=False)
    # How many each table has, in the order that they follow.
    rows: dict[str, int]


def rows_at_once(model: type[Model]) -> int:
    """Few if they hold pictures, to keep memory low."""
    return 4 if any(isinstance(field, BinaryField) for field in model._meta.fields) else 100


def line_of(record: dict[str, Any]) -> bytes:
    """`str` keeps a time's microseconds, which Django's own encoder drops."""
    return json.dumps(record, default=str, separators=(",", ":")).encode() + b"\n"


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


@contextmanager
def reading(path: Path) -> Iterator[tuple[Manifest, Iterator[bytes]]]:
    """Gives the manifest and the rows' lines, once the whole file is known to be sound."""
    if path.exists() and not path.is_file():
        raise CommandError("It is a folder or a pipe. Give the backup's own file.")
    if not is_backup(path):
        raise CommandError("It is not a file that `swing backup` made, or its start is damaged.")
    with gzip.open(path) as file:
        manifest = _checked(file)
        file.seek(0)
        file.readline()
        yield manifest, file


def _checked(file: gzip.GzipFile) -> Manifest:
    """gzip's checksum is at the end, so this reads to there."""
    try:
        first_line = file.readline()
        found = sum(1 for _ in file)
    except EOFError:
        raise CommandError("The file is cut short. Copy it again.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise CommandError(f"The file is damaged ({error}).") from None

    manifest = _manifest(first_line)
    if newer := unknown_steps(manifest.migrations):
        raise CommandError(_NEWER.format(f"it has the migration {newer[0]}"))
    if found != (expected := sum(manifest.rows.values())):
        raise CommandError(f"The file is damaged (it has {found:,} rows of {expected:,}).")
    return manifest


def _manifest(line: bytes) -> Manifest:
    try:
        written = json.loads(line)
        # A later version's manifest may have any other shape.
        if (version := written.get("version")) != VERSION:
            raise CommandError(_NEWER.format(f"its format is version {version!r}"))
        return Manifest.model_validate(written)
    except ValueError:
        raise CommandError("The file is damaged (its first line cannot be read).") from None
