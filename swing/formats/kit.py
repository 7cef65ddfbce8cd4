"""Reading and writing the kit in an agent's file."""

from collections import Counter
from typing import Any

from swing.formats.common_shape import filled, keys_by_spelling, write_consequence
from swing.formats.kit_shape import DesignPart, ItemPart
from swing.formats.reading import Unreadable, without_repeats
from swing.rules.agents.agent import Agent, Consequence, Wear, unused_id
from swing.rules.agents.items import Fitted, Item
from swing.rules.basics.text import fold
from swing.rules.catalogue.articles import Article, Kind, Origin
from swing.rules.catalogue.equipment import Fitting, book_advances
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.fittings import decisions, options_for
from swing.rules.kit.outfit import HeldItem, held_item, kit_held, with_item
from swing.rules.kit.stores import OWN
from swing.rules.kit.wear import severities_of, tracks_of, wear_of, with_wear
from swing.rules.mechanics.harm import Severity


def read_kit(agent: Agent, parts: list[ItemPart], rules: HouseRules) -> Agent:
    """An unknown article or advance is kept as it was written, for the review to point out."""
    for number, part in enumerate(parts, start=1):
        place = f"kit.{number}"
        if bool(part.item) == bool(part.design):
            raise Unreadable(f"“{place}” should have either an “item” or a “design”.")
        item = _read_item(agent, part, rules)
        agent = agent.but(kit=(*agent.kit, item))
        chosen = _with_choices(held_item(agent, item.id, rules), part, place, rules)
        agent = with_item(agent, chosen)
        wear = _read_wear(held_item(agent, item.id, rules), part, place)
        agent = with_wear(agent, item.id, wear)
        if part.beyond_repair:
            agent = agent.with_condition(ruined=tuple(sorted((*agent.condition.ruined, item.id))))
    return agent


def _read_item(agent: Agent, part: ItemPart, rules: HouseRules) -> Item:
    key = keys_by_spelling(rules.articles.values()).get(fold(part.item), part.item)
    stunts = keys_by_spelling(rules.stunts.values()) if part.stunts else {}
    advances = {fold(advance.name): advance.key for advance in book_advances().values()}
    fitted: list[Fitted] = []
    for each in part.advances:
        advance = advances.get(fold(each.name), each.name)
        id_ = unused_id(advance if advance in book_advances() else "unknown", fitted)
        fitted.append(Fitted(id=id_, key=advance, by_control=each.by_control))
    return Item(
        id=unused_id(key if key in rules.articles else OWN, agent.kit),
        key=key,
        design=_read_design(part.design, rules) if part.design else rules.house_design(key),
        name=part.name,
        description=part.description,
        origin=part.origin,
        advances=tuple(fitted),
        stunts=tuple(stunts.get(fold(name), name) for name in part.stunts),
        is_standard=part.standard,
        issued_for=part.issued_for,
    )


def _read_design(part: DesignPart, rules: HouseRules) -> Article:
    skill = keys_by_spelling(rules.skills.values()).get(fold(part.skill), part.skill)
    return part.as_stored(Article, skill=skill)


def _with_choices(held: HeldItem, part: ItemPart, place: str, rules: HouseRules) -> Item:
    """All at once. Making them one by one would work out the whole kit again for each."""
    item, asked = held.item, {each.id: each.fitting for each in decisions(held)}
    written = without_repeats([(name.lower(), chosen) for name, chosen in part.choices.items()])
    if unknown := written.keys() - asked.keys():
        raise Unreadable(f"“{place}.choices.{min(unknown)}” is not asked of such an item.")
    for fitted, each in zip(item.advances, part.advances, strict=True):
        if each.choice and fitted.key in book_advances() and fitted.id not in asked:
            raise Unreadable(f"In “{place}.advances”, {each.name} has no choice to make.")
        written[fitted.id] = each.choice
    made = {id_: _as_stored(asked[id_], written[id_], rules) for id_ in asked if written.get(id_)}
    # What is left was asked by the article itself.
    advances = tuple(fitted.but(choice=made.pop(fitted.id, "")) for fitted in item.advances)
    return item.but(advances=advances, choices=made)


def _as_stored(fitting: Fitting, chosen: str, rules: HouseRules) -> str:
    keys = {fold(name): key for key, name in options_for(fitting, rules).items()}
    return keys.get(fold(chosen), chosen)


def _slot_names(slots: dict[str, Severity]) -> dict[str, str]:
    """Each slot's id, by its name in a file: "minor", then "minor 2"."""
    seen: Counter[str] = Counter()
    ids = {}
    for id_, severity in slots.items():
        seen[severity] += 1
        ids[severity.value if seen[severity] == 1 else f"{severity} {seen[severity]}"] = id_
    return ids


def _read_wear(held: HeldItem, part: ItemPart, place: str) -> Wear:
    stress = without_repeats([(name.lower(), marks) for name, marks in part.stress.items()])
    hurts = without_repeats([(name.lower(), each) for name, each in part.consequences.items()])
    tracks, slots = [each.track for each in tracks_of(held, Wear())], _slot_names(held.slots)
    if held.article.kind is Kind.COMPANION and "minor" in hurts:
        # A file can hold a wound that a companion took when they had a slot for one.
        slots.setdefault("minor", "slot-1")
    for field, written, known in (("stress", stress, tracks), ("consequences", hurts, slots)):
        if unknown := written.keys() - known:
            has = ", ".join(known) or "none"
            raise Unreadable(f"“{place}.{field}.{min(unknown)}” is not one of its own: {has}.")
    written_in = {slots[name]: n.as_stored(Consequence) for name, n in hurts.items() if n.text}
    return Wear(stress=stress, consequences=written_in)


def write_kit(agent: Agent, rules: HouseRules) -> list[str | dict[str, Any]]:
    """An item with nothing but its catalogue's name is that name alone."""
    items = (_write_item(agent, held, rules) for held in kit_held(agent, rules))
    return [each["item"] if each.keys() == {"item"} else each for each in items]


def _write_item(agent: Agent, held: HeldItem, rules: HouseRules) -> dict[str, Any]:
    item, wear = held.item, wear_of(agent, held.id)
    is_own = item.design and item.key not in rules.articles
    chosen = {n.id: options_for(n.fitting, rules).get(n.chosen, n.chosen) for n in decisions(held)}
    return filled(
        {
            "item": not is_own and held.article.name,
            "design": is_own and held.article.model_dump(mode="json", exclude_defaults=True),
            "name": item.name,
            "description": item.description,
            "origin": item.origin is not Origin.SCIENCE and item.origin,
            "choices": {key: chosen[key] for key in chosen if key in item.choices},
            "advances": [_write_advance(each, chosen.get(each.id, "")) for each in item.advances],
            "stunts": [rules.stunts[n].name if n in rules.stunts else n for n in item.stunts],
            "standard": item.is_standard,
            "issued_for": item.issued_for,
            "beyond_repair": item.id in agent.condition.ruined,
            "stress": filled({each.track: each.marked for each in tracks_of(held, wear)}),
            "consequences": {
                name: write_consequence(wear.consequences[slot])
                for name, slot in _slot_names(severities_of(held, wear)).items()
                if slot in wear.consequences
            },
        }
    )


def _write_advance(fitted: Fitted, chosen: str) -> str | dict[str, Any]:
    advance = book_advances().get(fitted.key)
    name = advance.name if advance else fitted.key
    details = filled({"choice": chosen, "by_control": fitted.by_control})
    return {"name": name, **details} if details else name
