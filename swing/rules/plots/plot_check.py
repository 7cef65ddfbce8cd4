"""Will this mission play? Weak spots in its plot, and the chance that a team fills each track."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from swing.rules.agents.agent import Agent
from swing.rules.agents.skills import best_skills, open_skills
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import counted, in_a_list
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.house.options import options_on
from swing.rules.mechanics.odds import chance_of_success
from swing.rules.plots.plot import Act, Clue, Mission

ASSUMPTIONS = (
    "The best agent for each clue gets one try for each time that it can still be earned, "
    "with no FATE, stunts or SWING dice. A clue with no roll is certain."
)

_MOST_BEST_SKILLS = 4


@dataclass(frozen=True)
class ClueAttempt:
    """It has no `agent` if there is no team, or nobody has the stunt that opens the skill."""

    agent: Agent | None
    level: int
    chance: Fraction


def assumptions_under(rules: HouseRules) -> str:
    added = (option.plot_assumption for option in options_on(rules))
    return " ".join([ASSUMPTIONS, *filter(None, added)])


def best_attempt(clue: Clue, team: Sequence[Agent]) -> ClueAttempt | None:
    """None for a clue with no roll. Of equals, the first in the team tries."""
    if not clue.skill:
        return None
    able = [agent for agent in team if _can_roll(agent, clue.skill)]
    if team and not able:
        return ClueAttempt(None, 0, Fraction(0))
    agent = max(able, key=lambda each: each.level(clue.skill), default=None)
    level = agent.level(clue.skill) if agent else 0
    return ClueAttempt(agent, level, chance_of_success(level, clue.difficulty))


def _can_roll(agent: Agent, key: str) -> bool:
    """Only the book has skills that need a stunt, so house rules make no difference."""
    skill = BY_THE_BOOK.skills.get(key)
    if skill is None or not skill.needs_stunt:
        return True
    return key in agent.skills or key in open_skills(agent, BY_THE_BOOK)


def chance_to_fill(act: Act, team: Sequence[Agent]) -> Fraction | None:
    """The chance of filling what is left of the track, under ASSUMPTIONS. None with no track."""
    if not act.stress:
        return None
    ways = [1] + [0] * _circles_left(act)
    for clue in act.clues:
        attempt = best_attempt(clue, team)
        chance = attempt.chance if attempt else Fraction(1)
        for _ in range(act.times_left(clue)):
            ways = _after_try(ways, clue.stress, chance)
    return Fraction(ways[-1], sum(ways))


def _after_try(ways: list[int], stress: int, chance: Fraction) -> list[int]:
    """`ways[n]` counts the outcomes that fill n circles. The last takes in any surplus."""
    hits, misses = chance.numerator, chance.denominator - chance.numerator
    after = [count * misses for count in ways]
    for circles, count in enumerate(ways):
        after[min(circles + stress, len(ways) - 1)] += count * hits
    return after


def check_plot(
    mission: Mission, team: Sequence[Agent], rules: HouseRules, players: int | None
) -> Review:
    problems: list[Problem] = []
    notes: list[Problem] = []
    for act in mission.acts:
        if act.stress and not act.is_complete:
            problems += _shortfall(act)
            notes += _odd_length(act, players)
            notes += _vital_clues(act)
    notes += _idle_agents(mission, team, rules)
    return Review(tuple(problems), tuple(notes))


def _circles_left(act: Act) -> int:
    return act.stress - act.filled


def _stress_left(act: Act) -> dict[Clue, int]:
    """What each clue can still give. Those that are used up are left out."""
    return {clue: stress for clue in act.clues if (stress := clue.stress * act.times_left(clue))}


def _in_act(act: Act, code: str, message: str) -> Problem:
    return Problem(code, f"acts.{act.id}", message)


def _shortfall(act: Act) -> Iterator[Problem]:
    needed, available = _circles_left(act), sum(_stress_left(act).values())
    if available < needed:
        left = " left" if act.marks else ""
        supply = f"its clues{left} give only {available}" if available else f"no clues{left}"
        message = (
            f"“{act.name}” has {counted(needed, 'circle')}{left} to fill, but {supply}. "
            f"Add clues worth {needed - available}, or shorten the track."
        )
        yield _in_act(act, "unfillable_track", message)


def _odd_length(act: Act, players: int | None) -> Iterator[Problem]:
    if not players:
        return
    shortest, longest = (players + 1) // 2, players * 2
    if not shortest <= act.stress <= longest:
        length = "short" if act.stress < shortest else "long"
        message = (
            f"“{act.name}” has {counted(act.stress, 'circle')}, which is {length} for "
            f"{counted(players, 'player')}. Give it {shortest} to {longest}, ideally {players}."
        )
        yield _in_act(act, f"{length}_track", message)


def _vital_clues(act: Act) -> Iterator[Problem]:
    left = _stress_left(act)
    spare = sum(left.values()) - _circles_left(act)
    if spare < 0:
        return
    vital = [clue for clue, stress in left.items() if stress > spare]
    way_out = "Add another clue, or shorten the track."
    if len(vital) == len(left) > 1:
        which = "every clue that is left" if act.marks else "every one of its clues"
        yield _in_act(act, "no_spare_clue", f"“{act.name}” needs {which} to end. {way_out}")
        return
    for clue in vital:
        message = f"“{act.name}” cannot end without “{clue.name}”. {way_out}"
        yield _in_act(act, "vital_clue", message)


def _idle_agents(mission: Mission, team: Sequence[Agent], rules: HouseRules) -> Iterator[Problem]:
    called_on = {clue.skill for act in mission.acts for clue in act.clues}
    if not called_on:
        return
    for agent in team:
        strengths = strengths_of(agent)
        if strengths and called_on.isdisjoint(strengths):
            names = [rules.skill_name(skill) for skill in strengths[:_MOST_BEST_SKILLS]]
            message = (
                f"No clue calls on what {agent.known_as} does best. "
                f"Add one that needs {in_a_list(names, 'or')}."
            )
            yield Problem("idle_agent", "team", message)


def strengths_of(agent: Agent) -> list[str]:
    """The skills at the top two levels, or the top one if that is too many. No tie is split."""
    skills = [skill for skill in best_skills(agent) if agent.level(skill) > 0]
    levels = sorted({agent.level(skill) for skill in skills}, reverse=True)
    top_two = [skill for skill in skills if agent.level(skill) in levels[:2]]
    if len(top_two) <= _MOST_BEST_SKILLS:
        return top_two
    return [skill for skill in skills if agent.level(skill) == levels[0]]
