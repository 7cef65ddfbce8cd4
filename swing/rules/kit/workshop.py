"""Making an item one's own: its name, its advances, and what is chosen for them."""

from swing.rules.agents.agent import Agent, unused_id
from swing.rules.agents.items import Fitted
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import did_you_mean
from swing.rules.catalogue.articles import Article
from swing.rules.catalogue.equipment import Advance, book_advances
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.fittings import decisions
from swing.rules.kit.outfit import HeldItem, held_item, with_item
from swing.rules.kit.wear import without_lost_slots


def no_such_advance(name: str) -> str:
    return f"There is no advance called “{name}”. {did_you_mean(name, book_advances().values())}"


def can_have(held: HeldItem, advance: Advance) -> bool:
    """Whether it is made for such an item at all, whatever else is fitted."""
    return (
        held.article.kind in advance.kinds
        and (not advance.articles or held.item.key in advance.articles)
        and (not advance.stunt or advance.stunt in held.item.stunts)
    )


def advances_for(held: HeldItem) -> list[Advance]:
    suited = (advance for advance in book_advances().values() if can_have(held, advance))
    return sorted(suited, key=lambda advance: advance.name.casefold())


def fit(
    agent: Agent, item_id: str, key: str, rules: HouseRules, *, by_control: bool = False
) -> Agent:
    """Control is held to a stunt's allowance like anyone else, except on a gadget for a mission."""
    if key not in book_advances():
        raise Refusal(no_such_advance(key))
    held = held_item(agent, item_id, rules)
    item = held.item
    is_gift = by_control and (bool(item.issued_for) or not held.allowance)
    fitted = Fitted(id=unused_id(key, item.advances), key=key, by_control=is_gift)
    # An undone advance may have left a consequence under this id.
    cleared = without_lost_slots(agent, item_id, rules)
    return with_item(cleared, item.but(advances=(*item.advances, fitted)))


def unfit(agent: Agent, item_id: str, fitted_id: str, rules: HouseRules) -> Agent:
    item = held_item(agent, item_id, rules).item
    kept = tuple(fitted for fitted in item.advances if fitted.id != fitted_id)
    return without_lost_slots(with_item(agent, item.but(advances=kept)), item_id, rules)


def decide(agent: Agent, item_id: str, decision_id: str, chosen: str, rules: HouseRules) -> Agent:
    held = held_item(agent, item_id, rules)
    if all(decision.id != decision_id for decision in decisions(held)):
        raise Refusal("That advance has been taken off. Fit it again first.")
    item = held.item
    if any(fitted.id == decision_id for fitted in item.advances):
        advances = (n.but(choice=chosen) if n.id == decision_id else n for n in item.advances)
        item = item.but(advances=tuple(advances))
    else:
        choices = item.choices | {decision_id: chosen}
        item = item.but(choices={key: each for key, each in choices.items() if each})
    return without_lost_slots(with_item(agent, item), item_id, rules)


def describe(agent: Agent, item_id: str, rules: HouseRules, **words: str) -> Agent:
    """Sets its `name`, its `description` or its `origin`."""
    return with_item(agent, held_item(agent, item_id, rules).item.but(**words))


def redesign(agent: Agent, item_id: str, design: Article, rules: HouseRules) -> Agent:
    held = held_item(agent, item_id, rules)
    if held.item.key:
        raise Refusal(f"{held.name} is from the catalogue. Only advances change its figures.")
    return without_lost_slots(with_item(agent, held.item.but(design=design)), item_id, rules)
