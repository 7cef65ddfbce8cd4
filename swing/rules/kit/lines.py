"""An item with everything worked out, ready for a page or a printer."""

from collections import Counter
from dataclasses import dataclass

from swing.rules.agents.agent import Agent
from swing.rules.catalogue.articles import Kind
from swing.rules.catalogue.equipment import Advance
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.facts import TRAIT_WORDS, Fact, facts_of, figures_in_brief, is_homemade
from swing.rules.kit.fittings import chosen_words
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.rules.kit.stores import chance_of_buying
from swing.rules.kit.wear import WearSlot, slots_of, tracks_of, wear_of
from swing.rules.mechanics.harm import TrackLine
from swing.rules.mechanics.ladder import rung
from swing.rules.mechanics.odds import percent


@dataclass(frozen=True)
class AdvanceLine:
    """All the takes of one advance."""

    advance: Advance
    times: int
    chosen: str

    @property
    def name(self) -> str:
        return self.advance.name if self.times == 1 else f"{self.advance.name} ×{self.times}"

    @property
    def rule(self) -> str:
        again = self.advance.again if self.times > 1 else ""
        return f"{self.advance.summary} {again}".rstrip()


@dataclass(frozen=True)
class KitLine:
    held: HeldItem
    tags: list[str]
    facts: list[Fact]
    traits: list[str]
    advances: list[AdvanceLine]
    tracks: list[TrackLine]
    slots: list[WearSlot]

    @property
    def can_be_harmed(self) -> bool:
        return bool(self.tracks or self.slots)

    @property
    def is_harmed(self) -> bool:
        return any(each.marked for each in self.tracks) or any(each.text for each in self.slots)

    @property
    def own_summary(self) -> str:
        """What its designer says that it does."""
        article = self.held.article
        return article.summary if is_homemade(article) else ""

    @property
    def design_tags(self) -> list[str]:
        """The kind and the cost that its designer chose."""
        article = self.held.article
        if not is_homemade(article):
            return []
        kind = [] if article.kind is Kind.SUNDRY else [article.kind.capitalize()]
        return kind if article.cost is None else [*kind, f"Costs {rung(article.cost)}"]

    @property
    def is_plain(self) -> bool:
        """Whether its name says all that there is to say."""
        item = self.held.item
        has_words = item.name or item.description or self.design_tags or self.own_summary
        has_rules = self.facts or self.advances or self.held.aspects or self.held.grants
        return not (has_words or has_rules or item.issued_for or self.held.is_exotic)


def line_in_brief(line: KitLine, rules: HouseRules) -> str:
    parts = [figures_in_brief(line.held, rules), *(each.name for each in line.advances)]
    return " · ".join(filter(None, parts)) or line.held.article.summary


def price_tag(agent: Agent, cost: int | None) -> str:
    if cost is None:
        return ""
    return f"Costs {rung(cost)} · {percent(chance_of_buying(agent, cost))} on Resources"


def price_of(agent: Agent, held: HeldItem) -> str:
    is_free = held.item.is_standard or held.item.issued_for or held.grants
    return "" if is_free else price_tag(agent, held.article.cost)


def kit_lines(agent: Agent, rules: HouseRules) -> list[KitLine]:
    """In the order of their kinds: weapons first, and sundries last."""
    kinds = list(Kind)
    kit = sorted(kit_held(agent, rules), key=lambda held: kinds.index(held.article.kind))
    return [kit_line(agent, held, rules) for held in kit]


def kit_line(agent: Agent, held: HeldItem, rules: HouseRules) -> KitLine:
    wear = wear_of(agent, held.id)
    return KitLine(
        held,
        tags=_tags(held) + (["Beyond repair"] if held.id in agent.condition.ruined else []),
        facts=facts_of(held, rules),
        traits=[TRAIT_WORDS[trait] for trait in held.traits],
        advances=_advance_lines(held, rules),
        tracks=tracks_of(held, wear),
        slots=slots_of(held, wear),
    )


def _tags(held: HeldItem) -> list[str]:
    item = held.item
    labels = {
        "Standard issue": item.is_standard,
        "Mission issue": item.issued_for,
        "Own design": not item.key,
        item.origin.capitalize(): held.is_exotic,
    }
    stunts = [grant.name for grant in held.grants if grant.name != held.article.name]
    return stunts + [label for label, applies in labels.items() if applies]


def _advance_lines(held: HeldItem, rules: HouseRules) -> list[AdvanceLine]:
    advances = {advance.key: advance for _, advance in held.advances}
    lines = []
    for key, times in Counter(advance.key for _, advance in held.advances).items():
        fitting = advances[key].fitting
        names = [chosen_words(fitting, n, rules) for n in held.chosen_for(key)] if fitting else []
        lines.append(AdvanceLine(advances[key], times, ", ".join(names)))
    return lines
