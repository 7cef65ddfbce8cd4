"""What a victim's stunts, kit and FATE can do about a hit before it is taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.catalogue.occasions import Occasion, Situational
from swing.rules.catalogue.roll_effects import DamageReduction, IgnoresHit, MovesHit
from swing.rules.table.rolls.edges import Edge, edge_for
from swing.rules.table.state.events import Hit, Term
from swing.rules.table.state.occasions import occasions_of
from swing.rules.table.state.stage import Stage


@dataclass(frozen=True)
class Softener:
    """`hit` is what would be left, before the edge's own term is added."""

    edge: Edge
    hit: Hit


def softeners(stage: Stage, hit: Hit) -> Iterator[Softener]:
    if hit.blow.vehicle:
        return
    blow, victim = hit.blow, stage.actor(hit.victim)
    occasions = frozenset([*occasions_of(blow), *([Occasion.DEFENDING] if hit.attacker else [])])
    for knack in victim.knacks(Situational):
        edge, effect = edge_for(knack), knack.effect
        if not effect.suits(occasions) or (hit.has(knack.id) and not effect.costs_fate):
            continue
        if isinstance(effect, DamageReduction) and effect.track == blow.track and hit.damage:
            yield Softener(edge.adding(amount=-effect.stress), hit)
        elif isinstance(effect, IgnoresHit) and (hit.damage or blow.afflictions):
            # Whatever else they have paid for would now buy nothing, so it is dropped and repaid.
            terms = tuple(each for each in hit.terms if not each.fate or each.amount > 0)
            harmless = hit.but(blow=blow.but(afflictions=()), terms=terms)
            yield Softener(edge.adding("ignores it all", amount=-harmless.damage), harmless)
        elif isinstance(effect, MovesHit) and hit.damage and not victim.minion:
            moved = hit.but(blow=blow.but(track=effect.to.value), chosen=())
            yield Softener(edge.adding(f"takes it on {effect.to}"), moved)
    for affliction in blow.afflictions:
        if affliction.fate_cancels:
            others = tuple(each for each in blow.afflictions if each != affliction)
            term = Term(id=affliction.name, source=f"Shrug off {affliction.name}", fate=1)
            yield Softener(Edge(term), hit.but(blow=blow.but(afflictions=others)))


def within_means(stage: Stage, hit: Hit) -> list[Softener]:
    fate = stage.actor(hit.victim).fate
    return [each for each in softeners(stage, hit) if each.edge.term.fate <= fate]
