"""Whatever a person fills in is on the sheet and in its PDF.

The fields are taken from the models and the forms, so a new one is checked without being added
here, or fails until it is.
"""

import re
from html import unescape
from typing import get_args

import pytest
from django.utils.html import strip_tags

from characters.forms.design import FIELDS_OF_KIND, DesignArticle
from swing.rules.agents.agent import (
    Agent,
    Condition,
    Consequence,
    TakenStunt,
    TemporaryAspect,
    Wear,
)
from swing.rules.agents.items import Fitted, Item
from swing.rules.catalogue.articles import Article, Kind
from swing.rules.catalogue.equipment import book_advances, book_articles
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.kit.fittings import chosen_words, decisions, options_for
from swing.rules.kit.outfit import HeldItem
from swing.rules.mechanics.harm import Severity
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating
from swing.rules.plots.plot import Act, Clue, Mission, PreparedScene
from tests.desk import Desk
from tests.factories import UserFactory
from tests.forces import add, enlist
from tests.samples import pdf_text

# Text that nobody types onto a sheet: ids, keys, and the records of other pages.
NOT_TYPED = {
    "id", "key", "portrait", "issued_for", "secret_aspects", "used_stunts", "session_points",
    "ruined",
    "options", "skills", "stunts", "effects", "ratings", "qualities", "stress", "choices",
}  # fmt: skip


def holds_text(annotation):
    return annotation is str or any(map(holds_text, get_args(annotation)))


class Filler:
    """Builds a model with a word of its own in each text field that is not `given`."""

    def __init__(self):
        self.words = []

    def word(self, about):
        self.words.append(f"zz{len(self.words):02}{about[:8]}")
        return self.words[-1]

    def __call__(self, model, **given):
        for name, field in model.model_fields.items():
            if holds_text(field.annotation) and name not in NOT_TYPED | given.keys():
                assert field.annotation is str, f"Say how {model.__name__}.{name} is filled."
                given[name] = self.word(name)
        return model(**given)

    def aspects(self, *slots):
        return {slot: self.word("aspect") for slot in slots}


def squeezed(text):
    return "".join(text.lower().split())


def assert_shown(phrases, page, pdf):
    boxes = re.findall(r'<input[^>]* value="([^"]*)"', page.text)
    on_screen = squeezed(unescape(" ".join([strip_tags(page.text), *boxes])))
    on_paper = squeezed(pdf_text(pdf.content))

    assert phrases
    assert [each for each in phrases if squeezed(each) not in on_screen] == []
    assert [each for each in phrases if squeezed(each) not in on_paper] == []


def assert_on_an_agents_sheet(phrases, agent):
    desk = Desk(UserFactory(), agent)
    assert_shown(phrases, desk.get("sheet"), desk.get("pdf"))


def test_an_agents_words(db):
    fill = Filler()
    design = fill(
        Article, kind=Kind.DEVICE, slots=(Severity.MINOR,), aspects=(fill.word("aspect"),)
    )
    advance = fill(Fitted, id="aspect-1", key="aspect")
    agent = fill(
        Agent,
        aspects=fill.aspects("section", "past", "cover", "free-1"),
        stunts=(
            fill(TakenStunt, id="own", choice=""),
            fill(TakenStunt, id="virtuoso", key="virtuoso", name="", rule=""),
        ),
        kit=(
            fill(Item, id="own", design=design, advances=(advance,)),
            fill(
                Item, id="house", key="elsewhere", design=fill(Article, kind="sundry", aspects=())
            ),
            fill(Item, id="book", key="jet-pack"),
        ),
        condition=fill(
            Condition,
            consequences={"minor": fill(Consequence)},
            temporary_aspects=(fill(TemporaryAspect, id="now"),),
            wear={"own": fill(Wear, consequences={"slot-1": fill(Consequence)})},
        ),
    )

    assert_on_an_agents_sheet(fill.words, agent)


# What is entered in each of a design's boxes, and how it then reads.
DESIGNED = {
    "name": ("Hatpin", "Hatpin"),
    "summary": ("Opens doors", "Opens doors"),
    "cost": ("7", "Costs Far out"),
    "bonus": (11, "Bonus +11"),
    "use": ("when picking locks", "when picking locks"),
    "damage": (12, "Damage +12"),
    "speed": (13, "Speed +13"),
    "manoeuvre": (14, "Manoeuvre +14"),
    "armour": (15, "Armour 15"),
    "physical": (6, "Physical"),
    "system": (7, "System"),
    "quality": (6, "Quality Fab"),
    "attack": ("energy", "Harms with flame and rays"),
    "skill": ("pilot", "Used with Pilot"),
    "autofire": (True, "Autofire"),
    "area": (True, "Hits a zone"),
    "slots": ("extreme", "Extreme"),
    "aspects": ("Sharp as a tack", "Sharp as a tack"),
}


@pytest.mark.parametrize("kind", FIELDS_OF_KIND)
def test_every_box_of_a_design(db, kind):
    assert {*DESIGNED, "kind"} == DesignArticle.base_fields.keys()
    of_some_kinds = {name for names in FIELDS_OF_KIND.values() for name in names}
    boxes = DESIGNED.keys() - of_some_kinds | {*FIELDS_OF_KIND[kind]}
    form = DesignArticle({"kind": kind, **{name: DESIGNED[name][0] for name in boxes}})
    assert form.is_valid()
    item = Item(id="own", design=form.arguments()["design"], description="From Paris")

    assert_on_an_agents_sheet([DESIGNED[name][1] for name in boxes], Agent(kit=(item,)))


def test_every_decision_about_the_books_kit(db):
    fitted = [Fitted(id=key, key=key) for key, each in book_advances().items() if each.fitting]
    kit, phrases = [], []
    for key, article in book_articles().items():
        item = Item(id=key, key=key, advances=tuple(fitted) if key == "jet-pack" else ())
        answers = {}
        for decision in decisions(HeldItem(item, article)):
            menu = list(options_for(decision.fitting, BY_THE_BOOK)) or [f"zz{len(phrases):02}"]
            answers[decision.id] = menu[-len(phrases) % len(menu)]
            phrases.append(chosen_words(decision.fitting, answers[decision.id], BY_THE_BOOK))
        advances = tuple(each.but(choice=answers.pop(each.id)) for each in item.advances)
        if answers or advances:
            kit.append(item.but(choices=answers, advances=advances))

    assert_on_an_agents_sheet(phrases, Agent(kit=tuple(kit)))


def test_the_oppositions_words(table):
    control = table.control
    for model, given in [(Henchman, {}), (Goons, {}), (Hazard, {"kind": "trap"})]:
        fill = Filler()
        if model is not Hazard:
            own = fill(TakenStunt, id="own", choice="")
            given = {"aspects": fill.aspects("aspect-1"), "stunts": (own,)}
        opponent = enlist(table, fill(model, **given))
        page, pdf = (control.get(route, opponent) for route in ("opponent", "card_pdf"))
        assert_shown(fill.words, page, pdf)

    fill = Filler()
    organisation = fill(
        Organisation,
        arenas=(fill.word("arena"),),
        aspects=fill.aspects("aspect-1"),
        skills=(fill(SkillRating, id="arms", key="arms", bought=1),),
        holdings=(fill(Holding, id="lair"),),
        consequences={"minor": fill.word("harm")},
    )
    added = add(table, organisation)
    page, pdf = (control.get(route, added) for route in ("organisation", "organisation_pdf"))
    assert_shown(fill.words, page, pdf)


def test_a_missions_words(table):
    fill = Filler()
    clue = fill(Clue, id="", skill="art", scene="", handout="")
    scene = fill(PreparedScene, id="", handouts=())
    act = fill(Act, id="", stress=2, clues=(clue,), scenes=(scene,))
    mission = table.add_mission(fill(Mission, id="", acts=(act,), handouts=()))

    page, pdf = (table.control.get(route, mission) for route in ("plan", "mission_pdf"))
    assert_shown(fill.words, page, pdf)
