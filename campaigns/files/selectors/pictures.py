"""Who may see a picture, and the room that pictures take."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import passages_through
from campaigns.files.models import File, Picture
from campaigns.files.selectors.files import files_for
from campaigns.files.sieves import Sieve, Want
from swing.journal.erasing import recorded_models
from swing.journal.models import Searchable
from swing.prose.indexing import PICTURE, pictures_indexed

# A picture is sent before the text that shows it is saved.
_WAIT_FOR_ITS_TEXT = timedelta(minutes=2)
_EVERY_TEXT = 100_000


def pictures_of(log_id: UUID) -> QuerySet[Picture]:
    return Picture.objects.filter(log=log_id)


def _keys_of(files: QuerySet[File]) -> set[str]:
    pairs = files.exclude(picture="", map="").values_list("picture", "map")
    return {key for pair in pairs for key in pair if key}


def keys_seen_by(viewer: Viewer, keys: Iterable[str]) -> set[str]:
    """Of these, the keys that a text or a file shows to this viewer.

    A player's text counts only for their own pictures, or writing a key would get them any.
    """
    uploaders = dict(pictures_of(viewer.log_id).filter(key__in=keys).values_list("key", "uploader"))
    if viewer.is_control or not uploaders:
        return set(uploaders)
    start = PICTURE + ("" if len(uploaders) > 1 else next(iter(uploaders)))
    pictured = files_for(viewer).filter(Q(picture__in=uploaders) | Q(map__in=uploaders))
    seen = _keys_of(pictured) & uploaders.keys()
    seen |= {
        key for key, uploader in uploaders.items() if uploader and uploader == viewer.player_id
    }
    for passage in passages_through(viewer, Sieve([Want([[start]])], _EVERY_TEXT)):
        shown = pictures_indexed(passage.index) & uploaders.keys()
        seen |= {key for key in shown if passage.writer_id in (None, uploaders[key])}
    return seen


def keys_shown_to(viewer: Viewer) -> set[str]:
    """Of every picture in what this viewer may read."""
    passages = passages_through(viewer, Sieve([Want([[PICTURE]])], _EVERY_TEXT))
    keys = {key for passage in passages for key in pictures_indexed(passage.index)}
    return keys_seen_by(viewer, keys | _keys_of(files_for(viewer)))


def keys_shown_by(rows: Iterable[Searchable | None]) -> set[str]:
    """Those in secrets too, so it is for Control."""
    keys: set[str] = set()
    for row in filter(None, rows):
        keys |= pictures_indexed(row.words or "")
        if isinstance(row, File):
            keys.update(filter(None, [row.picture, row.map]))
    return keys


def pictures_called(log_id: UUID, keys: Iterable[str]) -> Iterator[Picture]:
    """One at a time, since together they are large."""
    stored = pictures_of(log_id)
    for key in sorted(set(stored.values_list("key", flat=True)).intersection(keys)):
        yield from stored.filter(key=key)


def keys_in_use(log_id: UUID, *, by_the_deleted_too: bool = False) -> set[str]:
    keys: set[str] = set()
    for model in (each for each in recorded_models() if issubclass(each, Searchable)):
        rows = (model.with_deleted if by_the_deleted_too else model.objects).filter(log=log_id)
        for index in rows.filter(words__contains=PICTURE).values_list("words", flat=True):
            keys |= pictures_indexed(index or "")
    files = (File.with_deleted if by_the_deleted_too else File.objects).filter(log=log_id)
    return keys | _keys_of(files)


def bytes_held(log_id: UUID) -> int:
    """Those that are kept only for an undo take none of the allowance."""
    held = list(pictures_of(log_id).values_list("key", "size", "created_at"))
    in_use, lately = keys_in_use(log_id) if held else (), timezone.now() - _WAIT_FOR_ITS_TEXT
    return sum(size for key, size, sent in held if key in in_use or sent > lately)
