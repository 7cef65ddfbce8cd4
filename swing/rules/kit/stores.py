"""Drawing items from the stores and handing them back."""

from collections.abc import Iterable
from fractions import Fraction

from swing.rules.agents.agent import Agent, unused_id
from swing.rules.agents.items import Item
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import did_you_mean, has_every_word, plain
from swing.rules.catalogue.articles import Article
from swing.rules.catalogue.equipment import Stocked, book_articles
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.kit.outfit import held_item, with_item
from swing.rules.kit.wear import forget
from swing.rules.mechanics.odds import chance_of_success

OWN = "own"


def chance_of_buying(agent: Agent, cost: int) -> Fraction:
    return chance_of_success(agent.level("resources"), cost)


def no_such_article(name: str, rules: HouseRules) -> str:
    return f"The stores have nothing called “{name}”. {did_you_mean(name, rules.articles.values())}"


def search_stores(stock: Iterable[Stocked], typed: str) -> list[Stocked]:
    """Those that have the words in their name come first."""
    words = plain(typed).split()
    found = (n for n in stock if has_every_word(words, n.name, *n.other_spellings, n.summary))
    return sorted(found, key=lambda article: not has_every_word(words, article.name))


def times_held(agent: Agent, key: str) -> int:
    return sum(item.key == key for item in agent.kit)


def from_catalogue(agent: Agent, key: str, rules: HouseRules) -> Item:
    if key not in rules.articles:
        raise Refusal(no_such_article(key, rules))
    return Item(id=unused_id(key, agent.kit), key=key, design=rules.house_design(key))


def from_design(agent: Agent, design: Article) -> Item:
    return Item(id=unused_id(OWN, agent.kit), design=design)


def add_item(agent: Agent, item: Item, rules: HouseRules, *, stunt: str = "") -> Agent:
    """With a `stunt`, that pays for it."""
    # An undone item may have left its harm under this id.
    added = forget(agent, item.id).but(kit=(*agent.kit, item))
    return put_stunt_to(added, item.id, stunt, rules) if stunt else added


def remove_item(agent: Agent, item_id: str) -> Agent:
    kit = tuple(item for item in agent.kit if item.id != item_id)
    return forget(agent, item_id).but(kit=kit)


def standard_choices(part: str) -> list[Stocked]:
    """`part` is "handgun", "vehicle" or "always"."""
    return [article for article in book_articles().values() if article.issue == part]


def unclaimed_issue(agent: Agent) -> list[Stocked]:
    """What can still be claimed. Any one handgun or vehicle rules out the others."""
    book = book_articles()
    claimed = [book[item.key] for item in agent.kit if item.is_standard and item.key in book]
    chosen = {article.issue for article in claimed} - {"always"}
    return [
        article
        for article in book.values()
        if article.issue and article.issue not in chosen and article not in claimed
    ]


def claim_standard_issue(agent: Agent, handgun: str, vehicle: str, rules: HouseRules) -> Agent:
    for article in unclaimed_issue(agent):
        if article.issue == "always" or article.key in (handgun, vehicle):
            item = from_catalogue(agent, article.key, rules).but(is_standard=True)
            agent = add_item(agent, item, rules)
    return agent


def why_not_for(grant: Grant, agent: Agent, item_id: str, rules: HouseRules) -> str:
    """What stops a take of this stunt going to this item, if anything does."""
    held = held_item(agent, item_id, rules)
    if not grant.spare_takes:
        return f"{grant.name} has gone to another item. Take it off that one first."
    return grant.objection(held.item, held.article, grant.takes_on.get(item_id, 0) + 1)


def put_stunt_to(agent: Agent, item_id: str, stunt: str, rules: HouseRules) -> Agent:
    """An item with no name yet takes the one that was written beside the stunt."""
    grant = grants_held(agent, rules).get(stunt)
    if grant is None:
        raise Refusal(f"{agent.known_as} has no such stunt that grants kit. Take it first.")
    if reason := why_not_for(grant, agent, item_id, rules):
        raise Refusal(reason)
    item = held_item(agent, item_id, rules).item
    paid_for = item.but(
        stunts=(*item.stunts, stunt),
        name=item.name or grant.choices[grant.takes - grant.spare_takes],
        origin=grant.terms.origin or item.origin,
    )
    return with_item(agent, paid_for)


def take_stunt_off(agent: Agent, item_id: str, stunt: str, rules: HouseRules) -> Agent:
    item = held_item(agent, item_id, rules).item
    return with_item(agent, item.but(stunts=tuple(key for key in item.stunts if key != stunt)))
