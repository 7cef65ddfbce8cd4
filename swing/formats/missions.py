"""Reading and writing `swing-mission` files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from swing.formats.common_shape import filled
from swing.formats.mission_shape import (
    FORMAT,
    VERSION,
    ActPart,
    CluePart,
    HandoutPart,
    MarkPart,
    MissionFile,
)
from swing.formats.organisations import organisation_in
from swing.formats.people import Person, enclosed_at, read_people
from swing.formats.reading import Unreadable, ignored_keys, read_file
from swing.formats.writing import write_picture
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Problem, Review
from swing.rules.house.house_rules import HouseRules
from swing.rules.organisations.sheet import Organisation
from swing.rules.plots.clue_lines import skill_key
from swing.rules.plots.plot import MOST_CLUE_STRESS, Act, Cause, Clue, Mark, Mission, Status
from swing.rules.plots.plot_check import check_plot


@dataclass(frozen=True)
class MissionOpposition:
    """Whose scheme a mission is, and its cast. `in_acts` has indexes into that, by an act's id."""

    organisation: Organisation | None = None
    debriefed: bool = False
    cast: Sequence[Person] = ()
    in_acts: Mapping[str, set[int]] = field(default_factory=dict)
    # The organisation's other people, if its whole file was put in.
    staff: Sequence[Person] = ()
    problems: Sequence[Problem] = ()

    @property
    def people(self) -> list[Person]:
        return [*self.cast, *self.staff]


@dataclass(frozen=True)
class ReadMission:
    mission: Mission
    rules: HouseRules
    players: int | None
    review: Review
    handouts: Sequence[HandoutPart]
    opposition: MissionOpposition


def read_mission(content: bytes) -> ReadMission:
    """Raises Unreadable for a broken file. Broken rules are in the review."""
    return mission_in(read_file(content, MissionFile))


def mission_in(file: MissionFile) -> ReadMission:
    """The ids are positions: "2" is the second act, and "2-1" its first clue.

    A mark's `agent` is a name.
    """
    rules = file.house_rules
    acts = tuple(_read_act(str(number), act, rules) for number, act in enumerate(file.acts, 1))
    has_begun = file.status is Status.PLANNED and any(act.marks for act in acts)
    status = Status.RUNNING if has_begun else file.status
    mission = file.as_stored(Mission, id="1", status=status, acts=acts)

    plot = check_plot(mission, (), rules, file.players)
    problems = (*_problems(mission, rules), *plot.problems)
    # The same misspelt key may be in every clue.
    notes = (*plot.notes, *_notes(mission), *dict.fromkeys(ignored_keys(file)))
    opposition = _read_opposition(file)
    review = Review(problems, (*notes, *opposition.problems))
    return ReadMission(mission, rules, file.players, review, file.handouts, opposition)


def _read_opposition(file: MissionFile) -> MissionOpposition:
    in_acts = {}
    for number, act in enumerate(file.acts, start=1):
        if not all(1 <= each <= len(file.cast) for each in act.cast):
            raise Unreadable(f"“acts.{number}.cast” should have numbers from the mission’s “cast”.")
        in_acts[str(number)] = {each - 1 for each in act.cast}
    enemy = organisation_in(file.organisation) if file.organisation else None
    organisation = enemy.organisation if enemy else None
    cast = read_people("cast", file.cast, organisation, file.house_rules)
    staff = [person for person in enemy.people if person not in cast] if enemy else []
    problems = [problem for person in (*cast, *staff) for problem in person.problems]
    if enemy:
        problems += enclosed_at("organisation", enemy.organisation.known_as, enemy.review.problems)
    return MissionOpposition(organisation, file.debriefed, cast, in_acts, staff, problems)


def _read_act(id_: str, part: ActPart, rules: HouseRules) -> Act:
    clues = tuple(
        _read_clue(f"{id_}-{number}", clue, rules) for number, clue in enumerate(part.clues, 1)
    )
    marks = tuple(_read_mark(id_, number, mark, clues) for number, mark in enumerate(part.marks, 1))
    return part.as_stored(Act, id=id_, clues=clues, marks=marks)


def _read_mark(act_id: str, number: int, part: MarkPart, clues: Sequence[Clue]) -> Mark:
    clue = f"{act_id}-{part.clue}" if part.cause is Cause.CLUE else None
    if clue and not 1 <= (part.clue or 0) <= len(clues):
        place = f"acts.{act_id}.marks.{number}.clue"
        raise Unreadable(f"“{place}” should be the number of one of that act’s clues.")
    return part.as_stored(Mark, id=f"{act_id}-{number}", clue=clue, agent=part.by or None)


def _read_clue(id_: str, part: CluePart, rules: HouseRules) -> Clue:
    """An unknown skill is kept as it was written, for the review to point out."""
    return part.as_stored(Clue, id=id_, skill=skill_key(part.skill, rules) or part.skill)


def _placed_clues(mission: Mission) -> list[tuple[str, Clue]]:
    return [(f"acts.{act.id}", clue) for act in mission.acts for clue in act.clues]


def _problems(mission: Mission, rules: HouseRules) -> Iterator[Problem]:
    if not mission.name:
        yield Problem("no_name", "name", "Give the mission a name.")
    if not mission.acts:
        yield Problem("no_acts", "acts", "Give the mission at least one act.")
    for place, clue in _placed_clues(mission):
        if not 1 <= clue.stress <= MOST_CLUE_STRESS:
            message = f"“{clue.name}” is worth {clue.stress}. Make it 1 to {MOST_CLUE_STRESS}."
            yield Problem("clue_stress", place, message)
        if clue.skill and clue.skill not in rules.skills:
            message = f"“{clue.name}”: {no_such_skill(clue.skill, rules)}"
            yield Problem("unknown_skill", place, message)


def _notes(mission: Mission) -> Iterator[Problem]:
    for place, clue in _placed_clues(mission):
        if clue.difficulty and not clue.skill:
            message = f"“{clue.name}” has a difficulty but no skill. Name one if it needs a roll."
            yield Problem("no_skill", place, message)


def mission_file_data(
    mission: Mission,
    rules: HouseRules,
    agent_names: Mapping[str, str],
    casts: Mapping[str, list[int]],
) -> dict[str, Any]:
    """Without its handouts or opposition. Optional keys with nothing to say are left out."""
    acts = [
        _write_act(act, rules, agent_names) | filled({"cast": casts.get(act.id)})
        for act in mission.acts
    ]
    optional = {
        "status": mission.status is not Status.PLANNED and mission.status,
        "briefing": mission.briefing,
        "notes": mission.notes,
        "acts": acts,
        "house_rules": rules.model_dump(mode="json", exclude_defaults=True),
    }
    return {"format": FORMAT, "version": VERSION, "name": mission.name} | filled(optional)


def write_handout(handout: HandoutPart) -> dict[str, Any]:
    return filled(dict(handout) | {"picture": write_picture(handout.picture)})


def _write_act(act: Act, rules: HouseRules, agent_names: Mapping[str, str]) -> dict[str, Any]:
    numbers = {clue.id: number for number, clue in enumerate(act.clues, 1)}
    marks = [
        mark.model_dump(include={"cause", "stress", "on"})
        | filled({"clue": numbers.get(mark.clue or ""), "by": agent_names.get(mark.agent or "")})
        for mark in act.marks
    ]
    own = act.model_dump(include={"name", "stress", "shown", "notes"})
    return filled(own | {"clues": [_write_clue(each, rules) for each in act.clues], "marks": marks})


def _write_clue(clue: Clue, rules: HouseRules) -> dict[str, Any]:
    written = clue.model_dump(exclude={"id"}, exclude_defaults=True)
    skill = filled({"skill": clue.skill and rules.skill_name(clue.skill)})
    return {"name": clue.name, "stress": clue.stress} | written | skill
