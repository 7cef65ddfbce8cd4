"""An agent's items, joined to the catalogue and to the stunts that pay for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from swing.rules.agents.agent import Agent
from swing.rules.agents.items import SIGNATURE, Fitted, Item
from swing.rules.basics.problems import Refusal
from swing.rules.basics.totals import Part, Total
from swing.rules.catalogue.afflictions import DOSES, POISON, SLEEPING_DRUG, Affliction
from swing.rules.catalogue.articles import Article, Figure, Kind, Origin, Trait
from swing.rules.catalogue.effects import Effect
from swing.rules.catalogue.equipment import Advance, Stocked, book_advances
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.mechanics.harm import Severity


@dataclass(frozen=True)
class HeldItem:
    item: Item
    article: Article
    grants: tuple[Grant, ...] = ()

    @property
    def id(self) -> str:
        return self.item.id

    @property
    def name(self) -> str:
        return self.item.name or self.article.name

    @property
    def place(self) -> str:
        return f"kit.{self.id}"

    @property
    def is_exotic(self) -> bool:
        return self.item.origin is not Origin.SCIENCE

    @property
    def is_signature(self) -> bool:
        return self.item.times_fitted(SIGNATURE) > 0

    @cached_property
    def advances(self) -> list[tuple[Fitted, Advance]]:
        known = book_advances()
        return [(each, known[each.key]) for each in self.item.advances if each.key in known]

    @property
    def allowance(self) -> int:
        return sum(grant.allowance(self.item) for grant in self.grants)

    @property
    def spent(self) -> int:
        return sum(advance.counts_as for fitted, advance in self.advances if not fitted.by_control)

    @property
    def left(self) -> int:
        """Below zero when it has advances that no stunt pays for."""
        return self.allowance - self.spent

    @property
    def short_of_takes(self) -> list[Advance]:
        """Those fitted more often than their stunt was taken again, where each needs a take."""
        further_takes = {grant.key: grant.takes_on[self.id] - 1 for grant in self.grants}
        own = [advance for fitted, advance in self.advances if not fitted.by_control]
        return [
            advance
            for advance in own
            if advance.further_takes_only
            and own.count(advance) > further_takes.get(advance.stunt or "", 0)
        ]

    @property
    def is_paid_for(self) -> bool:
        return self.left >= 0 and not self.short_of_takes

    @cached_property
    def figures(self) -> dict[Figure, Total]:
        base, added = self.article.figures, list(self._additions())
        changed = {figure for figure, _ in added}
        return {
            figure: Total.of(
                Part("to start", base.get(figure, 0)),
                *(part for each, part in added if each is figure),
            )
            for figure in Figure
            if figure in base or figure in changed
        }

    def _additions(self) -> Iterator[tuple[Figure, Part]]:
        for grant in self.grants:
            for figure, amount in grant.terms.adds.items():
                yield figure, Part(grant.name, amount)
        for advance in {advance.key: advance for _, advance in self.advances}.values():
            further_takes = self.item.times_fitted(advance.key) - 1
            for figure, amount in advance.adds.items():
                first = amount
                if figure in advance.at_least:
                    shortfall = advance.at_least[figure] - self.article.figures.get(figure, 0)
                    first = max(amount, shortfall)
                yield figure, Part(advance.name, first + amount * further_takes)

    def figure(self, figure: Figure) -> int:
        return self.figures[figure].value if figure in self.figures else 0

    def chosen_for(self, advance: str) -> list[str]:
        return [each.choice for each in self.item.advances if each.key == advance and each.choice]

    @property
    def aspects(self) -> list[str]:
        added = (text for _, advance in self.advances for text in advance.aspects)
        written = filter(None, [self.item.choices.get("aspect"), *self.chosen_for("aspect")])
        return list(dict.fromkeys([*self.article.aspects, *added, *written]))

    @property
    def traits(self) -> list[Trait]:
        added = {trait for _, advance in self.advances for trait in advance.traits}
        return [trait for trait in Trait if trait in added or trait in self.article.traits]

    @cached_property
    def stocked(self) -> Stocked:
        """A design of one's own has none of the catalogue's special rules."""
        article = self.article
        return (
            article if isinstance(article, Stocked) else Stocked(key="", shelf="", **dict(article))
        )

    @property
    def effects(self) -> list[Effect]:
        added = {advance.key: advance.effects for _, advance in self.advances}
        return [*self.stocked.effects, *(each for effects in added.values() for each in effects)]

    @property
    def has_a_dose(self) -> bool:
        is_a_weapon = self.article.kind is Kind.WEAPON
        return (
            is_a_weapon and Figure.POTENCY in self.figures and not self.stocked.attacks_at_potency
        )

    @property
    def afflictions(self) -> tuple[Affliction, ...]:
        added = {advance.key: advance.afflicts for _, advance in self.advances}
        own = (*self.stocked.afflicts, *(each for some in added.values() for each in some))
        return (*own, self._dose) if self.has_a_dose else own

    @property
    def _dose(self) -> Affliction:
        """Until its owner says, it is a poison if an advance put it there."""
        chosen = self.item.choices.get("gas") or self.item.choices.get("dose")
        usual = SLEEPING_DRUG if Figure.POTENCY in self.article.figures else POISON
        return DOSES.get(chosen or usual, DOSES[usual]).but(strength=self.figure(Figure.POTENCY))

    @property
    def fate_to_use(self) -> int:
        """A relic wakes only for FATE, unless its power is permanent."""
        is_permanent = any(advance.stunt for _, advance in self.advances)
        return int(not is_permanent and any(grant.terms.costs_fate_to_use for grant in self.grants))

    @property
    def slots(self) -> dict[str, Severity]:
        """Its consequence slots by id, smallest first."""
        built_in = {f"slot-{n}": each for n, each in enumerate(self.article.slots, start=1)}
        added = {
            fitted.id: Severity(fitted.choice)
            for fitted in self.item.advances
            if fitted.key == "unstoppable" and fitted.choice in list(Severity)
        }
        added |= {fitted.id: advance.slot for fitted, advance in self.advances if advance.slot}
        return dict(sorted((built_in | added).items(), key=lambda slot: slot[1].absorbs))


def article_of(item: Item, rules: HouseRules) -> Article:
    """One that these rules lack, and that has no design, is known only by what was written."""
    known = rules.articles.get(item.key) or item.design
    return known or Article(name=item.key or item.id, kind=Kind.SUNDRY)


def kit_held(agent: Agent, rules: HouseRules) -> list[HeldItem]:
    grants = grants_held(agent, rules).values() if agent.kit else ()
    return [
        HeldItem(
            item,
            article_of(item, rules),
            tuple(grant for grant in grants if item.id in grant.takes_on),
        )
        for item in agent.kit
    ]


def held_item(agent: Agent, item_id: str, rules: HouseRules) -> HeldItem:
    for held in kit_held(agent, rules):
        if held.id == item_id:
            return held
    raise Refusal("That item is no longer in the kit.")


def with_item(agent: Agent, changed: Item) -> Agent:
    return agent.but(kit=tuple(changed if item.id == changed.id else item for item in agent.kit))
