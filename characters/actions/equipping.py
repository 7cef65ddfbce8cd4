"""The Kit step's and the workshop's actions, and the harm that kit takes in play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from characters.actions.changing import change_agent
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.articles import Article, Origin
from swing.rules.kit import stores, wear, workshop
from swing.rules.kit.grants import grants_held
from swing.rules.kit.outfit import held_item


def claim_standard_issue(viewer: AgentViewer, *, handgun: str, vehicle: str) -> Entry | None:
    claim = partial(
        stores.claim_standard_issue, handgun=handgun, vehicle=vehicle, rules=viewer.rules
    )
    return change_agent(viewer, claim, "kit.claimed")


def draw_item(viewer: AgentViewer, *, key: str, times: int, stunt: str = "") -> Entry | None:
    """`times` says how many the agent will then have, so two people who ask together draw one."""

    def change(agent: Agent) -> Agent:
        item = stores.from_catalogue(agent, key, viewer.rules)
        if stores.times_held(agent, key) >= times:
            return agent
        return stores.add_item(agent, item, viewer.rules, stunt=stunt)

    return change_agent(viewer, change, "item.drawn", item=key)


def design_item(viewer: AgentViewer, *, design: Article, stunt: str = "") -> Entry | None:
    def change(agent: Agent) -> Agent:
        item = stores.from_design(agent, design)
        return stores.add_item(agent, item, viewer.rules, stunt=stunt)

    return change_agent(viewer, change, "item.designed")


def _change_item(
    viewer: AgentViewer,
    item_id: str,
    change: Callable[[Agent], Agent],
    kind: str,
    **details: Any,
) -> Entry | None:
    key = next((item.key for item in viewer.character.agent.kit if item.id == item_id), "")
    return change_agent(viewer, change, kind, item=key, **details)


def remove_item(viewer: AgentViewer, *, item: str) -> Entry | None:
    change = partial(stores.remove_item, item_id=item)
    return _change_item(viewer, item, change, "item.removed")


def redesign(viewer: AgentViewer, *, item_id: str, design: Article) -> Entry | None:
    change = partial(workshop.redesign, item_id=item_id, design=design, rules=viewer.rules)
    return _change_item(viewer, item_id, change, "item.redesigned")


def describe(viewer: AgentViewer, *, item_id: str, field: str, value: str) -> Entry | None:
    """Sets the item's `name` or `description`, or the decision that `field` names."""
    if field in ("name", "description"):

        def reword(agent: Agent) -> Agent:
            return workshop.describe(agent, item_id, viewer.rules, **{field: value})

        return _change_item(viewer, item_id, reword, "item.described", field=field)
    change = partial(
        workshop.decide, item_id=item_id, decision_id=field, chosen=value, rules=viewer.rules
    )
    return _change_item(viewer, item_id, change, "item.decided")


def set_origin(viewer: AgentViewer, *, item_id: str, origin: str) -> Entry | None:
    change = partial(workshop.describe, item_id=item_id, origin=Origin(origin), rules=viewer.rules)
    return _change_item(viewer, item_id, change, "item.origin_set", origin=origin)


def fit(viewer: AgentViewer, *, item_id: str, key: str, times: int) -> Entry | None:
    """`times` says which take this is, so two people who ask together fit one."""

    def change(agent: Agent) -> Agent:
        fitted = workshop.fit(
            agent, item_id, key, viewer.rules, by_control=viewer.standing.is_control
        )
        is_repeat = held_item(agent, item_id, viewer.rules).item.times_fitted(key) >= times
        return agent if is_repeat else fitted

    return _change_item(viewer, item_id, change, "item.advanced", advance=key)


def unfit(viewer: AgentViewer, *, item_id: str, advance: str) -> Entry | None:
    change = partial(workshop.unfit, item_id=item_id, fitted_id=advance, rules=viewer.rules)
    key = advance.rpartition("-")[0]
    return _change_item(viewer, item_id, change, "item.stripped", advance=key)


def set_takes(viewer: AgentViewer, *, item_id: str, stunt: str, takes: int) -> Entry | None:
    """Puts one more take of a stunt to an item, or with 0 `takes`, frees them all."""
    rules = viewer.rules

    def change(agent: Agent) -> Agent:
        if takes <= 0:
            return stores.take_stunt_off(agent, item_id, stunt, rules)
        grant = grants_held(agent, rules).get(stunt)
        is_repeat = grant and grant.takes_on.get(item_id, 0) >= takes
        return agent if is_repeat else stores.put_stunt_to(agent, item_id, stunt, rules)

    kind = "item.paid_for" if takes > 0 else "item.freed"
    return _change_item(viewer, item_id, change, kind, key=stunt)


def mark_stress(viewer: AgentViewer, *, item_id: str, track: str, marks: int) -> Entry | None:
    change = partial(
        wear.mark_stress, item_id=item_id, track=track, marks=marks, rules=viewer.rules
    )
    return _change_item(viewer, item_id, change, "item.stressed", marks=marks)


def write_consequence(viewer: AgentViewer, *, item_id: str, field: str, value: str) -> Entry | None:
    change = partial(
        wear.write_consequence, item_id=item_id, slot=field, text=value, rules=viewer.rules
    )
    return _change_item(viewer, item_id, change, "item.harmed", blank=not value)


def repair(viewer: AgentViewer, *, item_id: str) -> Entry | None:
    change = partial(wear.repair, item_id=item_id)
    return _change_item(viewer, item_id, change, "item.repaired")
