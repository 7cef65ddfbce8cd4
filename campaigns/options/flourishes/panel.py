"""Flourishes at the table, as one viewer may see them."""

from typing import Any, NamedTuple

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.options.flourishes.buying import running_missions
from characters.dice.menus import Menu
from swing.rules.mechanics.ladder import signed
from swing.rules.options.flourishes import FLOURISHES, effects, modifiers
from swing.rules.options.flourishes.fitting import has_threat
from swing.rules.options.flourishes.menus import Flourish, FlourishEffect, MenuKind
from swing.rules.options.flourishes.spares import hit_of, is_live
from swing.rules.options.flourishes.spending import is_used_up
from swing.rules.options.flourishes.state import Purchase, Spare
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage

_KINDS = tuple((kind.value, kind.label) for kind in MenuKind)


class Offering(NamedTuple):
    """With no `prices` it cannot be had, for the reason in `why_not`."""

    flourish: Flourish
    prices: range = range(0)
    targets: Menu = ()
    why_not: str = ""


def panel_for(viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
    ledger, participant = FLOURISHES.state_in(stage.top), stage.participant
    spares = [each for each in reversed(ledger.spares) if is_live(stage, each)]
    shown = {
        "cards": [_card(viewer, stage, n, playing) for n in spares if participant.plays(n.actor)],
        "bought": [_bought(stage, each) for each in reversed(ledger.purchases)],
        "waiting": tuple(
            (each.id, stage.actor(each.actor).name, signed(each.amount), each.name)
            for each in modifiers.waiting(stage, ledger)
        ),
    }
    if not any(shown.values()):
        return None
    return Panel("flourishes/panel.html", shown | {"may_overrule": participant.is_control})


def _card(viewer: Viewer, stage: Stage, spare: Spare, playing: Actor | None) -> dict[str, Any]:
    buyer, hit = stage.actor(spare.actor), hit_of(stage, spare)
    is_control = stage.participant.is_control
    menu = FLOURISHES.state_in(stage.top).menu(spare.menu)
    offerings = [_offering(viewer, stage, spare, each) for each in menu if _is_offered(stage, each)]
    return {
        "id": spare.id,
        "actor": buyer.id,
        "name": buyer.name,
        "left": spare.left,
        "kind": spare.menu,
        "opponent": spare.opponent,
        "damage": hit.damage if hit else None,
        "affordable": tuple(each for each in offerings if each.prices),
        "others": tuple(each for each in offerings if not each.prices),
        "has_bought": bool(spare.bought),
        # Control's are folded away, except for an agent whom Control is playing.
        "is_in_hand": not is_control or bool(buyer.is_team and playing and playing.id == buyer.id),
        "kinds": _KINDS if is_control else (),
    }


def _is_offered(stage: Stage, flourish: Flourish) -> bool:
    """A table that has no Threat need never hear of it."""
    return flourish.effect is not FlourishEffect.THREAT or has_threat(stage)


def _offering(viewer: Viewer, stage: Stage, spare: Spare, flourish: Flourish) -> Offering:
    buyer, effect = stage.actor(spare.actor), flourish.effect
    prices = flourish.cost.within(spare.left)
    if is_used_up(spare, flourish):
        return Offering(flourish, why_not="Bought already")
    if not prices:
        return Offering(flourish, why_not="Needs more shifts")
    if needed := effects.lack(stage, buyer, effect):
        return Offering(flourish, why_not=f"Needs {needed}")
    if effect is not FlourishEffect.PLOT:
        targets = tuple((each.id, each.name) for each in effects.targets(stage, buyer, effect))
        return Offering(flourish, prices, targets)
    if missions := running_missions(viewer):
        return Offering(flourish, prices, tuple(missions.items()))
    return Offering(flourish, why_not="Needs a running mission")


def _bought(stage: Stage, purchase: Purchase) -> dict[str, Any]:
    return {
        "id": purchase.id,
        "buyer": purchase.buyer,
        "name": purchase.name,
        "text": purchase.text,
        "shifts": purchase.shifts,
        "effect": purchase.effect.worded(purchase.amount, purchase.whose),
        "unmarked": purchase.unmarked if stage.participant.is_control else 0,
    }
