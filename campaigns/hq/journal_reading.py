"""Reading a campaign's journal a stretch at a time, as one viewer may."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.core.journal import word_all
from campaigns.core.viewer import Viewer
from campaigns.hq.journal_for_players import open_to_player, still_known
from swing.journal.models import Entry

_LONG_STRETCH = 2000


class JournalStretch(NamedTuple):
    """`stopped_at` is the number to go on from, if there is more."""

    entries: list[Entry]
    stopped_at: int | None


def _readable(viewer: Viewer) -> QuerySet[Entry]:
    """An undo shows as a line through its original, and has no line of its own."""
    entries = Entry.objects.filter(log=viewer.log_id, reverses=None)
    return entries if viewer.is_control else entries.filter(open_to_player(viewer))


def _first(viewer: Viewer, in_order: QuerySet[Entry], most: int) -> JournalStretch:
    fetched = list(in_order.select_related("actor")[: most + 1])
    entries = fetched[:most]
    stopped_at = entries[-1].number if fetched[most:] else None
    return JournalStretch(
        entries if viewer.is_control else still_known(viewer, entries), stopped_at
    )


def read_back(viewer: Viewer, most: int, before: int | None = None) -> JournalStretch:
    """Latest first."""
    readable = _readable(viewer).order_by("-number")
    return _first(viewer, readable.filter(number__lt=before) if before else readable, most)


def read_on(viewer: Viewer, most: int, after: int) -> JournalStretch:
    """Oldest first."""
    return _first(viewer, _readable(viewer).filter(number__gt=after).order_by("number"), most)


def whole_journal(viewer: Viewer) -> Iterator[tuple[Entry, str]]:
    """Each entry with its words, oldest first. Only a stretch is held at a time."""
    after: int | None = 0
    while after is not None:
        entries, after = read_on(viewer, _LONG_STRETCH, after)
        yield from zip(entries, word_all(viewer, entries), strict=True)
