import json

import pytest

from swing.rules.agents.inspiration import archetypes, aspect_examples
from swing.rules.agents.stunt_search import search_stunts, stunts_that_fit
from swing.rules.basics.text import fold
from swing.rules.catalogue.effects import ExtraSlot
from swing.rules.catalogue.sections import book_sections
from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Severity
from tests.samples import DATA, ines, ines_file, read

PRINTED_STUNTS = json.loads((DATA / "book-stunts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("level", "rung"),
    [
        (0, "Yawn +0"),
        (5, "Groovy +5"),
        (-3, "Bummer −3"),
        (11, "Out of Sight +11"),
        (-5, "Bummer −5"),
    ],
)
def test_the_ladder_names_every_level(level, rung):
    assert ladder.rung(level) == rung


def test_the_catalogue_is_complete():
    assert len(book_stunts()) == len(PRINTED_STUNTS) == 189
    assert sum(not skill.needs_stunt for skill in book_skills().values()) == 30
    assert list(book_sections()) == list(range(1, 14))


def test_each_stunt_has_the_books_flags():
    ours = {
        fold(stunt.name): (stunt.superhuman, stunt.repeatable, stunt.fate_cost != "none")
        for stunt in book_stunts().values()
    }
    assert ours == {
        fold(stunt["name"]): (stunt["superhuman"], stunt["repeatable"], stunt["costs_fate"])
        for stunt in PRINTED_STUNTS
    }


def test_each_of_the_books_spellings_finds_its_stunt():
    for stunt in PRINTED_STUNTS:
        spellings = [stunt["name"].upper(), *stunt["other_spellings"]]
        taken = read(ines_file(stunts=spellings)).agent.stunts
        assert {fold(book_stunts()[each.key].name) for each in taken} == {fold(stunt["name"])}


def test_every_skill_that_the_data_names_exists():
    named = {skill for section in book_sections().values() for skill in section.skills}
    named |= {skill for archetype in archetypes() for skill in archetype.skills}
    for stunt in book_stunts().values():
        named |= set(stunt.skills)
        for effect in stunt.effects:
            for field in ("skills", "use", "instead_of"):
                named |= set(getattr(effect, field, ()))
            named.add(getattr(effect, "skill", None) or "guns")
    assert named == set(book_skills())


def test_archetypes_use_ordinary_stunts_and_cover_every_section():
    open_sections = set(book_sections()) - {11}
    assert {archetype.section for archetype in archetypes()} == {None, *open_sections}
    assert set(aspect_examples().section) == open_sections
    keys = {key for archetype in archetypes() for key in archetype.stunts}
    assert not [key for key in keys if book_stunts()[key].superhuman]


def test_a_stunt_that_adds_a_slot_asks_for_its_severity():
    choices = [stunt.choice for stunt in book_stunts().values() if stunt.effects_of(ExtraSlot)]
    assert len(choices) == 3
    for choice in choices:
        assert choice.closed
        assert [option.lower() for option in choice.options] == list(Severity)


def names(stunts):
    return [stunt.name for stunt in stunts]


def test_search_puts_names_before_effects():
    found = names(search_stunts(BY_THE_BOOK, "climb"))
    assert "Human Spider" in found
    assert names(search_stunts(BY_THE_BOOK, "FACADE")) == ["Clever Façade"]
    assert names(search_stunts(BY_THE_BOOK, "lock"))[0] == "Lock Master"


def test_search_matches_the_starts_of_words():
    assert "Rain of Fire" not in names(search_stunts(BY_THE_BOOK, "lock"))
    assert names(search_stunts(BY_THE_BOOK, "lady killer")) == ["Ladykiller/Black Widow"]


def test_search_filters_by_skill():
    found = names(search_stunts(BY_THE_BOOK, skill="pilot"))
    assert "Flying Ace" in found
    assert "Brawler" not in found


def test_the_stunts_that_fit_start_from_the_best_skill_and_leave_out_those_taken():
    fits = stunts_that_fit(ines(), BY_THE_BOOK)
    assert (fits[0].skill.name, fits[0].level) == ("Burglary", 5)
    assert len({fit.skill.key for fit in fits[:4]}) == 4
    assert "Lock Master" not in names(fit.stunt for fit in fits)
    assert not any(fit.stunt.superhuman for fit in fits)
