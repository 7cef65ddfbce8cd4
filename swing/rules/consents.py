"""What on a sheet needs Control's yes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.agent import Agent
from swing.rules.held import stunts_held
from swing.rules.house_rules import HouseRules
from swing.rules.kit.facts import figures_in_brief
from swing.rules.kit.fittings import chosen_words
from swing.rules.kit.items import Item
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
        yield from requests_for(held, rules)


def requests_for(held: HeldItem, rules: HouseRules) -> Iterator[Request]:
    reasons = dict(_oddities(held, rules)) if rules.consent == "ask" else {}
    if not held.is_paid_for:
        unpaid = counted(-held.left, "advance") if held.left < 0 else "an advance"
        key = f"unpaid-{_fingerprint(held.item, also=str(held.left))}"
        reasons[key] = f"has {unpaid} that no stunt pays for"
    for key, reason in reasons.items():
        detail = f"It {reason}.\n{_in_full(held, rules)}"
        yield Request(f"{held.id}-{key}", held.place, held.name, reason, detail)


def _oddities(held: HeldItem, rules: HouseRules) -> Iterator[tuple[str, str]]:
    """Each one's key and reason."""
    item = held.item
    is_agreed = item.issued_for or any(grant.terms.origin is item.origin for grant in held.grants)
    if held.is_exotic and not is_agreed:
        yield f"{item.origin}-{_fingerprint(item, also=item.description)}", f"is {item.origin}"
    for fitted, advance in held.advances:
        if fitted.by_control:
            continue
        if advance.needs_consent:
            yield f"{advance.key}-{digest(fitted.choice)}", f"has a {advance.name}"
        teaches_a_stunt = advance.fitting and advance.fitting.among == "stunts"
        if teaches_a_stunt and (stunt := rules.stunts.get(fitted.choice)) and stunt.superhuman:
            yield stunt.key, f"has the superhuman {stunt.name}"


def _fingerprint(item: Item, also: str) -> str:
    """Of what the player built. An id alone would pass one item's consent to the next."""
    design = item.design and item.design.model_dump(mode="json", exclude_defaults=True)
    advances = sorted((each.key, each.choice) for each in item.advances if not each.by_control)
    return digest(json.dumps([item.key or design, advances, also], sort_keys=True))


def _in_full(held: HeldItem, rules: HouseRules) -> str:
    """All that Control is asked to agree to."""
    fitted = [
        f"{advance.name} ({chosen_words(advance.fitting, each.choice, rules)})"
        if advance.fitting and each.choice
        else advance.name
        for each, advance in held.advances
    ]
    lines = (
        f"{held.article.name} with {', '.join(fitted) or 'no advances'}.",
        figures_in_brief(held, rules),
        "" if held.item.key else held.article.summary,
        held.item.description,
    )
    return "\n".join(filter(None, lines))
