"""An item's figures in words, as pages, the reference and the dossier all show them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from swing.rules.agents.agent import Wear
from swing.rules.agents.items import Item
from swing.rules.catalogue.articles import Article, AttackKind, Figure, Kind, Trait
from swing.rules.catalogue.equipment import HOUSE_SHELF, Stocked
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import tracks_of
from swing.rules.mechanics.ladder import rung, signed
from swing.rules.mechanics.tables import group_bonus

LOWEST_EXTRA_SKILL = 1
COMPANIONS_HELP = 1

FIGURE_WORDS: dict[Figure, tuple[str, Callable[[int], str]]] = {
    Figure.DAMAGE: ("Damage", signed),
    Figure.TO_HIT: ("To hit", signed),
    Figure.POTENCY: ("Potency", rung),
    Figure.BONUS: ("Bonus", signed),
    Figure.SPEED: ("Speed", signed),
    Figure.MANOEUVRE: ("Manoeuvre", signed),
    Figure.HANDLING: ("At the controls", signed),
    Figure.STEALTH: ("Stealth", signed),
    Figure.ARMOUR: ("Armour", str),
    Figure.QUALITY: ("Quality", rung),
    Figure.NUMBER: ("Number", str),
    Figure.FATE: ("FATE", str),
    Figure.SECURITY: ("Security", signed),
    Figure.SECRECY: ("Secrecy", signed),
    Figure.PHYSICAL: ("Physical stress", str),
    Figure.SYSTEM: ("System stress", str),
}
TRAIT_WORDS = {
    Trait.AUTOFIRE: "Autofire",
    Trait.AREA: "Hits a zone",
    Trait.PIERCING: "Ignores 1 armour",
    Trait.COMPOSURE: "Hits composure",
    Trait.ALL_TERRAIN: "All-terrain",
}
ATTACK_WORDS = {
    AttackKind.MELEE: "blows and blades",
    AttackKind.PROJECTILE: "arrows and darts",
    AttackKind.BULLET: "bullets",
    AttackKind.BLAST: "blasts",
    AttackKind.ENERGY: "flame and rays",
}


@dataclass(frozen=True)
class Fact:
    """A track's length is left out where the track itself is drawn."""

    label: str
    value: str
    why: str = ""
    is_track: bool = False

    def __str__(self) -> str:
        """A line never breaks between a figure and its label."""
        return f"{self.label}\N{NO-BREAK SPACE}{self.value}"


def facts_of(held: HeldItem, rules: HouseRules) -> list[Fact]:
    article = held.article
    facts = [*_figures(held)]
    if is_homemade(article):
        facts += _designers_facts(held, rules)
    facts += [Fact(f"Against {ATTACK_WORDS[each]}", str(n)) for each, n in article.against.items()]
    if article.kind is Kind.COMPANION:
        facts += _companions_facts(held, rules)
    if uses := _with_extras(held, "use", "extra-capability"):
        facts.append(Fact("Serves as", ", ".join(uses)))
    if held.has_a_dose and (dose := held.item.choices.get("gas") or held.item.choices.get("dose")):
        facts.append(Fact("Filled with", dose))
    if held.slots:
        facts.append(Fact("Consequences", ", ".join(held.slots.values()), is_track=True))
    return facts


def is_homemade(article: Article) -> bool:
    """A player's own design or a campaign's, which no page of the book explains."""
    return not isinstance(article, Stocked) or article.shelf == HOUSE_SHELF


def figures_in_brief(held: HeldItem, rules: HouseRules) -> str:
    """One line, such as "Damage +2 · Autofire · “Hidden”"."""
    traits = (TRAIT_WORDS[trait] for trait in held.traits)
    aspects = (f"“{aspect}”" for aspect in held.aspects)
    return " · ".join([*map(str, facts_of(held, rules)), *traits, *aspects])


def as_stocked(article: Article) -> HeldItem:
    """An article on the shelf, for working out its facts."""
    return HeldItem(Item(id=""), article)


def _figures(held: HeldItem) -> Iterator[Fact]:
    for figure, total in held.figures.items():
        label, word = FIGURE_WORDS[figure]
        use = f" {held.article.use}".rstrip() if figure is Figure.BONUS else ""
        why = "" if total.is_plain else total.reasons
        is_track = figure in (Figure.PHYSICAL, Figure.SYSTEM)
        yield Fact(label, f"{word(total.value)}{use}", why, is_track)


def _designers_facts(held: HeldItem, rules: HouseRules) -> Iterator[Fact]:
    article = held.article
    if article.use and Figure.BONUS not in held.figures:
        yield Fact("Helps", article.use)
    if article.attack:
        yield Fact("Harms with", ATTACK_WORDS[article.attack])
    if article.skill:
        yield Fact("Used with", rules.skill_name(article.skill))


def _with_extras(held: HeldItem, choice: str, advance: str) -> list[str]:
    return [each for each in (held.item.choices.get(choice), *held.chosen_for(advance)) if each]


def companions_arenas(held: HeldItem) -> list[str]:
    return [each.lower() for each in _with_extras(held, "arena", "scope")]


def companions_help(standing: int) -> int:
    """One alone adds the least. Minions add their group's bonus."""
    return max(group_bonus(standing), COMPANIONS_HELP)


def companions_skills(held: HeldItem) -> dict[str, int]:
    quality, first = held.figure(Figure.QUALITY), held.item.choices.get("skill")
    further = dict.fromkeys(held.chosen_for("skilled"), max(quality - 1, LOWEST_EXTRA_SKILL))
    return ({first: quality} if first else {}) | further


def _companions_facts(held: HeldItem, rules: HouseRules) -> Iterator[Fact]:
    for skill, level in companions_skills(held).items():
        yield Fact(rules.skill_name(skill), signed(level))
    if number := held.figure(Figure.NUMBER):
        yield Fact("Together", signed(group_bonus(number)))
    if arenas := companions_arenas(held):
        yield Fact(
            "Helps", f"{signed(companions_help(number))} in {' and '.join(arenas)} conflicts"
        )
    for track in tracks_of(held, Wear()):
        yield Fact("Stress", str(track.circles), is_track=True)
