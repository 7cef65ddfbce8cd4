"""Reading a campaign's journal a stretch at a time, as one viewer may."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.hq.journal_for_players import open_to_player, still_known
from swing.journal.models import Entry

_LONG_STRETCH = 2000


class JournalStretch(NamedTuple):
    """`stopped_at` is the number to go on from, if there is more."""

    entries: list[Entry]
    stopped_at: int | None


def _readable(access: Access) -> QuerySet[Entry]:
    """An undo shows as a line through its original, and has no line of its own."""
    entries = Entry.objects.filter(log=access.campaign.log_id, reverses=None)
    return entries if access.is_control else entries.filter(open_to_player(access))


def _first(access: Access, in_order: QuerySet[Entry], most: int) -> JournalStretch:
    fetched = list(in_order.select_related("actor")[: most + 1])
    entries = fetched[:most]
    stopped_at = entries[-1].number if fetched[most:] else None
    return JournalStretch(
        entries if access.is_control else still_known(access, entries), stopped_at
    )


def read_back(access: Access, most: int, before: int | None = None) -> JournalStretch:
    """Latest first."""
    readable = _readable(access).order_by("-number")
    return _first(access, readable.filter(number__lt=before) if before else readable, most)


def read_on(access: Access, most: int, after: int) -> JournalStretch:
    """Oldest first."""
    return _first(access, _readable(access).filter(number__gt=after).order_by("number"), most)


def whole_journal(access: Access) -> Iterator[tuple[Entry, str]]:
    """Each entry with its words, oldest first. Only a stretch is held at a time."""
    after: int | None = 0
    while after is not None:
        entries, after = read_on(access, _LONG_STRETCH, after)
        yield from zip(entries, word_all(access, entries), strict=True)
