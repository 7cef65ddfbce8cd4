"""The stunts that grant kit, and which item each take has gone to."""

from dataclasses import dataclass, field

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import effects_held
from swing.rules.agents.items import Item
from swing.rules.basics.text import counted
from swing.rules.catalogue.articles import Article
from swing.rules.catalogue.effects import GrantsKit
from swing.rules.house.house_rules import HouseRules


@dataclass(frozen=True)
class Grant:
    """One stunt, however often it was taken. `takes_on` counts its takes by item id."""

    key: str
    name: str
    terms: GrantsKit
    choices: list[str] = field(default_factory=list)
    takes_on: dict[str, int] = field(default_factory=dict)

    @property
    def takes(self) -> int:
        return len(self.choices)

    @property
    def spare_takes(self) -> int:
        return self.takes - sum(self.takes_on.values())

    def allowance(self, item: Item) -> int:
        takes = self.takes_on.get(item.id, 0)
        # An issued gadget is there already, so no take goes on getting it.
        first = self.terms.again if item.issued_for else self.terms.advances
        return first + self.terms.again * (takes - 1) if takes else 0

    def suits(self, key: str, article: Article) -> bool:
        terms = self.terms
        if terms.article:
            return key == terms.article
        return article.kind in terms.kinds and terms.skill in ("", article.skill)

    def objection(self, item: Item, article: Article, takes: int) -> str:
        """What stops that many takes going to this item, if anything does."""
        terms, name = self.terms, item.name or article.name
        if not self.suits(item.key, article):
            return f"{self.name} is for {terms.what}, which {name} is not."
        if item.issued_for and not terms.for_issued:
            return f"{name} goes back after the mission, so {self.name} cannot go to it."
        if terms.most_takes and takes > terms.most_takes:
            most = counted(terms.advances + terms.again * (terms.most_takes - 1), "advance")
            return f"One {article.name.lower()} can have {most} at most. Start another."
        return ""


def grants_held(agent: Agent, rules: HouseRules) -> dict[str, Grant]:
    """Takes go to items in their order. An item whose stunt was dropped gets none, and stays."""
    grants: dict[str, Grant] = {}
    for stunt, terms in effects_held(agent, GrantsKit, rules):
        key = stunt.taken.key or ""
        grants.setdefault(key, Grant(key, stunt.name, terms)).choices.append(stunt.taken.choice)
    for item in agent.kit:
        for grant in (grants[key] for key in item.stunts if key in grants):
            if spare := grant.spare_takes:
                claimed = 1 if grant.terms.takes_part else spare
                grant.takes_on[item.id] = grant.takes_on.get(item.id, 0) + claimed
    return grants
