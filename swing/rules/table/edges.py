"""The stunts and kit that might bear on a roll."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from swing.rules.agents.held_stunts import HeldStunt, effects_held
from swing.rules.agents.option_records import records_on
from swing.rules.catalogue.articles import Figure, Kind
from swing.rules.catalogue.effects import (
    ExtraDamage,
    GrantsKit,
    RollBonus,
    ShorterFall,
    Situational,
    SkillSwap,
)
from swing.rules.kit.facts import COMPANIONS_HELP
from swing.rules.mechanics.tables import BUSY_PENALTY, SECOND_SKILL_BONUS
from swing.rules.table.actors import Actor
from swing.rules.table.events import Aim, Term

SWAP, SUPPORT, BUSY = "swap", "support", "busy"

_Effect = TypeVar("_Effect", bound=Situational)


@dataclass(frozen=True)
class Edge:
    """A switch. `when` finishes the sentence "This applies ..."."""

    term: Term
    when: str = ""

    @property
    def is_automatic(self) -> bool:
        return not (self.when or self.term.fate or self.term.group or self.term.stunt)


def support(second: int, first: int) -> int:
    """A second skill helps if its level is the higher, and hinders if it is the lower."""
    return max(-SECOND_SKILL_BONUS, min(SECOND_SKILL_BONUS, second - first))


def edges_for(actor: Actor, skill: str, aim: Aim, *, is_acting: bool) -> list[Edge]:
    edges = [*_bonuses(actor, skill), *_swaps(actor, skill)]
    if aim is Aim.ATTACK and is_acting:
        for edge, effect in stunt_edges(actor, ExtraDamage):
            if not effect.skills or skill in effect.skills:
                edges = _with_damage(edges, edge, effect.stress)
    if aim is Aim.FALL:
        edges += (_altered(n, stress=-fall.rows) for n, fall in stunt_edges(actor, ShorterFall))
    edges += _from_kit(actor, skill, aim)
    for option in records_on(actor.sheet, actor.rules):
        for extra in option.modifiers(actor.sheet, skill, actor.rules):
            term = Term(id=extra.id, source=extra.source, amount=extra.amount)
            edges.append(Edge(term, extra.when))
    busy = Term(id=BUSY, source="Busy", amount=BUSY_PENALTY)
    return [*edges, Edge(busy, "while also at work on something else")]


def stunt_edges(actor: Actor, kind: type[_Effect]) -> Iterator[tuple[Edge, _Effect]]:
    """Each effect of one kind that has not been used up, as an edge that adds nothing yet."""
    for number, (stunt, effect) in enumerate(effects_held(actor.sheet, kind, actor.rules)):
        if stunt.taken.id in actor.sheet.condition.used_stunts or _is_in_the_kit(actor, stunt):
            continue
        term = Term(
            id=f"{kind.__name__}-{number}",
            source=stunt.name,
            fate=int(effect.costs_fate),
            stunt=stunt.taken.id if stunt.entry and stunt.entry.once_per else "",
        )
        yield Edge(term, effect.when), effect


def _is_in_the_kit(actor: Actor, stunt: HeldStunt) -> bool:
    """A custom gun or car has its stunt's bonus among its own figures."""
    grants_kit = stunt.entry and stunt.entry.effects_of(GrantsKit)
    return bool(grants_kit) and any(stunt.taken.key in held.item.stunts for held in actor.kit)


def _altered(edge: Edge, **changes: object) -> Edge:
    return Edge(edge.term.but(**changes), edge.when)


def _with_damage(edges: list[Edge], damage: Edge, stress: int) -> list[Edge]:
    """A stunt that adds to both the roll and the hit, on one condition, is one switch."""
    for place, edge in enumerate(edges):
        if edge.when and (edge.term.source, edge.when) == (damage.term.source, damage.when):
            return [*edges[:place], _altered(edge, stress=stress), *edges[place + 1 :]]
    return [*edges, _altered(damage, stress=stress)]


def _bonuses(actor: Actor, skill: str) -> Iterator[Edge]:
    for edge, effect in stunt_edges(actor, RollBonus):
        if not effect.skills or skill in effect.skills:
            yield _altered(edge, amount=effect.bonus)


def _swaps(actor: Actor, skill: str) -> Iterator[Edge]:
    """Only those that would help."""
    for edge, swap in stunt_edges(actor, SkillSwap):
        others: tuple[str, ...] = ()
        if not swap.instead_of or skill in swap.instead_of:
            others = swap.use or tuple(actor.sheet.skills)
        elif swap.both_ways and skill in swap.use:
            others = swap.instead_of
        other = actor.best_of(others) if others else skill
        gain, term = actor.level(other) - actor.level(skill), edge.term
        named = f"{term.source}: {actor.rules.skill_name(other)}"
        if gain > 0 and swap.how != "support":
            yield _altered(edge, source=f"{named} instead", amount=gain, group=SWAP)
        elif gain > 0:
            amount = support(actor.level(other), actor.level(skill))
            yield _altered(edge, source=f"{named} in support", amount=amount, group=SUPPORT)


def _from_kit(actor: Actor, skill: str, aim: Aim) -> Iterator[Edge]:
    """An attack or a chase has counted its weapon or vehicle already."""
    for held in actor.kit:
        article, term = held.article, Term(id=f"kit-{held.id}", source=held.name)
        knack = held.figure(Figure.TO_HIT) + held.figure(Figure.HANDLING)
        if article.kind is Kind.COMPANION:
            yield Edge(term.but(amount=COMPANIONS_HELP), "when helping in their kind of conflict")
        elif aim in (Aim.ATTACK, Aim.CHASE):
            continue
        elif knack and skill == article.skill:
            yield Edge(term.but(amount=knack), "when using it")
        elif skill == "stealth" and (stealth := held.figure(Figure.STEALTH)):
            yield Edge(term.but(amount=stealth), "when using it")
        elif bonus := held.figure(Figure.BONUS):
            yield Edge(term.but(amount=bonus), article.use or "when it helps")
