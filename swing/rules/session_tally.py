"""Bringing a mission into line with the tally of one session, however often that is corrected."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from swing.rules.plot import Act, Cause, Mark, Mission, Status
from swing.rules.plot_marks import find_clue, skip_ahead

# Marks that the tally implies and nobody asked for, so that a correction may take them away.
_IMPLIED = "implied"


@dataclass(frozen=True)
class Found:
    times: int
    finder: str | None


@dataclass(frozen=True)
class Tally:
    """`own` are the marks that are already this session's. What is not mentioned stays."""

    key: str
    on: date
    own: Collection[str]
    clues: Mapping[str, Found]
    other_stress: Mapping[str, int]
    reached: Collection[str] = ()


def apply_tally(mission: Mission, tally: Tally) -> Mission:
    """Anything earned in a locked act shows that the team got there, past the acts before."""
    if not any(_mentions(tally, act) for act in mission.acts):
        return mission
    acts = tuple(_without_implied(act, tally) for act in mission.acts)
    tallied = mission.but(status=Status.RUNNING, acts=acts)
    for number in range(len(acts)):
        if acts[number].id in tally.reached:
            tallied = _reach(tallied, number, tally, stem="reached")
        elif _earns_in(tallied.acts[number], tally):
            tallied = _reach(tallied, number, tally)
        tallied = _with_act(tallied, _tallied(tallied, tallied.acts[number], tally))
    return tallied.but(status=mission.status)


def _mentions(tally: Tally, act: Act) -> bool:
    names_it = act.id in tally.other_stress or act.id in tally.reached
    return names_it or any(clue.id in tally.clues for clue in act.clues)


def _with_act(mission: Mission, act: Act) -> Mission:
    return mission.but(acts=tuple(act if each.id == act.id else each for each in mission.acts))


def _without(act: Act, marks: Collection[Mark]) -> Act:
    return act.but(marks=tuple(mark for mark in act.marks if mark not in marks)) if marks else act


def _without_implied(act: Act, tally: Tally) -> Act:
    return _without(act, [m for m in act.marks if m.id in tally.own and m.id.startswith(_IMPLIED)])


def _earns_in(act: Act, tally: Tally) -> bool:
    asked = [tally.clues[clue.id].times for clue in act.clues if clue.id in tally.clues]
    kept = [
        mark
        for mark in act.marks
        if mark.clue not in tally.clues
        and not (mark.cause is Cause.IMPROVISED and act.id in tally.other_stress)
    ]
    return bool(any(asked) or tally.other_stress.get(act.id) or kept)


def _reach(mission: Mission, number: int, tally: Tally, stem: str = _IMPLIED) -> Mission:
    for earlier in range(number):
        key = f"{stem}-{tally.key}-{earlier}"
        mission = _with_act(
            mission, skip_ahead(mission, mission.acts[earlier], key=key, on=tally.on)
        )
    return mission


def _tallied(mission: Mission, act: Act, tally: Tally) -> Act:
    for clue in act.clues:
        if found := tally.clues.get(clue.id):
            own = [mark for mark in act.findings(clue) if mark.id in tally.own]
            act = _without(act, own[found.times :])
            credited = {mark.id: mark.but(agent=found.finder) for mark in own}
            act = act.but(marks=tuple(credited.get(mark.id, mark) for mark in act.marks))
            for nth in range(len(own), found.times):
                key = f"{tally.key}-{clue.id}-{nth}"
                act = find_clue(mission, act, clue, key=key, on=tally.on, finder=found.finder)

    if (stress := tally.other_stress.get(act.id)) is not None:
        act = _without(
            act, [m for m in act.marks if m.id in tally.own and m.cause is Cause.IMPROVISED]
        )
        mark = Mark(id=f"{tally.key}-{act.id}", cause=Cause.IMPROVISED, stress=stress, on=tally.on)
        act = act.but(marks=(*act.marks, mark)) if stress else act
    return act
