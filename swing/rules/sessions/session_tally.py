"""Bringing a mission's marks into line with the tally of one night, however often it changes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import count

from swing.rules.plots.plot import Act, Cause, Clue, Mark, Mission
from swing.rules.plots.plot_marks import check_findable

# Skips that nobody asked for, which follow from something being earned in a later act.
_IMPLIED = "implied"


@dataclass(frozen=True)
class ClueFinding:
    """A finding that is already on the tally goes to the `finder` too, unless it `keeps_credit`."""

    times: int
    finder: str | None
    keeps_credit: bool = False


@dataclass(frozen=True)
class NightTally:
    """What is not mentioned stays. `reached` has an act by mission, blank to leave it to clues."""

    clues: Mapping[str, ClueFinding] = field(default_factory=dict)
    other_stress: Mapping[str, int] = field(default_factory=dict)
    reached: Mapping[str, str] = field(default_factory=dict)

    def mentions(self, mission: Mission) -> bool:
        clues = (clue.id for act in mission.acts for clue in act.clues)
        return (
            mission.id in self.reached
            or any(act.id in self.other_stress for act in mission.acts)
            or any(clue in self.clues for clue in clues)
        )


@dataclass(frozen=True)
class NightsMarks:
    """The marks that belong to one night: those with these ids, and any made with its key."""

    key: str
    on: date
    ids: Collection[str]

    def made(self, mark: Mark) -> bool:
        return mark.id.removeprefix(f"{_IMPLIED}-").startswith(f"{self.key}-")

    def marks_on(self, act: Act) -> list[Mark]:
        return [mark for mark in act.marks if mark.id in self.ids or self.made(mark)]


def _is_implied(mark: Mark) -> bool:
    return mark.id.startswith(_IMPLIED)


def _is_chosen_skip(mark: Mark) -> bool:
    return mark.cause is Cause.SKIP and not _is_implied(mark)


def _without(act: Act, marks: Iterable[Mark]) -> Act:
    ids = {mark.id for mark in marks}
    return act.but(marks=tuple(mark for mark in act.marks if mark.id not in ids))


def _with(act: Act, *marks: Mark) -> Act:
    return act.but(marks=(*act.marks, *marks))


def _unused_id(act: Act, stem: str) -> str:
    used = {mark.id for mark in act.marks}
    return next(id_ for nth in count(1) if (id_ := f"{stem}-{nth}") not in used)


def before(mission: Mission, nights: Iterable[NightsMarks]) -> Mission:
    """As it was until these nights."""
    acts = mission.acts
    for night in nights:
        acts = tuple(_without(act, night.marks_on(act)) for act in acts)
    return mission.but(acts=acts)


def act_skipped_to(mission: Mission, night: NightsMarks) -> Act | None:
    """The furthest that Control took the team that night, clues or no clues."""
    steps = zip(mission.acts, mission.acts[1:], strict=False)
    reached = [to for act, to in steps if any(map(_is_chosen_skip, night.marks_on(act)))]
    return reached[-1] if reached else None


def act_opened(mission: Mission, night: NightsMarks) -> Act | None:
    """The furthest that this night unlocked. An act's marks are in the order of their nights."""
    opened = None
    for act, following in zip(mission.acts, mission.acts[1:], strict=False):
        if own := night.marks_on(act):
            first, last = act.marks.index(own[0]), act.marks.index(own[-1])
            was, became = (act.but(marks=act.marks[:end]) for end in (first, last + 1))
            if became.is_complete and not was.is_complete:
                opened = following
    return opened


def apply_tally(mission: Mission, night: NightsMarks, tally: NightTally) -> Mission:
    """It leaves the marks for `in_order` to arrange."""
    acts = []
    for act, following in zip(mission.acts, [*mission.acts[1:], None], strict=True):
        for clue in act.clues:
            if found := tally.clues.get(clue.id):
                act = _with_findings(act, clue, found, night)
        if (stress := tally.other_stress.get(act.id)) is not None:
            act = _without(act, (m for m in night.marks_on(act) if m.cause is Cause.IMPROVISED))
            act = _with_new(act, night, Cause.IMPROVISED, stress) if stress else act
        if (reached := tally.reached.get(mission.id)) is not None:
            act = _without(act, filter(_is_chosen_skip, night.marks_on(act)))
            is_passed = following and following.id == reached
            act = _with_new(act, night, Cause.SKIP, 0) if is_passed else act
        acts.append(act)
    return mission.but(acts=tuple(acts))


def _with_new(act: Act, night: NightsMarks, cause: Cause, stress: int, **more: str | None) -> Act:
    id_ = _unused_id(act, f"{night.key}-{act.id}")
    return _with(act, Mark(id=id_, cause=cause, stress=stress, on=night.on, **more))


def _with_findings(act: Act, clue: Clue, found: ClueFinding, night: NightsMarks) -> Act:
    own = [mark for mark in night.marks_on(act) if mark.clue == clue.id]
    act = _without(act, own[found.times :])
    if not found.keeps_credit:
        marks = (mark.but(agent=found.finder) if mark in own else mark for mark in act.marks)
        act = act.but(marks=tuple(marks))
    for _ in range(len(own), found.times):
        check_findable(act, clue)
        act = _with_new(act, night, Cause.CLUE, clue.stress, clue=clue.id, agent=found.finder)
    return act


def moved(mission: Mission, night: NightsMarks) -> Mission:
    """The night's marks take its date, and new ids so that an undo puts each back in place."""

    def with_its_marks_moved(act: Act) -> Act:
        own = night.marks_on(act)
        for mark in (each for each in own if not _is_implied(each)):
            id_ = _unused_id(act, f"{night.key}-{act.id}")
            act = _with(act, mark.but(id=id_, on=night.on))
        return _without(act, own)

    return mission.but(acts=tuple(map(with_its_marks_moved, mission.acts)))


def in_order(mission: Mission, nights: Sequence[NightsMarks], *, was: Mission) -> Mission:
    """Lays these nights' marks again, one night after another, on top of the rest.

    Anything earned in a locked act shows that the team got there, past the acts before. One that
    `was` behind them and yet unfinished is Control's own doing, and is left so.
    """
    left_open = {act.id for act in was.unlocked[:-1] if not act.is_complete}
    laid = list(before(mission, nights).acts)
    for night in nights:
        own = [_as_tallied(act, night) for act in mission.acts]
        furthest = max(
            (n for n, its in enumerate(own) if not all(map(_is_implied, its))), default=0
        )
        for number, marks in enumerate(own):
            act = _with(laid[number], *(mark for mark in marks if mark.cause is not Cause.SKIP))
            skips = list(filter(_is_chosen_skip, marks))
            if number < furthest and not (skips or act.is_complete or act.id in left_open):
                id_ = f"{_IMPLIED}-{night.key}-{act.id}"
                new = Mark(id=id_, cause=Cause.SKIP, stress=0, on=night.on)
                skips = list(filter(_is_implied, marks)) or [new]
            laid[number] = (
                _with(act, skips[0].but(stress=act.stress - act.filled)) if skips else act
            )
    return mission.but(acts=tuple(laid))


def _as_tallied(act: Act, night: NightsMarks) -> list[Mark]:
    """Those tapped on the board come first, and then the form's, in the form's order."""
    places = {clue.id: place for place, clue in enumerate(act.clues)}
    return sorted(
        night.marks_on(act),
        key=lambda mark: places.get(mark.clue or "", len(places)) if night.made(mark) else -1,
    )
