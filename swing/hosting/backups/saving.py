"""Writing a backup while the site runs."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core import serializers
from django.core.management import CommandError
from django.db.models import Model
from django.utils import timezone

from swing.hosting.backups.archive import Manifest, is_backup, line_of, rows_at_once
from swing.hosting.backups.earlier import drop_oldest, set_aside
from swing.hosting.backups.progress import Progress
from swing.hosting.schema import Step, applied_steps, tables_after, unknown_steps
from swing.hosting.snapshots import snapshot
from swing.hosting.whole_files import replacing

# The higher levels take far longer over pictures, and gain little.
_COMPRESSION = 3


def back_up(path: Path, progress: Progress) -> Manifest:
    path = path.resolve()
    _check_replaceable(path)
    with snapshot():
        steps = _known_steps()
        # The tables as they are, which may be behind this release's models.
        tables = tables_after(steps)
        manifest = Manifest(
            made_at=timezone.now(),
            migrations=steps,
            secret_key=settings.SECRET_KEY,
            rows={label: model._base_manager.count() for label, model in tables.items()},
        )
        progress.expect(sum(manifest.rows.values()))
        with replacing(path, first=set_aside) as draft, _compressing(draft) as file:
            file.write(line_of(manifest.model_dump()))
            for model in tables.values():
                _write_table(model, file, progress)
    drop_oldest(path)
    return manifest


def _check_replaceable(path: Path) -> None:
    """A slip of the keyboard must not overwrite the database itself, or anything else."""
    if path.is_dir():
        raise CommandError("That is a folder. Give a file's name, such as site.backup.")
    if path.exists() and not (path.is_file() and (not path.stat().st_size or is_backup(path))):
        raise CommandError("Something that is not a backup has that name. Choose another.")


def _known_steps() -> list[Step]:
    steps = applied_steps()
    if not steps:
        raise CommandError("There is no site here. Check SWING_DATA_DIR and DATABASE_URL.")
    if newer := unknown_steps(steps):
        raise CommandError(
            f"A newer version of SWING HQ has used this database (it has the migration {newer[0]})."
            " Back it up with that version."
        )
    return steps


@contextmanager
def _compressing(draft: Path) -> Iterator[gzip.GzipFile]:
    """Left to itself, gzip would record the draft's name."""
    with draft.open("wb") as raw, gzip.GzipFile("", "wb", _COMPRESSION, raw) as file:
        yield file


def _write_table(model: type[Model], file: gzip.GzipFile, progress: Progress) -> None:
    columns = [field.name for field in model._meta.local_fields]
    batch = rows_at_once(model)
    rows = model._base_manager.order_by("pk").iterator(batch)
    while records := serializers.serialize("python", islice(rows, batch), fields=columns):
        file.writelines(line_of(record) for record in records)
        progress.advance(len(records))
