"""How much a sheet, a campaign and an account may hold. The recorder asks, for every change.

Whatever is already past a limit can still be played, shortened and deleted. It cannot grow.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import PermissionDenied
from django.db.models import JSONField, Model, Q, QuerySet, Sum, TextField, Value
from django.db.models.functions import Cast, Coalesce, Length
from django.utils import timezone
from pydantic_core import to_jsonable_python

from swing.formats.reading import MEGABYTE
from swing.journal.differences import Difference
from swing.journal.erasing import recorded_models
from swing.journal.models import RESTORABLE_FOR, Entry, Recorded
from swing.rules.basics.problems import Refusal

# In characters of long text. A sheet's lists have their own limits, which bound all else on it.
LARGEST_SHEET = 500_000
# A file or a copy may have more: as much as all of a sheet's boxes can hold.
LARGEST_SHEET_BROUGHT = 5_000_000
# These two, with the pictures, are what a campaign's file has room for: see `docs/formats.md`.
LARGEST_CAMPAIGN = 12_000_000
LONGEST_JOURNAL = 300_000
GUESTS_ALLOWANCE = 50 * MEGABYTE
ALLOWANCE = 500 * MEGABYTE

# What a row or an entry takes up apart from its texts.
ROW_SIZE = 400
# Long texts are counted in whole pages, so that most pauses in typing need no weighing.
_PAGE = 1000
_PLAY_WEIGHED_EVERY = 100


class NoRoom(Refusal, PermissionDenied):
    """A view that expects no refusal leaves this one to the error pages."""


@dataclass
class Growth:
    """What one action adds. Building is weighed at once, and play only now and then."""

    # What the campaign is sure to have free. It is weighed again only when that has been used.
    room: int = 0
    size: int = 0
    # The kinds of row that it has made or restored.
    added: set[type[Recorded]] = field(default_factory=set)
    _has_written: bool = False
    _has_enclosed: bool = False
    _has_played: bool = False

    def enclose(self, size: int) -> None:
        self.size += size
        self._has_enclosed |= size > 0

    def create(self, row: Recorded) -> int:
        """Gives the row's size."""
        _check_sheet(row, LARGEST_SHEET_BROUGHT)
        self.enclose(size := ROW_SIZE + row.size())
        return size

    def alter(
        self, row: Recorded, changes: list[Difference], old_size: int, *, is_reversal: bool
    ) -> None:
        self.size += max(row.size() - old_size, 0)
        if row.deleted_at:
            return
        if any(change["path"] == ["deleted_at"] for change in changes):
            self.added.add(type(row))
            # Whatever is a part of it comes back too.
            self.room = 0
        pages = sum(map(_pages_gained, changes))
        self._has_written |= pages > 0
        self._has_played |= pages == 0 and any(change.get("after") for change in changes)
        # An undo may give back what was cut from a sheet that is past the limit.
        if pages > 0 and not is_reversal:
            _check_sheet(row, LARGEST_SHEET)

    def check(self, log_id: UUID, number: int, actor: AbstractBaseUser | None) -> None:
        """Call it once the rows are stored. What only takes away is never refused."""
        self.room = max(self.room - self.size, 0)
        is_building = bool(self.added or self._has_written or self._has_enclosed)
        if not (is_building or (self._has_played and number % _PLAY_WEIGHED_EVERY == 0)):
            return
        _check_journal(log_id, number)
        # A Log's first entry makes one sheet.
        if number > 1 and (self.added or self._has_written):
            _check_counts(log_id, self.added)
            self.room = self.room or _room_in_campaign(log_id)
        if actor:
            _check_account(actor, self.size, is_play=not is_building)


def _pages_gained(change: Difference) -> int:
    if "length" in change:
        old = change["length"]
        return (old + len(change["after"]) - len(change["before"])) // _PAGE - old // _PAGE
    return _pages(change.get("after")) - _pages(change.get("before"))


def _pages(value: Any) -> int:
    if isinstance(value, dict | list):
        return sum(map(_pages, value.values() if isinstance(value, dict) else value))
    return len(value) // _PAGE if isinstance(value, str) else 0


def _check_sheet(row: Recorded, largest: int) -> None:
    if row.size() > largest and _pages(to_jsonable_python(row.snapshot())) * _PAGE > largest:
        raise NoRoom(
            f"The long texts of one sheet can come to {largest:,} characters, and those of "
            f"{row} would come to more. Shorten or remove another first."
        )


def _check_counts(log_id: UUID, added: Iterable[type[Recorded]]) -> None:
    for model in added:
        if model.most_in_a_log and _present(model, log_id).count() > model.most_in_a_log:
            things = f"{model.most_in_a_log:,} {model._meta.verbose_name_plural}"
            raise NoRoom(f"A campaign holds {things}. Delete one, or start another campaign.")


def _room_in_campaign(log_id: UUID) -> int:
    first, *others = (_extent(model, log_id) for model in recorded_models())
    room: int = LARGEST_CAMPAIGN - sum(first.union(*others, all=True))
    if room < 0:
        raise NoRoom(
            f"A campaign holds {LARGEST_CAMPAIGN:,} characters, and this one is full. "
            "Control can make room: export an old mission, and then delete it."
        )
    return room


def _present(model: type[Recorded], log_id: UUID) -> QuerySet[Recorded]:
    return model.with_deleted.filter(log=log_id).exclude(_deleted(model, timezone.now()))


def _extent(model: type[Recorded], log_id: UUID) -> QuerySet[Recorded, int]:
    """The size of all of these that the Log has, if it has any."""
    texts = (
        Coalesce(Length(Cast(column.name, TextField())), 0)
        for column in model._meta.concrete_fields
        if column.attname in model.recorded and isinstance(column, TextField | JSONField)
    )
    whole = _present(model, log_id).values("log").annotate(total=Sum(sum(texts, Value(ROW_SIZE))))
    return whole.values_list("total", flat=True)


def _deleted(model: type[Recorded], by: datetime) -> Q:
    """A row goes with whatever it is a part of, as a clue does with its mission."""
    return reduce(or_, (Q((f"{path}deleted_at__lte", by)) for path in _paths_up(model)))


def _paths_up(model: type[Model], path: str = "") -> Iterator[str]:
    yield path
    for column in model._meta.concrete_fields:
        whole = column.related_model
        if isinstance(whole, type) and issubclass(whole, Recorded) and not column.null:
            yield from _paths_up(whole, f"{path}{column.name}__")


def _check_journal(log_id: UUID, number: int) -> None:
    if number > LONGEST_JOURNAL and Entry.objects.filter(log=log_id).count() > LONGEST_JOURNAL:
        raise NoRoom(
            f"A journal holds {LONGEST_JOURNAL:,} entries, and this one is full. Carry on in a new "
            "campaign: agents can move there, and missions and the opposition can be imported."
        )


def _check_account(user: AbstractBaseUser, growth: int, *, is_play: bool) -> None:
    """There is as much room again for play, and for what is deleted but can still be restored."""
    is_guest = getattr(user, "is_guest", False)
    allowance = GUESTS_ALLOWANCE if is_guest else ALLOWANCE
    entries, now = Entry.objects.filter(actor=user.pk), timezone.now()
    if _size_of(entries) + growth <= allowance:
        return
    whose = "A guest" if is_guest else "An account"
    limit = f"{whose} can store {allowance // MEGABYTE} MB"
    sign_up = f" Signing up gives you {ALLOWANCE // MEGABYTE} MB." if is_guest else ""
    if not is_play and _size_of(_undeleted(entries, now)) + growth > allowance:
        raise NoRoom(
            f"{limit}, and that would take you past it. Download an agent or a campaign that you "
            f"can spare, and then delete it.{sign_up}"
        )
    if _size_of(_undeleted(entries, now - RESTORABLE_FOR)) + growth > 2 * allowance:
        raise NoRoom(
            f"{limit}, and you have used twice that. What you delete is kept for "
            f"{RESTORABLE_FOR.days} days, and its room then comes back.{sign_up}"
        )


def _size_of(entries: QuerySet[Entry]) -> int:
    total: int = entries.aggregate(total=Sum("size", default=0))["total"]
    return total


def _undeleted(entries: QuerySet[Entry], by: datetime) -> QuerySet[Entry]:
    logs = entries.values("log")
    for model in recorded_models():
        gone = model.with_deleted.filter(_deleted(model, by), log__in=logs)
        if model.is_the_whole_log:
            entries = entries.exclude(log__in=gone.values("log"))
        else:
            entries = entries.exclude(subject__in=gone.values("id"))
    return entries
