"""What the agent who is being played can do in this area."""

from typing import Any, NamedTuple

from characters.dice.menus import Menu
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.outcomes import cover_after_takedown
from swing.rules.options.infiltration.sneaking import POSITIONING_SKILLS, takedown_means
from swing.rules.options.infiltration.state import Cover, Target
from swing.rules.table.rolls.chances import chance_for
from swing.rules.table.rolls.rolling import new_roll
from swing.rules.table.rolls.weighing import weighed
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim
from swing.rules.table.state.stage import Stage


class TargetLine(NamedTuple):
    """A fixed target, or someone to take down."""

    id: str
    name: str
    hint: str
    steps: int
    needed: int
    may_rush: bool = False

    @property
    def is_reached(self) -> bool:
        return self.steps >= self.needed


def _approaches(stage: Stage, agent: Actor, threat: int) -> list[dict[str, Any]]:
    """The best first."""
    rolls = (new_roll(stage, agent, skill, threat, Aim.TASK) for skill in POSITIONING_SKILLS)
    approaches = []
    for roll in sorted((weighed(stage, n)[1] for n in rolls), key=lambda n: -n.acting.bonus):
        attempt, chance = roll.acting, chance_for(roll, agent.id)
        name = f"{agent.rules.skill_name(attempt.skill)} {ladder.signed(attempt.bonus)}"
        approaches.append(
            {
                "skill": attempt.skill,
                "name": name,
                "chance": "" if chance is None else percent(chance),
            }
        )
    return approaches


def _means(stage: Stage, agent: Actor) -> Menu:
    best_first = sorted(takedown_means(stage, agent), key=lambda each: -agent.level(each.skill))
    return tuple(
        (each.id, f"{each.name} · skill {ladder.signed(agent.level(each.skill))}")
        for each in best_first
    )


def _target(inside: Inside, agent: Actor, target: Target) -> TargetLine:
    if not inside.watchers:
        return TargetLine(target.id, target.name, "", steps=0, needed=0)
    rules, footing = inside.stage.rules, inside.footing(agent.id)
    roll = f"{rules.skill_name(target.skill)}, {ladder.rung(target.difficulty)}"
    return TargetLine(
        target.id,
        target.name,
        hint=roll if target.skill in rules.skills else "No roll once you are there",
        steps=footing.steps_to(target.id),
        needed=inside.steps_needed(target.id),
        may_rush=footing.cover is Cover.HIDDEN and inside.steps_left(agent.id, target.id) > 1,
    )


def _victim(inside: Inside, agent: Actor, watcher: Actor) -> TargetLine:
    footing, after = inside.footing(agent.id), cover_after_takedown(inside, agent.id, watcher.id)
    hint = f"A takedown now {'keeps' if after is footing.cover else 'leaves'} you {after}"
    steps = footing.steps_to(watcher.id)
    return TargetLine(watcher.id, watcher.name, hint, steps, inside.steps_needed(watcher.id))


def turn_for(inside: Inside, agent: Actor) -> dict[str, Any] | None:
    """There is none while their roll is on the table."""
    if agent not in inside.agents or agent.id in inside.rolling:
        return None
    footing, watchers = inside.footing(agent.id), inside.watchers
    targets = (each for each in inside.area.targets if not inside.is_done(each.id))
    victims = [] if footing.cover is Cover.NOTICED else watchers
    return {
        "actor": agent.id,
        "name": agent.name,
        "is_over": bool(watchers) and footing.has_acted and not inside.stage.participant.is_control,
        "is_watched": bool(watchers),
        "is_hidden": footing.cover is Cover.HIDDEN,
        "approaches": _approaches(inside.stage, agent, inside.threat),
        "targets": tuple(_target(inside, agent, each) for each in targets),
        "victims": tuple(_victim(inside, agent, each) for each in victims),
        "means": _means(inside.stage, agent),
    }
