"""The form for an article that the book lacks: a player's own, or one for a campaign's stores."""

from typing import Any

from django import forms

from characters.viewer import AgentViewer
from swing.rules.basics.text import clean_line
from swing.rules.catalogue.articles import (
    HIGHEST_FIGURE,
    MOST_ASPECTS,
    MOST_SLOTS,
    Article,
    AttackKind,
    Figure,
    Kind,
    Trait,
)
from swing.rules.catalogue.equipment import book_articles
from swing.rules.catalogue.skills_and_stunts import book_skills
from swing.rules.kit.facts import ATTACK_WORDS, FIGURE_WORDS, TRAIT_WORDS
from swing.rules.kit.outfit import held_item
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Severity
from swing.web.fields import LineField, NumberField, OneOfField, PageForm, ProseField, TickField
from swing.web.rewriting import RewritingForm

# The fields that each kind has, besides those that all have.
FIELDS_OF_KIND = {
    Kind.DEVICE: ("bonus", "use"),
    Kind.WEAPON: ("damage", "attack", "skill", "autofire", "area"),
    Kind.ARMOUR: ("armour", "slots"),
    Kind.VEHICLE: ("speed", "manoeuvre", "armour", "physical", "system", "skill", "slots"),
    Kind.COMPANION: ("quality", "slots"),
    Kind.SUNDRY: (),
}
# What a blank box means, where the kind cannot do without the figure.
_USUAL = {Figure.DAMAGE: 0, Figure.SPEED: 2, Figure.MANOEUVRE: 0, Figure.QUALITY: 1}
_USUAL |= {Figure.ARMOUR: 1, Figure.PHYSICAL: 5, Figure.SYSTEM: 5}
# The article whose consequences a blank box means.
_USUAL_SLOTS_OF = {Kind.VEHICLE: "family-car"}
_NO_SLOTS = "none"


def _usual_slots(kind: Kind) -> tuple[Severity, ...]:
    return book_articles()[_USUAL_SLOTS_OF[kind]].slots if kind in _USUAL_SLOTS_OF else ()


def _figure(figure: Figure, lowest: int = ladder.BOTTOM) -> NumberField:
    return NumberField(
        FIGURE_WORDS[figure][0],
        required=False,
        initial=_USUAL.get(figure),
        min_value=lowest,
        max_value=HIGHEST_FIGURE,
    )


class DesignArticle(PageForm):
    name = LineField("Item’s name", required=True)
    kind = OneOfField("Kind", [(kind.value, kind.capitalize()) for kind in FIELDS_OF_KIND])
    summary = LineField("What it does")
    cost = OneOfField(
        "Cost",
        [("", "Not for sale"), *((str(n), ladder.rung(n)) for n in range(ladder.TOP + 1))],
        required=False,
    )
    bonus = _figure(Figure.BONUS)
    use = LineField("When it helps", help_text="As in “when picking locks”.")
    damage = _figure(Figure.DAMAGE)
    speed = _figure(Figure.SPEED)
    manoeuvre = _figure(Figure.MANOEUVRE)
    armour = _figure(Figure.ARMOUR, lowest=0)
    physical = _figure(Figure.PHYSICAL, lowest=1)
    system = _figure(Figure.SYSTEM, lowest=1)
    quality = _figure(Figure.QUALITY, lowest=1)
    attack = OneOfField(
        "Harms with",
        [(each.value, words.capitalize()) for each, words in ATTACK_WORDS.items()],
        required=False,
    )
    skill = OneOfField(
        "Used with",
        [("", "Any skill"), *((skill.key, skill.name) for skill in book_skills().values())],
        required=False,
    )
    autofire = TickField(TRAIT_WORDS[Trait.AUTOFIRE])
    area = TickField(TRAIT_WORDS[Trait.AREA])
    slots = LineField(
        "Consequences it can take",
        help_text="As in “minor, major”, or “none”. Leave it blank for the usual ones.",
    )
    aspects = ProseField("Aspects", help_text="Optional. One a line.")

    @classmethod
    def values_of(cls, article: Article) -> dict[str, Any]:
        """What the boxes hold for an article that is being changed."""
        return {
            **article.model_dump(mode="json", include={"name", "kind", "summary", "use", "skill"}),
            **{figure.value: value for figure, value in article.figures.items()},
            **dict.fromkeys(article.traits, True),
            "cost": article.cost,
            "attack": article.attack,
            "slots": ", ".join(article.slots) or (_NO_SLOTS if _usual_slots(article.kind) else ""),
            "aspects": "\n".join(article.aspects),
        }

    def kinds_with(self) -> list[tuple[forms.BoundField, str]]:
        """Each field that only some kinds have, and those kinds, for the page to show it by."""
        kinds_of = {
            name: " ".join(kind for kind, names in FIELDS_OF_KIND.items() if name in names)
            for name in self.fields
        }
        return [(self[name], kinds) for name, kinds in kinds_of.items() if kinds]

    def clean_slots(self) -> tuple[Severity, ...] | None:
        """None stands for a blank box."""
        typed = self.cleaned_data["slots"].lower().translate(str.maketrans(",;/.&", "     "))
        words = [word for word in typed.split() if word != "and"]
        if not words:
            return None
        if words == [_NO_SLOTS]:
            return ()
        if unknown := [word for word in words if word not in list(Severity)]:
            sizes = ", ".join(Severity)
            raise forms.ValidationError(f"A consequence is one of {sizes}, not “{unknown[0]}”.")
        if len(words) > MOST_SLOTS:
            raise forms.ValidationError(f"An item starts with {MOST_SLOTS} consequences at most.")
        return tuple(map(Severity, words))

    def clean_aspects(self) -> tuple[str, ...]:
        try:
            aspects = tuple(
                filter(None, map(clean_line, self.cleaned_data["aspects"].splitlines()))
            )
        except ValueError as fault:
            raise forms.ValidationError(f"An aspect {fault}.") from None
        if len(aspects) > MOST_ASPECTS:
            raise forms.ValidationError(f"An item has {MOST_ASPECTS} aspects at most.")
        return aspects

    def arguments(self) -> dict[str, Any]:
        typed, kind = self.cleaned_data, Kind(self.cleaned_data["kind"])
        own = {name: typed[name] for name in FIELDS_OF_KIND[kind]}
        figures = {n: _USUAL.get(n) if own[n] is None else own[n] for n in Figure if n in own}
        article = Article(
            name=typed["name"],
            kind=kind,
            summary=typed["summary"],
            cost=int(typed["cost"]) if typed["cost"] else None,
            figures={figure: value for figure, value in figures.items() if value is not None},
            slots=_usual_slots(kind) if own.get("slots") is None else own["slots"],
            aspects=typed["aspects"],
            traits=tuple(trait for trait in Trait if own.get(trait)),
            skill=own.get("skill", ""),
            use=own.get("use", ""),
            attack=AttackKind(own["attack"] or AttackKind.MELEE) if "attack" in own else None,
        )
        return {"design": article}


class DesignItem(DesignArticle):
    """A player's own, which a stunt may pay for."""

    stunt = LineField("Stunt")

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"stunt": self.cleaned_data["stunt"]}


class RedesignItem(DesignArticle, RewritingForm):
    def stored(self, viewer: AgentViewer, /, **route: Any) -> dict[str, Any]:
        return self.values_of(held_item(viewer.agent, route["item_id"], viewer.rules).article)
