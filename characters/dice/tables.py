"""Reading a table's row, and storing what a move has changed."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from characters.dice.moves import Intent
from characters.models import Character, Table
from swing.compiled import compiled
from swing.journal.recording import Recorder
from swing.rules.table.events import Hit
from swing.rules.table.stage import Stage


class WatchedDice(SystemRandom):
    """Dice that know whether they have been thrown."""

    is_thrown = False

    def choice(self, faces: Any) -> Any:
        self.is_thrown = True
        return super().choice(faces)


@compiled
def _tables(log_id: UUID) -> QuerySet[Table]:
    return Table.objects.filter(id=log_id)


def table_of(log_id: UUID) -> Table:
    return next(iter(_tables(log_id)), None) or Table.laid(log_id)


def store(record: Recorder, table: Table, sheets: Mapping[str, Character], after: Stage) -> None:
    """The empty table is stored outside the record, so that no undo can take it away."""
    if after.top != table.top:
        if table._state.adding:
            table.save(force_insert=True)
        record.update(table, top=after.top)
    for id_, sheet in after.sheets.items():
        if sheet is not sheets[id_].agent:
            record.update(sheets[id_], agent=sheet)


def who_makes(intent: Intent, stage: Stage) -> str:
    """By the name that the table used at the time, since a henchman has no row to look up."""
    arguments = intent.arguments
    if actor := stage.actors.get(arguments.get("actor") or arguments.get("target", "")):
        return actor.name
    events = (each for each in stage.top.events if each.id == arguments.get("event"))
    return next((each.name for each in events if isinstance(each, Hit)), "Control")
