from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.eric import archetypes, fill_blanks, stock_hazards
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, Henchman, notes_on, with_quality
from swing.rules.opposition.opponent import read_sheet

seeds = st.integers().map(Random)
qualities = st.integers(1, 8)
blanks = st.one_of(
    qualities.map(lambda quality: with_quality(Henchman(), quality)),
    st.builds(Goons, quality=qualities, count=st.integers(1, 12)),
)
beginnings = st.fixed_dictionaries(
    {},
    optional={
        "name": st.just("Mine"),
        "equipment": st.just("A spoon"),
        "aspects": st.just({"aspect-3": "My own words"}),
        "skills": st.just(("pilot",)),
    },
)


@given(seeds, blanks, beginnings)
def test_eric_finishes_a_minion_and_keeps_what_is_there(random, blank, begun):
    draft = blank.but(**begun)
    done = fill_blanks(draft, BY_THE_BOOK, random)

    assert list(notes_on(done)) == []
    assert all([done.name, done.concept, done.equipment, done.skills])
    assert done.quality == draft.quality
    assert draft.name in ("", done.name)
    assert draft.equipment in ("", done.equipment)
    assert draft.aspects.items() <= done.aspects.items()
    assert set(draft.skills) <= set(done.skills)
    if isinstance(done, Henchman):
        assert len(done.aspects) == 2
        assert len(done.stunts) in (1, 2)
        assert done.fate.value >= 1
        assert not begun or done.arenas == draft.arenas
    else:
        assert (len(done.aspects), done.count) == (1, draft.count)
        assert not begun or done.arena == draft.arena
    assert read_sheet(done.model_dump(mode="json")) == done
    assert fill_blanks(done, BY_THE_BOOK, random) == done


def test_only_arenas_that_nobody_has_set_are_changed():
    def arenas(goons):
        return {fill_blanks(goons, BY_THE_BOOK, Random(seed)).arena for seed in range(30)}

    assert arenas(Goons()) == set(Arena)
    assert arenas(Goons(arena=Arena.MENTAL)) == {Arena.MENTAL}


def test_a_banned_stunt_gives_way_to_another():
    banned = tuple(key for each in archetypes("henchman") for key in each.stunts)
    done = fill_blanks(Henchman(), HouseRules(banned_stunts=banned), Random(1))
    assert done.stunts
    assert not any(taken.key in banned for taken in done.stunts)


def test_the_concept_steers_the_choice():
    done = fill_blanks(Henchman(concept="Her butler"), BY_THE_BOOK, Random(1))
    assert "salver" in done.equipment


@pytest.mark.parametrize("kind", ["henchman", "goons"])
def test_the_stock_of_minions_is_from_the_catalogue(kind):
    for archetype in archetypes(kind):
        assert set(archetype.skills) <= book_skills().keys()
        assert not any(book_stunts()[key].choice for key in archetype.stunts)
        assert kind == "goons" or sorted(archetype.arenas) == sorted(Arena)


@pytest.mark.parametrize("kind", hazard_kinds())
def test_each_stock_hazard_is_whole_and_is_found_by_its_name(kind):
    for stock in stock_hazards(kind):
        assert fill_blanks(Hazard(kind=kind, name=stock.name), BY_THE_BOOK, Random(1)) == stock
        assert stock.ratings.keys() >= stock.rules.ratings.keys() - {"damage"}
        assert set(stock.skills) <= book_skills().keys()
        assert card_for(stock, BY_THE_BOOK).concept


def test_a_hazard_keeps_what_is_there():
    draft = Hazard(kind="trap", ratings={"strength": 7}, effects=("plot",), detail="Mine")
    done = fill_blanks(draft, BY_THE_BOOK, Random(1))
    assert (done.rating("strength"), done.effects, done.detail) == (7, ("plot",), "Mine")
    assert done.name
    assert "stealth" in done.ratings
