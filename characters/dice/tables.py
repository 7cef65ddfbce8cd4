"""Reading a table's row, and storing what a move has changed."""

from random import SystemRandom
from typing import Any
from uuid import UUID

from characters.dice.moves import Intent
from characters.models import Table
from swing.journal.recording import Recorder
from swing.rules.table.state.events import Hit
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Tabletop


class WatchedDice(SystemRandom):
    """Dice that know whether they have been thrown."""

    is_thrown = False

    def choice(self, faces: Any) -> Any:
        self.is_thrown = True
        return super().choice(faces)


def table_of(log_id: UUID) -> Table:
    try:
        return Table.objects.get(id=log_id)
    except Table.DoesNotExist:
        return Table.laid(log_id)


def save_table(record: Recorder, table: Table, top: Tabletop) -> None:
    """The empty table is stored outside the record, so that no undo can take it away."""
    if top != table.top:
        if table._state.adding:
            table.save(force_insert=True)
        record.update(table, top=top)


def who_makes(intent: Intent, stage: Stage) -> str:
    """By the name that the table used at the time, since a henchman has no row to look up."""
    arguments = intent.arguments
    if actor := stage.actors.get(arguments.get("actor") or arguments.get("target", "")):
        return actor.name
    events = (each for each in stage.top.events if each.id == arguments.get("event"))
    return next((each.name for each in events if isinstance(each, Hit)), "Control")
