"""What someone can do to a roll that is another's."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from characters.dice.choices import Switch, offered
from characters.dice.menus import Menu, aspects_to_spend
from swing.rules.table.rolls.meddling import hindrances_on
from swing.rules.table.rolls.spending import rival_of
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage


class Bystander(NamedTuple):
    id: str
    name: str
    switches: tuple[Switch, ...]
    aspects: Menu


def bystanders_at(stage: Stage, roll: Roll, in_hand: Collection[str]) -> Iterator[Bystander]:
    """Control is shown everyone's stunts, since the opposition's roll is in Control's hands."""
    for actor in stage.present:
        if not stage.participant.plays(actor.id):
            continue
        hindrances = hindrances_on(roll, actor)
        switches = tuple(offered(edge, is_on=n.has(edge.term.id)) for n, edge in hindrances)
        is_apart = actor.id in in_hand and actor.id not in roll.parties
        may_hinder = is_apart and rival_of(stage, roll, actor.id)
        aspects = aspects_to_spend(stage, roll, actor) if may_hinder else ()
        if switches or aspects:
            yield Bystander(actor.id, actor.name, switches, aspects)
