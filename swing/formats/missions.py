"""Reading and writing `swing-mission` files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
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
from swing.rules.plots.plot import (
    MOST_CLUE_STRESS,
    Act,
    Cause,
    Clue,
    Mark,
    Mission,
    PreparedScene,
    Status,
)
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
    # A note has only names, to be looked up in the campaign: its enemy's, and each act's cast.
    named_enemy: str = ""
    named_in_acts: Mapping[str, str] = field(default_factory=dict)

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
    """The ids are positions: "2" is the second act, and "2-1" its first clue or scene.

    A mark's `agent` is a name.
    """
    rules = file.house_rules
    acts = tuple(_read_act(str(number), act, file) for number, act in enumerate(file.acts, 1))
    handouts = tuple((str(number), each.name) for number, each in enumerate(file.handouts, 1))
    has_begun = file.status is Status.PLANNED and any(act.marks for act in acts)
    status = Status.RUNNING if has_begun else file.status
    mission = file.as_stored(Mission, id="1", status=status, acts=acts, handouts=handouts)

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
        _check_numbers(f"acts.{number}.cast", act.cast, file.cast, "mission’s “cast”")
        in_acts[str(number)] = {each - 1 for each in act.cast}
    enemy = organisation_in(file.organisation) if file.organisation else None
    organisation = enemy.organisation if enemy else None
    cast = read_people("cast", file.cast, organisation, file.house_rules)
    staff = [person for person in enemy.people if person not in cast] if enemy else []
    problems = [problem for person in (*cast, *staff) for problem in person.problems]
    if enemy:
        problems += enclosed_at("organisation", enemy.organisation.known_as, enemy.review.problems)
    return MissionOpposition(organisation, file.debriefed, cast, in_acts, staff, problems)


def _check_numbers(place: str, numbers: Iterable[int | None], among: Sized, key: str) -> None:
    if not all(1 <= each <= len(among) for each in numbers if each is not None):
        raise Unreadable(f"“{place}” should have numbers from the {key}.")


def _read_act(id_: str, part: ActPart, file: MissionFile) -> Act:
    carried = [clue.handout for clue in part.clues]
    at_hand = [number for scene in part.scenes for number in scene.handouts]
    _check_numbers(f"acts.{id_}.clues", carried, file.handouts, "mission’s “handouts”")
    _check_numbers(f"acts.{id_}.scenes", at_hand, file.handouts, "mission’s “handouts”")
    _check_numbers(
        f"acts.{id_}.clues", (n.scene for n in part.clues), part.scenes, "act’s “scenes”"
    )
    scenes = tuple(
        scene.as_stored(PreparedScene, id=f"{id_}-{n}", handouts=tuple(map(str, scene.handouts)))
        for n, scene in enumerate(part.scenes, 1)
    )
    clues = tuple(
        _read_clue(id_, number, clue, file.house_rules) for number, clue in enumerate(part.clues, 1)
    )
    marks = tuple(_read_mark(id_, number, mark, clues) for number, mark in enumerate(part.marks, 1))
    return part.as_stored(Act, id=id_, clues=clues, marks=marks, scenes=scenes)


def _read_mark(act_id: str, number: int, part: MarkPart, clues: Sequence[Clue]) -> Mark:
    clue = f"{act_id}-{part.clue}" if part.cause is Cause.CLUE else None
    if clue and not 1 <= (part.clue or 0) <= len(clues):
        place = f"acts.{act_id}.marks.{number}.clue"
        raise Unreadable(f"“{place}” should be the number of one of that act’s clues.")
    return part.as_stored(Mark, id=f"{act_id}-{number}", clue=clue, agent=part.by or None)


def _read_clue(act_id: str, number: int, part: CluePart, rules: HouseRules) -> Clue:
    """An unknown skill is kept as it was written, for the review to point out."""
    return part.as_stored(
        Clue,
        id=f"{act_id}-{number}",
        skill=skill_key(part.skill, rules) or part.skill,
        scene=f"{act_id}-{part.scene}" if part.scene else "",
        handout=str(part.handout or ""),
    )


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
    handouts = {id_: number for number, (id_, _) in enumerate(mission.handouts, 1)}
    acts = [
        _write_act(act, rules, agent_names, handouts) | filled({"cast": casts.get(act.id)})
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


def _write_act(
    act: Act, rules: HouseRules, agent_names: Mapping[str, str], handouts: Mapping[str, int]
) -> dict[str, Any]:
    numbers = {clue.id: number for number, clue in enumerate(act.clues, 1)}
    marks = [
        mark.model_dump(include={"cause", "stress", "on"})
        | filled({"clue": numbers.get(mark.clue or ""), "by": agent_names.get(mark.agent or "")})
        for mark in act.marks
    ]
    own = act.model_dump(include={"name", "stress", "shown", "notes"})
    in_act = {scene.id: number for number, scene in enumerate(act.scenes, 1)}
    scenes = [
        filled(each.model_dump(exclude={"id"}) | {"handouts": [handouts[n] for n in each.handouts]})
        for each in act.scenes
    ]
    clues = [
        _write_clue(each, rules)
        | filled({"scene": in_act.get(each.scene), "handout": handouts.get(each.handout)})
        for each in act.clues
    ]
    return filled(own | {"scenes": scenes, "clues": clues, "marks": marks})


def _write_clue(clue: Clue, rules: HouseRules) -> dict[str, Any]:
    written = clue.model_dump(exclude={"id", "scene", "handout"}, exclude_defaults=True)
    skill = filled({"skill": clue.skill and rules.skill_name(clue.skill)})
    return {"name": clue.name, "stress": clue.stress} | written | skill
