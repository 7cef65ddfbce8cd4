"""The journal's entries that make up a week of war, so that it is undone or redone as one."""

from itertools import takewhile

from django.db.models import QuerySet

from campaigns.organisations.models import War, Week
from campaigns.organisations.selectors.wars import WarRows
from swing.journal.differences import Difference
from swing.journal.models import Entry, Recorded


def _steps_of(war: War) -> QuerySet[Entry]:
    """Newest first."""
    entries = Entry.objects.defer(None).filter(log=war.log_id, undoable=True)
    return entries.filter(changes__has_key=str(war.id)).order_by("-number")


def _change_to(row: Recorded, column: str, step: Entry) -> Difference | None:
    change = step.changes.get(str(row.id), {"differences": []})
    return next((each for each in change["differences"] if each["path"] == [column]), None)


def week_to_undo(war_rows: WarRows) -> Week | None:
    """This one or, while nothing has happened in it, the one before."""
    if not war_rows.war.last_step:
        return None
    *earlier, latest = war_rows.weeks
    return latest if latest.moves or latest.closing or not earlier else earlier[-1]


def steps_since_start(war_rows: WarRows, week: Week) -> list[int]:
    """By number, newest first. The step that began the week belongs to the one before."""
    standing = _steps_of(war_rows.war).filter(undone=False).iterator()
    since = takewhile(lambda step: not _change_to(week, "deleted_at", step), standing)
    return [step.number for step in since]


def steps_to_redo(war_rows: WarRows) -> list[int]:
    """By number, oldest first: this week as it was last fought, if it has been undone."""
    war, week = war_rows.war, war_rows.weeks[-1]
    if week.moves or week.closing:
        return []
    # Each step notes the one that it followed. Of several that followed the same, the last counts.
    following: dict[int, Entry] = {}
    for step in _steps_of(war).filter(undone=True, number__gt=war.last_step):
        if change := _change_to(war, "last_step", step):
            following.setdefault(change["before"], step)
    numbers, latest = [], war.last_step
    while latest in following and str(week.id) in following[latest].changes:
        latest = following[latest].number
        numbers.append(latest)
    return numbers
