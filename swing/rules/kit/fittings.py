"""What is chosen for an item or an advance: an ejector seat needs nothing, a gun mount a gun."""

from collections.abc import Mapping
from dataclasses import dataclass

from swing.rules.catalogue.afflictions import POISON, SLEEPING_DRUG, TRUTH_DRUG
from swing.rules.catalogue.articles import Kind
from swing.rules.catalogue.equipment import (
    HOUSE_SHELF,
    Fitting,
    book_advances,
    book_defences,
)
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem
from swing.rules.mechanics.harm import Severity
from swing.rules.mechanics.ladder import signed

_MOUNTABLE_SHELVES = ("weapons", HOUSE_SHELF)
_DOSE = Fitting(prompt="Its dose", among="options", options=(SLEEPING_DRUG, POISON, TRUTH_DRUG))


@dataclass(frozen=True)
class Decision:
    """Its `id` is a fitted advance's, or a key of the item's own `choices`."""

    id: str
    fitting: Fitting
    chosen: str
    advance: str = ""

    @property
    def label(self) -> str:
        prompt = f"“{self.fitting.prompt}”"
        return f"{prompt} ({self.advance})" if self.advance else prompt


def _asked_of(held: HeldItem) -> dict[str, Fitting]:
    """What comes with the item. The first arena or use is one of those that an advance adds."""

    def first_of(advance: str, prompt: str) -> Fitting:
        further = book_advances()[advance].fitting
        return Fitting(prompt=prompt, among="options", options=further.options if further else ())

    if held.article.kind is Kind.COMPANION:
        skill = Fitting(prompt="Their skill", among="skills")
        return {"skill": skill, "arena": first_of("scope", "Helps in")}
    if held.article.kind is Kind.HEADQUARTERS:
        return {"use": first_of("extra-capability", "Serves as")}
    asks = held.stocked.asks
    return asks | {"dose": _DOSE} if held.has_a_dose and "gas" not in asks else asks


def decisions(held: HeldItem) -> list[Decision]:
    asked = _asked_of(held)
    return [
        *(Decision(key, fitting, held.item.choices.get(key, "")) for key, fitting in asked.items()),
        *(
            Decision(fitted.id, advance.fitting, fitted.choice, advance.name)
            for fitted, advance in held.advances
            if advance.fitting
        ),
    ]


def options_for(fitting: Fitting, rules: HouseRules) -> Mapping[str, str]:
    """Each one's name, by what is stored. There are none where any words will do."""
    match fitting.among:
        case "weapons":
            return {
                each.key: each.name
                for each in rules.articles.values()
                if each.kind is Kind.WEAPON
                and each.shelf in _MOUNTABLE_SHELVES
                and each.cost is not None
            }
        case "defences":
            return {each.key: each.name for each in book_defences().values()}
        case "severities":
            return {each.value: each.capitalize() for each in Severity}
        case "skills":
            return {each.key: each.name for each in rules.skills.values()}
        case "stunts":
            return {each.key: each.name for each in rules.stunts.values()}
    return {option: option for option in fitting.options}


def ruled_out(fitting: Fitting, rules: HouseRules) -> set[str]:
    """A companion cannot have a stunt that the house rules deny to agents."""
    if fitting.among != "stunts":
        return set()
    return rules.stunts.keys() - {stunt.key for stunt in rules.stunts_on_offer}


def menu_for(decision: Decision, rules: HouseRules) -> dict[str, str]:
    """A choice from another table's lists is kept by its name, and stays on the menu."""
    if decision.fitting.among == "words":
        return {}
    hidden = ruled_out(decision.fitting, rules) - {decision.chosen}
    options = options_for(decision.fitting, rules)
    menu = {key: name for key, name in options.items() if key not in hidden}
    if decision.chosen:
        menu.setdefault(decision.chosen, chosen_words(decision.fitting, decision.chosen, rules))
    return menu


def chosen_words(fitting: Fitting, chosen: str, rules: HouseRules) -> str:
    if fitting.among == "weapons" and (weapon := rules.articles.get(chosen)):
        return f"{weapon.name} {signed(weapon.damage)}"
    return options_for(fitting, rules).get(chosen, chosen)
