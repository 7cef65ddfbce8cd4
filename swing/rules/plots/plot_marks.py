"""Earning plot stress. Each function gives the act with one more mark, whose id is the `key`."""

from datetime import date

from swing.rules.basics.problems import Refusal
from swing.rules.plots.plot import Act, Cause, Clue, Mark, Mission

# What a mission is planned for, until there is a team.
USUAL_PLAYERS = 4


def _with_mark(mission: Mission, act: Act, mark: Mark) -> Act:
    if mission.status.is_over:
        raise Refusal(f"{mission.name} is over. Reopen it first.")
    if all(each.id != act.id for each in mission.unlocked):
        raise Refusal(f"{act.name} is still locked. Fill the track before it, or skip ahead.")
    return act.but(marks=(*act.marks, mark))


def _check_room(act: Act) -> None:
    if not act.stress:
        raise Refusal(f"{act.name} has no track to fill. Move on when you are ready.")
    if act.is_complete:
        raise Refusal(f"The track of {act.name} is already full.")


def check_findable(act: Act, clue: Clue) -> None:
    if not act.times_left(clue):
        raise Refusal(f"“{clue.name}” has been found as often as it can be.")


def find_clue(
    mission: Mission, act: Act, clue: Clue, *, key: str, on: date, finder: str | None
) -> Act:
    """A clue left in an earlier act can still be found."""
    check_findable(act, clue)
    mark = Mark(id=key, cause=Cause.CLUE, stress=clue.stress, on=on, clue=clue.id, agent=finder)
    return _with_mark(mission, act, mark)


def improvise(mission: Mission, act: Act, *, key: str, on: date) -> Act:
    _check_room(act)
    return _with_mark(mission, act, Mark(id=key, cause=Cause.IMPROVISED, stress=1, on=on))


def fill_with_fate(mission: Mission, act: Act, *, key: str, on: date, payer: str) -> Act:
    """One FATE fills one circle."""
    _check_room(act)
    return _with_mark(mission, act, Mark(id=key, cause=Cause.FATE, stress=1, on=on, agent=payer))


def skip_ahead(mission: Mission, act: Act, *, key: str, on: date) -> Act:
    if act.is_complete:
        return act
    rest = act.stress - act.filled
    return _with_mark(mission, act, Mark(id=key, cause=Cause.SKIP, stress=rest, on=on))


def seven_beats(players: int) -> list[tuple[str, int]]:
    """The book's typical plot, as each act's name and track. Resurgence is the quicker hunt."""
    return [
        ("Opening", 0),
        ("Briefing", 0),
        ("Investigation", players),
        ("Downbeat", 0),
        ("Resurgence", (players + 1) // 2),
        ("Climax", 0),
        ("Aftermath", 0),
    ]
