"""The Kit step's and the workshop's actions, and the harm that kit takes in play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from characters.actions.changing import change_agent
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry
from swing.journal.versions import reconcile
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.articles import Article, Origin
from swing.rules.kit import stores, wear, workshop
from swing.rules.kit.grants import grants_held
from swing.rules.kit.outfit import held_item


def claim_standard_issue(
    character: Character, standing: Standing, handgun: str, vehicle: str
) -> Entry | None:
    claim = partial(
        stores.claim_standard_issue, handgun=handgun, vehicle=vehicle, rules=standing.rules
    )
    return change_agent(character, standing, claim, "kit.claimed")


def draw_item(
    character: Character, standing: Standing, key: str, times: int, stunt: str = ""
) -> Entry | None:
    """`times` says how many the agent will then have, so that a repeated request draws no more."""

    def change(agent: Agent) -> Agent:
        item = stores.from_catalogue(agent, key, standing.rules)
        if stores.times_held(agent, key) >= times:
            return agent
        return stores.add_item(agent, item, standing.rules, stunt=stunt)

    return change_agent(character, standing, change, "item.drawn", item=key)


def design_item(
    character: Character, standing: Standing, design: Article, stunt: str = ""
) -> Entry | None:
    def change(agent: Agent) -> Agent:
        if agent.kit and agent.kit[-1].design == design and not agent.kit[-1].key:
            return agent
        item = stores.from_design(agent, design)
        return stores.add_item(agent, item, standing.rules, stunt=stunt)

    return change_agent(character, standing, change, "item.designed")


def _change_item(
    character: Character,
    standing: Standing,
    item_id: str,
    change: Callable[[Agent], Agent],
    kind: str,
    **details: Any,
) -> Entry | None:
    key = next((item.key for item in character.agent.kit if item.id == item_id), "")
    return change_agent(character, standing, change, kind, item=key, **details)


def remove_item(character: Character, standing: Standing, item_id: str) -> Entry | None:
    change = partial(stores.remove_item, item_id=item_id)
    return _change_item(character, standing, item_id, change, "item.removed")


def redesign(
    character: Character, standing: Standing, item_id: str, design: Article
) -> Entry | None:
    change = partial(workshop.redesign, item_id=item_id, design=design, rules=standing.rules)
    return _change_item(character, standing, item_id, change, "item.redesigned")


def describe(
    character: Character,
    standing: Standing,
    item_id: str,
    field: str,
    text: str,
    began_from: str | None = None,
) -> Entry | None:
    """Sets the item's `name` or `description`."""

    def change(agent: Agent) -> Agent:
        stored = getattr(held_item(agent, item_id, standing.rules).item, field)
        words = {field: reconcile(stored, text, began_from)}
        return workshop.describe(agent, item_id, standing.rules, **words)

    return _change_item(character, standing, item_id, change, "item.described", field=field)


def set_origin(character: Character, standing: Standing, item_id: str, origin: str) -> Entry | None:
    change = partial(
        workshop.set_origin, item_id=item_id, origin=Origin(origin), rules=standing.rules
    )
    return _change_item(character, standing, item_id, change, "item.origin_set", origin=origin)


def decide(
    character: Character, standing: Standing, item_id: str, decision: str, chosen: str
) -> Entry | None:
    change = partial(
        workshop.decide, item_id=item_id, decision_id=decision, chosen=chosen, rules=standing.rules
    )
    return _change_item(character, standing, item_id, change, "item.decided")


def fit(
    character: Character, standing: Standing, item_id: str, key: str, times: int
) -> Entry | None:
    """`times` says which take this is, so that a repeated request fits nothing more."""

    def change(agent: Agent) -> Agent:
        fitted = workshop.fit(agent, item_id, key, standing.rules, by_control=standing.is_control)
        is_repeat = held_item(agent, item_id, standing.rules).item.times_fitted(key) >= times
        return agent if is_repeat else fitted

    return _change_item(character, standing, item_id, change, "item.advanced", advance=key)


def unfit(character: Character, standing: Standing, item_id: str, fitted_id: str) -> Entry | None:
    change = partial(workshop.unfit, item_id=item_id, fitted_id=fitted_id, rules=standing.rules)
    key = fitted_id.rpartition("-")[0]
    return _change_item(character, standing, item_id, change, "item.stripped", advance=key)


def set_takes(
    character: Character, standing: Standing, item_id: str, stunt: str, takes: int
) -> Entry | None:
    """Puts one more take of a stunt to an item, or with 0 `takes`, frees them all."""
    rules = standing.rules

    def change(agent: Agent) -> Agent:
        if takes <= 0:
            return stores.take_stunt_off(agent, item_id, stunt, rules)
        grant = grants_held(agent, rules).get(stunt)
        is_repeat = grant and grant.takes_on.get(item_id, 0) >= takes
        return agent if is_repeat else stores.put_stunt_to(agent, item_id, stunt, rules)

    kind = "item.paid_for" if takes > 0 else "item.freed"
    return _change_item(character, standing, item_id, change, kind, key=stunt)


def mark_stress(
    character: Character, standing: Standing, item_id: str, track: str, marks: int
) -> Entry | None:
    change = partial(
        wear.mark_stress, item_id=item_id, track=track, marks=marks, rules=standing.rules
    )
    return _change_item(character, standing, item_id, change, "item.stressed", marks=marks)


def write_consequence(
    character: Character, standing: Standing, item_id: str, slot: str, text: str
) -> Entry | None:
    change = partial(
        wear.write_consequence, item_id=item_id, slot=slot, text=text, rules=standing.rules
    )
    return _change_item(character, standing, item_id, change, "item.harmed", blank=not text)


def repair(character: Character, standing: Standing, item_id: str) -> Entry | None:
    change = partial(wear.repair, item_id=item_id)
    return _change_item(character, standing, item_id, change, "item.repaired")
