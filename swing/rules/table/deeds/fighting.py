"""Deeds of a fight: another attack, a riposte, a worse wound, an extra turn, a way out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.catalogue import deeds
from swing.rules.catalogue.articles import AttackKind
from swing.rules.catalogue.occasions import Occasion
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.conflicts import attacks, turns
from swing.rules.table.conflicts.means import Means, means_of, unarmed_attack
from swing.rules.table.deeds.choices import Choice, Moment
from swing.rules.table.framing import scenes
from swing.rules.table.harm import hits
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.departures import call_off
from swing.rules.table.state.events import Blow, Roll, Term
from swing.rules.table.state.stage import Stage


def _means_for(moment: Moment[deeds.Attacks]) -> list[Means]:
    """The hardest hitting comes first."""
    actor, deed = moment.actor, moment.deed
    if deed.skill in book_tables().unarmed_attacks:
        unarmed = unarmed_attack(actor, deed.skill)
        blow = unarmed.blow.but(hits_each=deed.at_the_crowd)
        return [replace(unarmed, blow=blow)] if actor.can_roll(deed.skill) else []

    def suits(means: Means) -> bool:
        reach = "melee" if means.blow.attack is AttackKind.MELEE else "ranged"
        is_affordable = actor.fate >= deed.costs_fate + sum(term.fate for term in means.terms)
        is_a_weapon = means.is_plain and means.blow.attack is not None
        is_apt = deed.reach in ("any", reach) and deed.skill in ("", means.skill)
        return is_a_weapon and is_affordable and is_apt

    suited = filter(suits, means_of(moment.stage, actor))
    return sorted(suited, key=lambda means: -actor.level(means.skill) - means.damage)


def _worst_wound(actor: Actor) -> int:
    borne = actor.sheet.condition.consequences
    slots = figures.consequence_slots(actor.sheet, actor.rules)
    return max((slot.severity.level for slot in slots if slot.id in borne), default=0)


def attack_again(moment: Moment[deeds.Attacks]) -> Iterator[Choice]:
    actor, deed = moment.actor, moment.deed
    bonus = deed.bonus + (_worst_wound(actor) if deed.adds_worst_wound else 0)
    terms = [Term(id="stunt", source=moment.knack.name, amount=bonus)] if bonus else []

    def play(victims: list[Actor], means: Means, stage: Stage, _: str) -> Stage:
        roll = attacks.attack_roll(stage, actor, victims, means, *terms)
        begun = moment.begun(roll, takes_action=deed.takes_action)
        return attacks.launch(stage, begun.but(about=f"{moment.knack.name}: {means.name}"))

    foes = moment.stage.against(actor)
    if deed.on - {Occasion.IN_CONFLICT}:
        # A follow-up is aimed at whoever opened it.
        foes = [each for each in moment.stage.standing if each is moment.other]
    for means in _means_for(moment):
        if deed.at_the_crowd and foes:
            yield Choice(means.id, "All of them", partial(play, foes, means))
        for foe in () if deed.at_the_crowd else foes:
            victims = attacks.with_guards(moment.stage, actor, foe)
            label = foe.name if deed.skill else f"{foe.name}, with {means.name}"
            yield Choice(f"{foe.id}/{means.id}", label, partial(play, victims, means))


def deal_stress(moment: Moment[deeds.DealsStress]) -> Iterator[Choice]:
    other, name = moment.other, moment.knack.name
    if other is None or other not in moment.stage.standing:
        return
    term = Term(id="stunt", source=name, amount=moment.deed.stress)

    def play(stage: Stage, _: str) -> Stage:
        actor, paid = moment.actor, int(moment.deed.costs_fate)
        return hits.land(
            stage, other.id, actor.name, Blow(), term, attacker=actor.id, attacker_paid=paid
        )

    yield Choice("", f"{term.amount} stress to {other.name}", play)


def worsen_wound(moment: Moment[deeds.WorsensWound]) -> Iterator[Choice]:
    """It moves to the next larger slot that is empty. With none, they are taken out."""
    victim, rules = moment.other, moment.stage.rules
    wound = victim.sheet.condition.consequences.get(moment.wound) if victim else None
    if victim is None or wound is None:
        return
    levels = {n.id: n.severity.level for n in figures.consequence_slots(victim.sheet, rules)}
    empty = figures.empty_slots(victim.sheet, Track.PHYSICAL, rules)
    larger = next((n for n in empty if n.severity.level > levels.get(moment.wound, 0)), None)

    def worsened(sheet: Agent) -> Agent:
        assert larger
        others = {id_: n for id_, n in sheet.condition.consequences.items() if id_ != moment.wound}
        return sheet.with_condition(consequences=others | {larger.id: wound})

    def play(stage: Stage, _: str) -> Stage:
        if larger:
            return stage.with_sheet(victim.id, worsened)
        return stage.with_stress(victim.id, Track.PHYSICAL, victim.circles(Track.PHYSICAL))

    # That a villain has no slot left is not for the player to know beforehand.
    news = f"The wound is now {larger.severity}." if larger else f"{victim.name} is taken out!"
    yield Choice("", f"“{wound.text}”, on {victim.name}", play, news)


def act_again(moment: Moment[deeds.ActsAgain]) -> Iterator[Choice]:
    actor = moment.actor
    times = sum(each.source == moment.knack.source for each in actor.knacks(deeds.ActsAgain))
    news = "Takes an extra turn." if times == 1 else f"Takes {times} extra turns."
    yield Choice("", "", lambda stage, _: turns.act_again(stage, actor, times), news)


def fight_on(moment: Moment[deeds.FightsOn]) -> Iterator[Choice]:
    def play(stage: Stage, _: str) -> Stage:
        return stage.with_place(moment.actor.id, fights_on=True)

    yield Choice("", "", play, "Stays on their feet, for one more action.")


def leave(moment: Moment[deeds.Leaves]) -> Iterator[Choice]:
    """Whatever is being rolled at them misses. A hit has landed already."""
    actor, is_disguised = moment.actor, moment.deed.in_disguise and moment.actor.is_agent

    def play(stage: Stage, _: str) -> Stage:
        own = [each for each in stage.open_events if actor.id in each.parties]
        hits.check_taken(own)
        for roll in (each for each in own if isinstance(each, Roll)):
            stage = call_off(stage, roll, f"{actor.name} has gone")
        stage = scenes.set_away(stage, actor.id, on=True)
        disguised = {actor.id: True} if is_disguised else {}
        return stage.with_top(in_disguise=stage.top.in_disguise | disguised)

    yield Choice("", "", play, "Drops out of play." if is_disguised else "Is gone from the scene.")
