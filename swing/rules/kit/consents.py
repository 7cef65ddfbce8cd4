"""What in an agent's kit needs Control's yes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator

from swing.rules.agents.approvals import ConsentRequest
from swing.rules.agents.items import Item
from swing.rules.basics.text import counted, digest
from swing.rules.catalogue.articles import Kind
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.comparing import outdoes_in
from swing.rules.kit.facts import figures_in_brief
from swing.rules.kit.fittings import chosen_words
from swing.rules.kit.outfit import HeldItem

_NEED_A_STUNT = (Kind.COMPANION, Kind.HEADQUARTERS)


def requests_for(held: HeldItem, rules: HouseRules) -> Iterator[ConsentRequest]:
    """One at most."""
    reasons = dict(_in_its_making(held, rules))
    if rules.consent == "ask":
        reasons.update(_odd_advances(held, rules))
    if not held.is_paid_for:
        unpaid = counted(-held.left, "advance") if held.left < 0 else "an advance"
        key = f"unpaid-{_fingerprint(held.item, also=str(held.left))}"
        reasons[key] = f"has {unpaid} that no stunt pays for"
    if reasons:
        reason = " and ".join(dict.fromkeys(reasons.values()))
        detail = f"It {reason}.\n{_in_full(held, rules)}"
        yield ConsentRequest(_grounds(held, reasons), held.place, held.name, reason, detail)


def grounds_of_making(held: HeldItem, rules: HouseRules) -> tuple[str, ...]:
    """Those that concern the item itself, and not what has been fitted to it."""
    return _grounds(held, dict(_in_its_making(held, rules)))


def _grounds(held: HeldItem, keys: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"{held.id}-{key}" for key in keys)


def _in_its_making(held: HeldItem, rules: HouseRules) -> Iterator[tuple[str, str]]:
    """Each ground's key and reason. Control made whatever is issued for a mission."""
    item = held.item
    if item.issued_for:
        return
    is_granted = any(grant.terms.origin is item.origin for grant in held.grants)
    if held.is_exotic and rules.consent == "ask" and not is_granted:
        yield f"{item.origin}-{_fingerprint(item, also=item.description)}", f"is {item.origin}"
    if held.article.kind in _NEED_A_STUNT and not held.grants:
        yield f"unearned-{_fingerprint(item)}", f"is a {held.article.kind} that no stunt pays for"
    is_own = item.key not in rules.articles
    if is_own and (better := outdoes_in(held.article, rules.articles.values())):
        reason = f"beats everything of its kind in the stores for {' and '.join(better)}"
        yield f"design-{_fingerprint(item)}", reason


def _odd_advances(held: HeldItem, rules: HouseRules) -> Iterator[tuple[str, str]]:
    """Each ground's key and reason."""
    for fitted, advance in held.advances:
        if fitted.by_control:
            continue
        if advance.needs_consent:
            yield f"{advance.key}-{digest(fitted.choice)}", f"has a {advance.name}"
        teaches_a_stunt = advance.fitting and advance.fitting.among == "stunts"
        if teaches_a_stunt and (stunt := rules.stunts.get(fitted.choice)) and stunt.superhuman:
            yield stunt.key, f"has the superhuman {stunt.name}"


def _fingerprint(item: Item, also: str = "") -> str:
    """Of what the player built. An id alone would pass one item's consent to the next."""
    design = item.design and item.design.model_dump(mode="json", exclude_defaults=True)
    advances = sorted((each.key, each.choice) for each in item.advances if not each.by_control)
    return digest(json.dumps([item.key or design, advances, also], sort_keys=True))


def _in_full(held: HeldItem, rules: HouseRules) -> str:
    """All that Control is asked to agree to."""
    takes = Counter(
        f"{advance.name} ({chosen_words(advance.fitting, each.choice, rules)})"
        if advance.fitting and each.choice
        else advance.name
        for each, advance in held.advances
    )
    fitted = [name if times == 1 else f"{name} ×{times}" for name, times in takes.items()]
    lines = (
        f"{held.article.name} with {', '.join(fitted) or 'no advances'}.",
        figures_in_brief(held, rules),
        "" if held.item.key else held.article.summary,
        held.item.description,
    )
    return "\n".join(filter(None, lines))
