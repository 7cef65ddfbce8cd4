import re

import pytest

from swing.reference.contents import CHAPTERS, reference_under
from swing.rules.catalogue.equipment import book_advances, book_articles, book_defences
from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules

BOOK = reference_under(BY_THE_BOOK)


def found(typed, reference=BOOK):
    return [entry.path for entry in reference.index.search(typed).entries]


def test_the_whole_catalogue_is_there():
    assert set(BOOK.entries("skills")) == set(book_skills())
    assert set(BOOK.entries("stunts")) == set(book_stunts())
    assert set(BOOK.entries("kit")) == set(book_articles())
    assert set(BOOK.entries("advances")) == {*book_advances(), *book_defences()}
    assert not BOOK.entries("house")


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_entry_has_an_address_of_its_own_and_links_that_lead_somewhere(chapter):
    written = list(CHAPTERS[chapter].write(BY_THE_BOOK))
    assert len(written) == len(BOOK.entries(chapter))
    for entry in written:
        assert re.fullmatch("[a-z0-9-]+", entry.key)
        assert entry.summary
        assert sum(map(len, BOOK.related(entry).values())) == len(entry.see)


def test_tables_are_worded_from_the_rules():
    assert BOOK["conflict/groups"].table.rows == (
        *(("2 to 3", "+1"), ("4 to 6", "+2")),
        *(("7 to 9", "+3"), ("10 or more", "+4")),
    )
    assert BOOK["conflict/consequences"].table.rows[1] == ("Major", "4", "3 days")
    assert BOOK["conflict/stress"].table.rows[3] == ("+5 or +6", "8")
    assert ("+0", "58%", "56%") in BOOK["dice/odds"].table.rows


def test_topics_follow_the_house_rules():
    rules = HouseRules(skill_points=25, social_stress_skill="rapport", stress_recovery="day")
    ours = reference_under(rules)

    assert "Spend 25 points" in ours["service/new-agents"].steps[2]
    assert "Rapport for social" in ours["conflict/stress"].summary
    assert ("Adds to", "Social stress") in ours["skills/rapport"].facts
    assert "one point a day" in ours["conflict/healing"].summary
    assert ours["house/settings"].table.rows[0] == ("Skill points", "25", "20")
    assert "scene ends" in BOOK["conflict/healing"].summary


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("acro", "stunts/acrobat"),
        ("CLEVER FACADE", "stunts/clever-facade"),
        ("attaché", "kit/attache-case"),
        ("machine gun", "kit/heavy-machinegun"),
        ("machine guns", "kit/heavy-machinegun"),
        ("handgun", "kit/hand-gun"),
        ("sleight of hand", "skills/sleight-of-hand"),
        ("im on top", "stunts/im-on-top-of-it"),
        ("mystic artifact", "stunts/mystic-artefact"),
        ("light armor", "kit/light-armour"),
        ("miniaturized", "advances/miniaturised"),
        ("maneuver", "conflict/actions"),
        ("the ladder", "dice/ladder"),
        ("fire", "hazards/fire"),
        ("how do I heal", "conflict/healing"),
        ("smoke grenades", "kit/smoke-grenade"),
        ("airlock", "hazards/breaking"),
        ("misprint", "rulings/derived-figures"),
    ],
)
def test_the_best_match_comes_first(typed, best):
    assert found(typed)[0] == best


def test_some_of_the_words_will_do_when_no_entry_has_them_all():
    assert BOOK.index.search("sword umbrella").has_only_some_words
    assert found("sword umbrella")[0] == "kit/sword"
    assert "advances/hidden" in found("sword umbrella")


def test_a_slip_is_mended_and_owned_up_to():
    result = BOOK.index.search("eletricity")
    assert (result.entries[0].path, result.instead) == ("hazards/electricity", "electricity")


@pytest.mark.parametrize("typed", ["zzzz", "???", "\0", "the qqqq zzzz"])
def test_nonsense_finds_nothing(typed):
    assert found(typed) == []
