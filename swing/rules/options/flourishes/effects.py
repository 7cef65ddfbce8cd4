"""The flourishes that change a number: when each can, for whom, and the change itself."""

from swing.rules.basics.problems import Refusal
from swing.rules.options.flourishes.fitting import has_threat
from swing.rules.options.flourishes.menus import FlourishEffect
from swing.rules.options.flourishes.option import FLOURISHES
from swing.rules.options.flourishes.state import MOST_MODIFIERS, Modifier
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Term
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.stage import Stage

_ON_OPPONENTS = (FlourishEffect.HINDER, FlourishEffect.DELAY)
_ON_INITIATIVE = (FlourishEffect.HURRY, FlourishEffect.DELAY)
_ON_A_ROLL = (FlourishEffect.HELP, FlourishEffect.PREPARE, FlourishEffect.HINDER)
ON_ANOTHER = (FlourishEffect.HELP, *_ON_OPPONENTS)


def targets(stage: Stage, buyer: Actor, effect: FlourishEffect) -> list[Actor]:
    """Those to choose among, for an effect that falls on someone else."""
    if effect not in ON_ANOTHER:
        return []
    is_team = buyer.is_team != (effect in _ON_OPPONENTS)
    return [each for each in stage.standing if each.id != buyer.id and each.is_team == is_team]


def lack(stage: Stage, buyer: Actor, effect: FlourishEffect) -> str:
    """What the effect needs and does not have. Whether a mission is running is not known here."""
    if effect in (FlourishEffect.PLOT, FlourishEffect.THREAT) and not buyer.is_team:
        return "an agent to buy it"
    if effect is FlourishEffect.THREAT and not has_threat(stage):
        return "a Threat to lower"
    if effect in _ON_INITIATIVE and not stage.scene.conflict:
        return "a conflict"
    if effect in ON_ANOTHER and not targets(stage, buyer, effect):
        return f"an {'ally' if effect is FlourishEffect.HELP else 'opponent'} in the scene"
    return ""


def recipient(stage: Stage, buyer: Actor, effect: FlourishEffect, target: str) -> Actor:
    if effect not in ON_ANOTHER:
        return buyer
    for each in targets(stage, buyer, effect):
        if each.id == target:
            return each
    raise Refusal(
        f"Choose an {'ally' if effect is FlourishEffect.HELP else 'opponent'} in the scene."
    )


def applied(stage: Stage, effect: FlourishEffect, name: str, amount: int, on: Actor) -> Stage:
    """Plot stress lies outside the stage, so whoever holds the mission marks it."""
    change = -amount if effect in _ON_OPPONENTS else amount
    if effect in _ON_A_ROLL:
        return _with_modifier(stage, Modifier(id=stage.key, actor=on.id, name=name, amount=change))
    if effect in _ON_INITIATIVE:
        term = Term(id=stage.key, source=name, amount=change)
        return stage.with_place(on.id, initiative=(*on.place.initiative, term))
    if effect is FlourishEffect.THREAT:
        for option in options_at_table(stage.rules):
            stage = option.lower_threat(stage, amount)
    return stage


def _with_modifier(stage: Stage, modifier: Modifier) -> Stage:
    ledger = FLOURISHES.state_in(stage.top)
    if len(ledger.modifiers) >= MOST_MODIFIERS:
        raise Refusal(f"{MOST_MODIFIERS} flourishes are waiting for a roll. Use some first.")
    return FLOURISHES.with_changes(stage, modifiers=(*ledger.modifiers, modifier))
