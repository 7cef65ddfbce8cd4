"""An agent's stunts, joined to the catalogue."""

from dataclasses import dataclass
from typing import TypeVar

from swing.rules.agents.agent import Agent, TakenStunt
from swing.rules.catalogue.skills_and_stunts import Stunt
from swing.rules.house.house_rules import HouseRules

_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class HeldStunt:
    """One take of a stunt. It has no `entry` if it is the player's own, or unknown.

    `kit.answers` fills in the last two, for a stunt that grants kit. A further take improves
    the item of an earlier one.
    """

    taken: TakenStunt
    entry: Stunt | None
    item_name: str = ""
    is_further_take: bool = False

    @property
    def name(self) -> str:
        return self.entry.name if self.entry else self.taken.name or self.taken.key or ""

    @property
    def rule(self) -> str:
        return self.entry.summary if self.entry else self.taken.rule

    @property
    def is_own(self) -> bool:
        return self.entry is None and bool(self.taken.rule)

    @property
    def needs_consent(self) -> bool:
        return self.entry.superhuman if self.entry else self.is_own

    @property
    def oddity(self) -> str:
        """Why it needs consent, if it does."""
        return "an invented stunt" if self.is_own else "superhuman"

    @property
    def choice(self) -> str:
        return self.item_name or self.taken.choice

    @property
    def with_its_choice(self) -> str:
        return f"{self.name} ({self.choice})" if self.choice else self.name

    @property
    def question(self) -> str:
        """What it asks, unless its item or an earlier take has that in hand."""
        is_answered = self.item_name or (self.is_further_take and not self.taken.choice)
        offer = self.entry.choice if self.entry else None
        return offer.prompt if offer and not is_answered else ""

    @property
    def awaits_choice(self) -> bool:
        return bool(self.question and not self.choice)


def stunts_held(agent: Agent, rules: HouseRules) -> list[HeldStunt]:
    return [HeldStunt(taken, rules.stunts.get(taken.key or "")) for taken in agent.stunts]


def effects_held(
    agent: Agent, kind: type[_Kind], rules: HouseRules
) -> list[tuple[HeldStunt, _Kind]]:
    """Every effect of one kind, with the stunt that gives it."""
    catalogue = rules.stunts
    return [
        (HeldStunt(taken, entry), effect)
        for taken in agent.stunts
        if (entry := catalogue.get(taken.key or ""))
        for effect in entry.effects_of(kind)
    ]
