"""Rolls that have earned a clue. Each waits for Control, however much has happened since."""

from collections.abc import Callable

from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage


def rolls_for_clues(stage: Stage) -> list[Roll]:
    """The oldest comes first."""
    events = (*stage.top.unmarked, *stage.top.events)
    return [each for each in events if isinstance(each, Roll) and each.clue]


def close_clue(stage: Stage, marked: Roll, next_finding: int | None) -> Stage:
    """Other rolls still offer that roll's clue, unless it can be found no more."""

    def closed(roll: Roll) -> Roll:
        if not (roll.clue and marked.clue and roll.clue.clue == marked.clue.clue):
            return roll
        if roll.id == marked.id or next_finding is None:
            return roll.but(clue=None)
        is_the_finders = roll.acting.id == marked.acting.id
        return roll.but(clue=roll.clue.but(nth=next_finding)) if is_the_finders else roll

    return _with_each_roll(stage, closed)


def pass_over_clue(stage: Stage, event: str) -> Stage:
    return _with_each_roll(stage, lambda roll: roll.but(clue=None) if roll.id == event else roll)


def _with_each_roll(stage: Stage, change: Callable[[Roll], Roll]) -> Stage:
    top = stage.top
    return stage.with_top(
        events=tuple(change(each) if isinstance(each, Roll) else each for each in top.events),
        unmarked=tuple(roll for roll in map(change, top.unmarked) if roll.clue),
    )
