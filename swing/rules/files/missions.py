"""Reading `swing-mission` files."""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.clue_lines import skill_key
from swing.rules.files.mission_shape import ActPart, CluePart, MissionFile
from swing.rules.files.reading import ignored_keys, read_file
from swing.rules.house_rules import HouseRules
from swing.rules.plot import MOST_CLUE_STRESS, Act, Clue, Mission
from swing.rules.plot_check import check_plot
from swing.rules.problems import Problem, Review
from swing.rules.skills import no_such_skill


@dataclass(frozen=True)
class ReadMission:
    mission: Mission
    rules: HouseRules
    players: int | None
    review: Review


def read_mission(content: bytes) -> ReadMission:
    """Raises Unreadable for a broken file. Broken rules are in the review.

    The ids are positions: "2" is the second act, and "2-1" its first clue.
    """
    file = read_file(content, MissionFile)
    rules = file.house_rules
    acts = tuple(_read_act(str(number), act, rules) for number, act in enumerate(file.acts, 1))
    mission = Mission(id="1", name=file.name, briefing=file.briefing, notes=file.notes, acts=acts)

    plot = check_plot(mission, (), rules, file.players)
    problems = (*_problems(mission, rules), *plot.problems)
    # The same misspelt key may be in every clue.
    notes = (*plot.notes, *_notes(mission), *dict.fromkeys(ignored_keys(file)))
    return ReadMission(mission, rules, file.players, Review(problems, notes))


def _read_act(id_: str, part: ActPart, rules: HouseRules) -> Act:
    clues = tuple(
        _read_clue(f"{id_}-{number}", clue, rules) for number, clue in enumerate(part.clues, 1)
    )
    return Act(
        id=id_, name=part.name, stress=part.stress, shown=part.shown, notes=part.notes, clues=clues
    )


def _read_clue(id_: str, part: CluePart, rules: HouseRules) -> Clue:
    """An unknown skill is kept as it was written, for the review to point out."""
    return Clue(
        id=id_,
        name=part.name,
        stress=part.stress,
        times=part.times,
        skill=skill_key(part.skill, rules) or part.skill,
        difficulty=part.difficulty,
        learned=part.learned,
        notes=part.notes,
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
