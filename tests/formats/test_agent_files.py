import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.formats.agents import read_agent
from swing.formats.reading import Unreadable
from swing.rules.agents.agent import Agent
from swing.rules.condition import play
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics.harm import Track
from tests.samples import codes, ines, ines_file, read, write_agent


def read_back(agent, rules=BY_THE_BOOK):
    return read_agent(write_agent(agent, rules).encode())


@given(st.integers().map(Random), st.booleans())
def test_an_agent_survives_its_file(random, commissioned):
    agent = fill_blanks(Agent(), BY_THE_BOOK, random).but(commissioned=commissioned)
    assert read_back(agent).agent == agent


def test_a_blank_draft_survives_its_file():
    assert read_back(Agent()).agent == Agent()


def test_harm_and_house_rules_survive_the_file():
    rules = HouseRules(stunt_count=2)
    agent = ines(stunts=[{"name": "Feel the Burn", "choice": "Minor"}] * 2, notes="Ωμέγα\n<b>")
    agent = play.set_fate(play.mark_stress(agent, Track.SOCIAL, 2, rules), 0)
    agent = play.write_consequence(agent, "feel-the-burn-2", "Singed", rules)
    agent = play.add_temporary_aspect(agent, "Soaked")

    found = read_back(agent, rules)

    assert (found.agent, found.rules) == (agent, rules)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('"name"', '" Name "').replace('"skills"', '"SKILLS"').encode(),
        lambda text: text.replace('"Burglary": 5', '" burglary ": "5"').encode(),
        lambda text: text.replace('"section": 10', '"section": 10.0').encode(),
        lambda text: text.replace("Lock Master", "LOCK-MASTER").encode(),
        lambda text: text.replace("Ines Calloway", " Ines\u00a0 Calloway ").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(save):
    assert read_agent(save(json.dumps(ines_file(), indent=2))) == read(ines_file())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": "x" * 201}, "“name” has 201 characters, and the limit is 200."),
        ({"name": "a\0b"}, "“name” has an unprintable character (NUL) at position 2."),
        ({"name": "\ud800"}, "“name” has an unprintable character"),
        ({"name": 7}, "“name” should be text, in quotes."),
        ({"notes": "x" * 50_001}, "“notes” has 50,001 characters, and the limit is 50,000."),
        ({"section": "ten"}, "“section” should be a whole number."),
        ({"skills": ["Guns"]}, "“skills” should be an object"),
        ({"skills": {"Guns": True}}, "“skills.Guns” should be a whole number."),
        ({"skills": {"Guns": 2.5}}, "“skills.Guns” should be a whole number."),
        ({"skills": {"Guns": 1, "gun": 2}}, "“guns” is given twice."),
        ({"stunts": ["Luck", 4]}, "“stunts.2” should be a stunt’s name"),
        ({"stunts": [{"rule": "Nameless"}]}, "“stunts.1.name” is missing."),
        ({"stunts": ["Luck"] * 101}, "“stunts” has more than 100 items."),
        ({"aspects": {"free": "One"}}, "“aspects.free” should be a list"),
        ({"condition": {"consequences": {"huge": "Ow"}}}, "“condition.consequences.huge” is none"),
        ({"house_rules": {"stunt_count": 12}}, "“house_rules.stunt_count” should be less"),
        ({"format": "fari"}, "“format” should be “swing-agent”, not “fari”."),
        ({"version": 2}, "from a newer SWING HQ"),
        ({"version": None}, "“version” is missing."),
    ],
)
def test_a_bad_field_is_named(changes, cause):
    with pytest.raises(Unreadable) as error:
        read(ines_file(**changes))
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{\n"name": "A",\n}', "not valid JSON at line"),
        (b"[]", "The file should be an object"),
        (b'{"name": "Ren\xe9"}', "not UTF-8"),
        (b'{"name": "A", "name": "B"}', "“name” is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"section": ' + b"9" * 5000 + b"}", "thousands of digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gives_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_agent(content)


def test_a_misspelt_key_is_pointed_out():
    notes = read(
        ines_file(backgruond="Lost?", stunts=[{"name": "Luck", "choise": "?"}])
    ).review.notes
    assert codes(notes) == ["unknown_key", "unknown_key"]
    assert [note.place for note in notes] == ["backgruond", "stunts.choise"]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@given(st.sampled_from([*ines_file(), "condition", "house_rules", "printed"]), json_values)
def test_any_value_anywhere_is_read_or_explained(key, value):
    try:
        outcome = write_agent(read(ines_file(**{key: value})).agent, BY_THE_BOOK)
    except Unreadable as error:
        outcome = str(error)
    assert "swing-agent" in outcome or "“" in outcome
