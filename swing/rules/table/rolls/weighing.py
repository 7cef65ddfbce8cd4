"""Keeping a roll's terms in step with it: a stunt comes and goes with the skill or the moment."""

from collections.abc import Iterator
from typing import TypeVar

from swing.rules.catalogue.occasions import Situational
from swing.rules.catalogue.roll_effects import CancelsBonus, Rerolls
from swing.rules.table.rolls.edges import Edge, Side
from swing.rules.table.rolls.kit_edges import MINIONS_HELP, kits_edges
from swing.rules.table.state.actors import GROUP
from swing.rules.table.state.events import HAZARD, SWAP, Attempt, Roll, Term
from swing.rules.table.state.occasions import FULL_DEFENCE
from swing.rules.table.state.stage import Stage

_Effect = TypeVar("_Effect", bound=Situational)


def edges_on(stage: Stage, roll: Roll, attempt: Attempt) -> list[Edge]:
    if attempt.id == HAZARD:
        return []
    side = Side(stage, roll, attempt)
    own = [*side.stunts_edges(), *kits_edges(side), *side.other_edges()]
    return [*own, *_cancelled(side, own)]


def effects_on(stage: Stage, roll: Roll, attempt: Attempt, kind: type[_Effect]) -> list[_Effect]:
    """Those of one kind that are switched on."""
    edges = (edge for edge in edges_on(stage, roll, attempt) if attempt.has(edge.term.id))
    return [effect for edge in edges for effect in edge.effects if isinstance(effect, kind)]


def doubled(stage: Stage, roll: Roll, loser: Attempt, harm: int) -> list[Term]:
    """As much again, for someone who staked double on a reroll."""
    has_staked = any(each.doubles_loss for each in effects_on(stage, roll, loser, Rerolls))
    return [Term(id="doubled", source="Doubled", amount=harm)] if has_staked and harm > 0 else []


def _cancelled(side: Side, own: list[Edge]) -> Iterator[Edge]:
    """What an opponent's stunts take off this side's bonuses."""
    unpaid = {edge.term.id for edge in own if not edge.term.fate and edge.term.group != SWAP}

    def is_cancelled(term: Term, by: CancelsBonus) -> bool:
        is_numbers = term.id == GROUP or term.group == MINIONS_HELP
        is_full_defence = term.id == FULL_DEFENCE
        is_standing = is_numbers or is_full_defence or term.id in unpaid
        return {"numbers": is_numbers, "full_defence": is_full_defence}.get(by.what, is_standing)

    bonuses = [term for term in side.attempt.terms if term.amount > 0]
    for rival in side.roll.rivals_of(side.attempt.id):
        if rival.id == HAZARD:
            continue
        for edge, effect in Side(side.stage, side.roll, rival).offered(CancelsBonus):
            amount = sum(term.amount for term in bonuses if is_cancelled(term, effect))
            bonuses = [term for term in bonuses if not is_cancelled(term, effect)]
            if amount:
                id_ = f"{rival.id}-{edge.term.id}"
                yield Edge(Term(id=id_, source=edge.term.source, amount=-amount))


def weighed(stage: Stage, roll: Roll, before: Roll | None = None) -> tuple[Stage, Roll]:
    """Adds what is automatic, and drops what applied `before` and no longer does, with its FATE."""
    earlier = {each.id: each for each in before.attempts} if before else {}
    changed = roll
    for attempt in roll.attempts:
        now = {edge.term.id: edge for edge in edges_on(stage, roll, attempt)}
        was = earlier.get(attempt.id)
        had = {edge.term.id for edge in edges_on(stage, before, was)} if before and was else set()
        lapsed = [term for term in attempt.terms if term.id in had and term.id not in now]
        kept = [now[n.id].term if n.id in now else n for n in attempt.terms if n not in lapsed]
        added = [n.term for n in now.values() if n.is_automatic and not attempt.has(n.term.id)]
        changed = changed.with_attempt(attempt.but(terms=(*kept, *added)))
        if refund := sum(term.fate for term in lapsed):
            stage = stage.with_fate(attempt.id, refund)
    # One side's new sum can change what applies to the other.
    return (stage, roll) if changed == roll else weighed(stage, changed, roll)
