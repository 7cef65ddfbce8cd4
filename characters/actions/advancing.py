"""Earning and spending points, and Control's amendments."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from characters.actions.changing import change_agent
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.careers import advancement, amending, service
from swing.rules.careers.advancement import PurchaseOrder
from swing.web.tokens import new_id


def _buy(
    viewer: AgentViewer,
    order: PurchaseOrder,
    purchase: Callable[..., Agent],
    kind: str,
    **details: Any,
) -> Entry | None:
    """The entry keeps the order's key, by which the ledger finds it to offer Undo."""
    change = partial(purchase, order=order)
    return change_agent(viewer, change, f"advance.{kind}", order=order.key, **details)


def raise_skill(
    viewer: AgentViewer, *, reason: str, skill: str, level: int, on: date | None = None
) -> Entry | None:
    purchase = partial(advancement.raise_skill, skill=skill, level=level, rules=viewer.rules)
    return _buy(viewer, _order(reason, on), purchase, "skill", skill=skill, level=level)


def change_aspect(viewer: AgentViewer, *, reason: str, slot: str, text: str) -> Entry | None:
    purchase = partial(advancement.change_aspect, slot=slot, text=text, rules=viewer.rules)
    return _buy(viewer, _order(reason), purchase, "aspect_change")


def add_aspect(viewer: AgentViewer, *, reason: str, text: str) -> Entry | None:
    return _buy(viewer, _order(reason), partial(advancement.add_aspect, text=text), "aspect")


def buy_stunt(viewer: AgentViewer, *, reason: str, stunt: str, choice: str) -> Entry | None:
    purchase = partial(advancement.buy_stunt, key=stunt, choice=choice, rules=viewer.rules)
    return _buy(viewer, _order(reason), purchase, "stunt", key=stunt)


def buy_own_stunt(viewer: AgentViewer, *, reason: str, name: str, rule: str) -> Entry | None:
    purchase = partial(advancement.buy_own_stunt, name=name, rule=rule)
    return _buy(viewer, _order(reason), purchase, "stunt", key=None)


def buy_refresh(viewer: AgentViewer, *, reason: str) -> Entry | None:
    return _buy(viewer, _order(reason), advancement.buy_refresh, "refresh")


def transfer_levels(
    viewer: AgentViewer, *, reason: str, skill: str, levels: Mapping[str, int]
) -> Entry | None:
    purchase = partial(
        advancement.transfer_levels, skill=skill, taken_from=levels, rules=viewer.rules
    )
    return _buy(viewer, _order(reason), purchase, "transfer", skill=skill)


def record_session(viewer: AgentViewer) -> Entry | None:
    order = _order()

    def change(agent: Agent) -> Agent:
        if viewer.standing.campaign_links:
            raise Refusal("In a campaign, Control’s sessions give the points.")
        return service.record_session(agent, order.key, viewer.rules, on=order.on)

    return change_agent(viewer, change, "session.recorded", order=order.key)


def award(viewer: AgentViewer, *, reason: str, points: int) -> Entry | None:
    if not viewer.standing.is_control:
        raise PermissionDenied
    order = _order(reason)
    change = partial(service.award, key=order.key, points=points, reason=order.reason, on=order.on)
    return change_agent(viewer, change, "points.awarded", order=order.key, points=points)


def amend(viewer: AgentViewer, *, reason: str, part: str, target: str, value: str) -> Entry | None:
    if not viewer.standing.is_control:
        raise PermissionDenied
    change = partial(amending.amend, part=part, target=target, value=value, rules=viewer.rules)
    return _buy(viewer, _order(reason), change, "amendment")


def _order(reason: str = "", on: date | None = None) -> PurchaseOrder:
    return PurchaseOrder(new_id(), reason, on or timezone.localdate())
