"""An agent's actions inside an area."""

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.mechanics.harm import Track
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.option import INFILTRATION
from swing.rules.options.infiltration.outcomes import having_acted
from swing.rules.options.infiltration.state import Cover, RaidAction, Target, Venture
from swing.rules.table.conflicts.attacks import launch
from swing.rules.table.conflicts.means import Means, means_of
from swing.rules.table.rolls.rolling import attempt_by, defence_by, new_roll
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Roll, Term
from swing.rules.table.state.stage import Stage

POSITIONING_SKILLS = ("stealth", "burglary", "deceit")


def takedown_means(stage: Stage, agent: Actor) -> list[Means]:
    """One blow or one shot."""
    return [
        means
        for means in means_of(stage, agent)
        if means.blow.track == Track.PHYSICAL and (means.is_plain or means.blow.knocks_out)
    ]


def _turn_of(stage: Stage, actor_id: str) -> tuple[Inside, Actor]:
    """Control can grant a second action by making it for them."""
    inside, agent = Inside.of(INFILTRATION, stage), stage.played(actor_id)
    if agent not in inside.agents:
        raise Refusal(f"{agent.name} is not one of the agents on their feet in this area.")
    if agent.id in inside.rolling:
        raise Refusal(f"{agent.name} has a roll on the table. Accept that first.")
    if inside.watchers and inside.footing(agent.id).has_acted and not stage.participant.is_control:
        raise Refusal(f"{agent.name} has acted this round. The next begins once Control acts.")
    return inside, agent


def _target_in(inside: Inside, target_id: str) -> Target:
    target = inside.target(target_id)
    if target is None:
        raise Refusal("Choose something that is in this area.")
    if inside.is_done(target.id):
        raise Refusal(f"“{target.name}” has been dealt with. Choose another target.")
    return target


def _ventured(inside: Inside, roll: Roll, deed: RaidAction, mark: str = "") -> Stage:
    ventures = (*inside.open_ventures.values(), Venture(id=roll.id, deed=deed, mark=mark))
    return launch(inside.with_raid(ventures=ventures).stored(), roll)


def _positioning(inside: Inside, agent: Actor, skill: str, about: str) -> Roll:
    if not inside.watchers:
        raise Refusal("Nobody is left to notice, so there is no need to roll. Go straight to it.")
    if skill not in POSITIONING_SKILLS:
        raise Refusal("Positioning takes Stealth, Burglary or Deceit. Choose one of those.")
    return new_roll(inside.stage, agent, skill, inside.threat, Aim.TASK).but(about=about)


# Moves


def creep(stage: Stage, actor: str, target: str, skill: str) -> Stage:
    """One positioning action, toward a fixed target or one of the cast."""
    inside, agent = _turn_of(stage, actor)
    mark = inside.watcher(target) or _target_in(inside, target)
    if not inside.steps_left(actor, target):
        raise Refusal(f"{agent.name} is in position already, and can act on it.")
    roll = _positioning(inside, agent, skill, f"Creeping up on: {mark.name}")
    return _ventured(inside, roll, RaidAction.CREEP, target)


def rush(stage: Stage, actor: str, target: str, skill: str) -> Stage:
    inside, agent = _turn_of(stage, actor)
    mark, cover = _target_in(inside, target), inside.footing(actor).cover
    if cover is not Cover.HIDDEN:
        raise Refusal(f"{agent.name} is {cover}, and only a hidden agent can rush. Creep instead.")
    roll = _positioning(inside, agent, skill, f"Rushing for: {mark.name}")
    return _ventured(inside, roll, RaidAction.RUSH, target)


def hide(stage: Stage, actor: str, skill: str) -> Stage:
    inside, agent = _turn_of(stage, actor)
    if inside.footing(actor).cover is Cover.HIDDEN:
        raise Refusal(f"{agent.name} is hidden already.")
    return _ventured(inside, _positioning(inside, agent, skill, "Slipping away"), RaidAction.HIDE)


def work(stage: Stage, actor: str, target: str) -> Stage:
    inside, agent = _turn_of(stage, actor)
    mark = _target_in(inside, target)
    if inside.watchers and (left := inside.steps_left(actor, target)):
        steps = counted(left, "positioning action")
        raise Refusal(f"“{mark.name}” is still {steps} away. Creep up on it first.")
    if not (inside.watchers and mark.skill in stage.rules.skills):
        done = inside.with_prize(target, actor).with_footing(actor, toward="", steps=0)
        return having_acted(done, actor).stored()
    roll = new_roll(stage, agent, mark.skill, mark.difficulty, Aim.TASK)
    return _ventured(inside, roll.but(about=f"Working on: {mark.name}"), RaidAction.WORK, target)


def take_down(stage: Stage, actor: str, target: str, means: str) -> Stage:
    """An attack on someone unawares, who has only Alertness and no help from their squad."""
    inside, agent = _turn_of(stage, actor)
    victim = inside.watcher(target)
    chosen = next((each for each in takedown_means(stage, agent) if each.id == means), None)
    if victim is None or chosen is None:
        raise Refusal("Choose someone who is on watch here, and what to take them down with.")
    if inside.footing(actor).cover is Cover.NOTICED:
        raise Refusal(f"{agent.name} is noticed, and can surprise nobody. Attack, or slip away.")
    surprise = Term(id="takedown", source="Takedown", stress=inside.figure("takedown_stress"))
    attempts = (
        attempt_by(agent, chosen.skill, *chosen.terms, surprise),
        defence_by(victim, "alertness", Aim.ATTACK).without_term("group"),
    )
    roll = Roll(
        id=stage.unused_id(),
        aim=Aim.ATTACK,
        about=f"A takedown: {chosen.name}",
        attempts=attempts,
        blow=chosen.blow,
    )
    return _ventured(inside, roll, RaidAction.TAKEDOWN, target)


def wait(stage: Stage, actor: str) -> Stage:
    inside, _ = _turn_of(stage, actor)
    return having_acted(inside, actor).stored()
