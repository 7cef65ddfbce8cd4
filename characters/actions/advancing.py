"""Earning and spending points, and Control's amendments."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from characters.actions.changing import change_agent
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.careers import advancement, amending, service
from swing.rules.careers.advancement import PurchaseOrder


def _buy(
    character: Character,
    standing: Standing,
    order: PurchaseOrder,
    purchase: Callable[..., Agent],
    kind: str,
    **details: Any,
) -> Entry | None:
    """The entry keeps the order's key, by which the ledger finds it to offer Undo."""
    change = partial(purchase, order=order)
    return change_agent(character, standing, change, f"advance.{kind}", order=order.key, **details)


def raise_skill(
    character: Character, standing: Standing, order: PurchaseOrder, skill: str, level: int
) -> Entry | None:
    purchase = partial(advancement.raise_skill, skill=skill, level=level, rules=standing.rules)
    return _buy(character, standing, order, purchase, "skill", skill=skill, level=level)


def change_aspect(
    character: Character, standing: Standing, order: PurchaseOrder, slot: str, text: str
) -> Entry | None:
    purchase = partial(advancement.change_aspect, slot=slot, text=text, rules=standing.rules)
    return _buy(character, standing, order, purchase, "aspect_change")


def add_aspect(
    character: Character, standing: Standing, order: PurchaseOrder, text: str
) -> Entry | None:
    return _buy(character, standing, order, partial(advancement.add_aspect, text=text), "aspect")


def buy_stunt(
    character: Character, standing: Standing, order: PurchaseOrder, key: str, choice: str
) -> Entry | None:
    purchase = partial(advancement.buy_stunt, key=key, choice=choice, rules=standing.rules)
    return _buy(character, standing, order, purchase, "stunt", key=key)


def buy_own_stunt(
    character: Character, standing: Standing, order: PurchaseOrder, name: str, rule: str
) -> Entry | None:
    purchase = partial(advancement.buy_own_stunt, name=name, rule=rule)
    return _buy(character, standing, order, purchase, "stunt", key=None)


def buy_refresh(character: Character, standing: Standing, order: PurchaseOrder) -> Entry | None:
    return _buy(character, standing, order, advancement.buy_refresh, "refresh")


def transfer_levels(
    character: Character,
    standing: Standing,
    order: PurchaseOrder,
    skill: str,
    levels: Mapping[str, int],
) -> Entry | None:
    purchase = partial(
        advancement.transfer_levels, skill=skill, taken_from=levels, rules=standing.rules
    )
    return _buy(character, standing, order, purchase, "transfer", skill=skill)


def record_session(character: Character, standing: Standing, order: PurchaseOrder) -> Entry | None:
    def change(agent: Agent) -> Agent:
        if standing.campaign_links:
            raise Refusal("In a campaign, Control’s sessions give the points.")
        return service.record_session(agent, order.key, standing.rules, on=order.on)

    return change_agent(character, standing, change, "session.recorded", order=order.key)


def award(
    character: Character, standing: Standing, order: PurchaseOrder, points: int
) -> Entry | None:
    if not standing.is_control:
        raise PermissionDenied
    change = partial(service.award, key=order.key, points=points, reason=order.reason, on=order.on)
    return change_agent(
        character, standing, change, "points.awarded", order=order.key, points=points
    )


def amend(
    character: Character,
    standing: Standing,
    order: PurchaseOrder,
    part: str,
    target: str,
    value: str,
) -> Entry | None:
    if not standing.is_control:
        raise PermissionDenied
    change = partial(amending.amend, part=part, target=target, value=value, rules=standing.rules)
    return _buy(character, standing, order, change, "amendment")


def order_of(key: str, reason: str = "") -> PurchaseOrder:
    return PurchaseOrder(key, reason, timezone.localdate())
