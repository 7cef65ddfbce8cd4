"""What on a sheet needs Control's yes."""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.agent import Agent
from swing.rules.held import stunts_held
from swing.rules.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.rules.text import counted, digest


@dataclass(frozen=True)
class Request:
    """Control's answer is filed under its `key`, which changes with whatever was agreed to."""

    key: str
    place: str
    name: str
    reason: str
    detail: str


def requests_in(agent: Agent, rules: HouseRules) -> Iterator[Request]:
    for stunt in stunts_held(agent, rules) if rules.consent == "ask" else ():
        if stunt.needs_consent:
            key = stunt.taken.key or f"own-{digest(stunt.rule)}"
            place, reason = f"stunts.{stunt.taken.id}", f"is {stunt.oddity}"
            yield Request(key, place, stunt.name, reason, stunt.rule)
    for held in kit_held(agent, rules):
        yield from _requests_for(held, rules)


def _requests_for(held: HeldItem, rules: HouseRules) -> Iterator[Request]:
    item = held.item
    is_agreed = item.issued_for or any(grant.terms.origin is item.origin for grant in held.grants)
    reasons = {}
    if held.is_exotic and rules.consent == "ask" and not is_agreed:
        reasons[f"{item.origin}-{item.id}"] = f"is {item.origin}"
    if held.left < 0:
        unpaid = " ".join(sorted(each.key for each in item.advances if not each.by_control))
        key = f"unpaid-{item.id}-{digest(f'{unpaid} {held.left}')}"
        reasons[key] = f"has {counted(-held.left, 'advance')} that no stunt pays for"
    for key, reason in reasons.items():
        fitted = ", ".join(advance.name for _, advance in held.advances) or "no advances"
        detail = f"{held.article.name} with {fitted}. It {reason}."
        yield Request(key, held.place, held.name, reason, detail)
