"""Each effect that someone has to hand, whether from a stunt or from their kit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.roll_effects import RollBonus
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import is_in_working_order

_Effect = TypeVar("_Effect", covariant=True)


@dataclass(frozen=True)
class Knack(Generic[_Effect]):
    """`source` is a stunt's key or an item's id. `uses_up` is a take that works once."""

    id: str
    name: str
    rule: str
    source: str
    effect: _Effect
    uses_up: str = ""


def knacks_of(sheet: Agent, kit: list[HeldItem], rules: HouseRules) -> Iterator[Knack[Frozen]]:
    """One that is spent still has its number, so that the others keep theirs."""
    counts: Counter[str] = Counter()

    def id_for(effect: Frozen) -> str:
        kind = type(effect).__name__
        counts[kind] += 1
        return f"{kind}-{counts[kind] - 1}"

    in_the_kit = {key for held in kit for key in held.item.stunts}
    for stunt in stunts_held(sheet, rules):
        entry, take = stunt.entry, stunt.taken.id
        for effect in entry.effects if entry else ():
            assert entry
            id_, uses_up = id_for(effect), take if entry.once_per else ""
            # A custom gun or car has its stunt's bonus among its own figures.
            is_counted = isinstance(effect, RollBonus) and entry.key in in_the_kit
            if not (is_counted or take in sheet.condition.used_stunts):
                yield Knack(id_, stunt.name, stunt.rule, entry.key, effect, uses_up)
    for held in kit:
        for effect in held.effects:
            id_ = id_for(effect)
            if is_in_working_order(sheet, held):
                yield Knack(id_, held.name, held.article.summary, held.id, effect)
