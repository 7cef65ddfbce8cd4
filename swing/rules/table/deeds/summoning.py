"""Deeds that bring somebody to the scene."""

from collections.abc import Iterator
from functools import partial

from swing.rules.catalogue import deeds
from swing.rules.catalogue.articles import Figure
from swing.rules.mechanics.ladder import signed
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.table.deeds.choices import Choice, Moment
from swing.rules.table.framing.helpers import companion_as_minion, join, lone_helper
from swing.rules.table.state.stage import Stage

BASIC_QUALITY = 1


def summon(moment: Moment[deeds.Summons]) -> Iterator[Choice]:
    actor, deed = moment.actor, moment.deed
    quality = BASIC_QUALITY + deed.advances

    def play(name: str, minion: Henchman | Goons, stage: Stage, _: str) -> Stage:
        return join(stage, actor, name, minion, weapon=deed.weapon, summoned_by=moment.knack.source)

    def arrival(id_: str, label: str, name: str, minion: Henchman | Goons) -> Choice:
        return Choice(id_, label, partial(play, name, minion), f"Help arrives. {label}.")

    if not actor.own_sheet:
        return
    yield from _improvements(moment)
    for held in actor.kit if deed.or_own_minions else ():
        if held.figure(Figure.NUMBER):
            name = f"More {held.name}" if actor.is_team else deed.name
            yield arrival(held.id, name, name, companion_as_minion(held))
    for arena in Arena if deed.number > 1 else ():
        label = f"{deed.number} of them, {arena} {signed(quality)}"
        squad = Goons(quality=quality, count=deed.number, arena=arena)
        yield arrival(arena, label, deed.name, squad)
    for key, name, _ in actor.skills if deed.number == 1 else ():
        label = f"Someone with {name} {signed(quality)}"
        yield arrival(key, label, deed.name, lone_helper(quality, key))


def _improvements(moment: Moment[deeds.Summons]) -> Iterator[Choice]:
    deed = moment.deed

    def play(id_: str, better: Henchman | Goons, stage: Stage, _: str) -> Stage:
        return stage.with_member(id_, minion=better)

    for each in moment.stage.scene.cast:
        is_own = each.leader == moment.actor.id and each.summoned_by == moment.knack.source
        if each.minion and is_own:
            better = each.minion.but(quality=each.minion.quality + deed.advances)
            if better.quality <= BASIC_QUALITY + deed.most_advances:
                label = f"Raise {each.name} to {signed(better.quality)}"
                yield Choice(each.id, label, partial(play, each.id, better), f"{label}.")
