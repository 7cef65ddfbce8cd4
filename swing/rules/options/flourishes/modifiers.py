"""Bonuses and penalties that wait for someone's next roll."""

from collections.abc import Iterator

from swing.rules.options.flourishes.state import FlourishLedger, Modifier
from swing.rules.table.state.events import Roll, Term
from swing.rules.table.state.stage import Stage


def _rolls(stage: Stage) -> dict[str, Roll]:
    return {each.id: each for each in stage.top.events if isinstance(each, Roll)}


def unspent(stage: Stage, ledger: FlourishLedger) -> Iterator[Modifier]:
    """A roll that is withdrawn gives its modifiers back."""
    rolls = _rolls(stage)
    for modifier in ledger.modifiers:
        roll = rolls.get(modifier.roll)
        if modifier.actor not in stage.actors:
            continue
        if not modifier.roll or (roll and roll.is_withdrawn):
            yield modifier.but(roll="")
        elif roll and roll.is_open:
            yield modifier


def waiting(stage: Stage, ledger: FlourishLedger) -> list[Modifier]:
    return [each for each in unspent(stage, ledger) if not each.roll]


def put_on(stage: Stage, ledger: FlourishLedger, roll: Roll) -> tuple[FlourishLedger, Roll]:
    """Whether they act or defend."""
    kept = []
    for modifier in unspent(stage, ledger):
        attempt = next((each for each in roll.attempts if each.id == modifier.actor), None)
        if attempt and not modifier.roll:
            term = Term(id=f"flourish-{modifier.id}", source=modifier.name, amount=modifier.amount)
            roll = roll.with_attempt(attempt.with_term(term))
            kept.append(modifier.but(roll=roll.id))
        else:
            kept.append(modifier)
    return ledger.but(modifiers=tuple(kept)), roll
