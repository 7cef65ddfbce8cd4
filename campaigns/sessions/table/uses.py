"""The stunts and companions that someone could use just now."""

from collections.abc import Collection
from typing import NamedTuple

from characters.dice.menus import Menu
from swing.rules.table.deeds.using import Use, uses_for
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Offer
from swing.rules.table.state.stage import Stage


class UseLine(NamedTuple):
    id: str
    actor: str
    actors_name: str
    name: str
    does: str
    choices: Menu
    asks: str
    fate: int
    is_a_follow_up: bool


def _line(actor: Actor, use: Use) -> UseLine:
    return UseLine(
        id=use.id,
        actor=actor.id,
        actors_name=actor.name,
        name=use.name,
        does=use.does,
        choices=tuple((each.id, each.label) for each in use.choices),
        asks=next((each.asks for each in use.choices if each.asks), ""),
        fate=use.fate,
        is_a_follow_up=use.is_a_follow_up,
    )


def uses_at_will(stage: Stage, actor: Actor) -> list[UseLine]:
    return [_line(actor, use) for use in uses_for(stage, actor) if not use.is_pressing]


def pressing_uses(stage: Stage, in_hand: Collection[str]) -> list[UseLine]:
    """Only someone with a follow-up, or who is out of the running, can have any."""
    opened = {each.actor for each in stage.scene.openings}
    own = (actor for actor in stage.actors.values() if actor.id in in_hand)
    pressed = (n for n in own if n.id in opened or n.place.is_away or stage.is_out(n))
    return [_line(n, use) for n in pressed for use in uses_for(stage, n) if use.is_pressing]


def hunches_for(stage: Stage) -> list[Offer]:
    return list(stage.top.hunches) if stage.participant.is_control else []
