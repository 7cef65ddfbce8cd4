import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.formats.organisations import organisation_file_data, read_organisation
from swing.formats.reading import Unreadable
from swing.formats.starter import swing_itself
from swing.formats.writing import as_json
from swing.paths import FIXTURES
from swing.rules.organisations.eric import invent
from swing.rules.organisations.review import review
from tests.samples import DATA

SAMPLE = (DATA / "lamplighters.json").read_text(encoding="utf-8")
AT_WAR = {
    "concept": "Gas men with a grievance",
    "notes": "Two lines,\nat least.",
    "may_go_over_budget": True,
    "skills": [
        {"name": "Fringe", "label": "Ghosts (minor)", "level": 9, "lost": 2},
        {"name": "Trade", "level": 0, "won": 1},
        {"name": "Knitting", "level": 1},
    ],
    "holdings": [
        {"name": "Crypt", "size": 1, "qualities": ["Ancient"], "aspect": "Damp", "destroyed": True}
    ],
    "condition": {"stress": {"social": 2}, "consequences": {"major": "Meters read"}},
}


def read(**changes):
    return read_organisation(json.dumps(json.loads(SAMPLE) | changes).encode())


def one_skill(**details):
    return {"skills": [{"name": "Sway", "level": 1, **details}]}


def one_holding(**details):
    return {"holdings": [{"name": "Shed", **details}]}


def test_the_sample_is_read_in_full():
    found = read()
    organisation = found.organisation

    assert (found.review.problems, found.review.notes) == ((), ())
    assert (organisation.name, organisation.scale, organisation.scope) == ("The Lamplighters", 2, 3)
    assert [(each.name, each.level) for each in organisation.skills] == [
        ("Sway", 2),
        ("Arms (Ground)", 1),
        ("SCIENCE!", 2),
    ]
    assert organisation.holdings[0].description == "Warehouse or mansion · Fortified"


def test_an_untidy_file_reads_the_same():
    untidy = SAMPLE.replace("SCIENCE!", " science").replace("Fortified", "FORTIFIED")
    untidy = untidy.replace('"Arms", "label": "Ground"', '"arms( Ground )"')
    untidy = untidy.replace('"level": 2', '"Level ": "2"').replace('"Gasworks"', '"Gasworks", ""')
    assert read_organisation(untidy.encode("utf-16")) == read()


def test_skills_may_be_an_object():
    assert read(skills={"Sway": 2, "Arms (Ground)": 1, "science!": 2, "Trade": 0}) == read()


@pytest.mark.parametrize("changes", [{}, AT_WAR])
def test_writing_gives_back_what_was_read(changes):
    written = as_json(organisation_file_data(read(**changes).organisation))
    assert json.loads(written) == json.loads(SAMPLE) | changes


@given(st.integers().map(Random))
def test_reading_gives_back_what_was_written(random):
    organisation = invent(random)
    holdings = (
        each.but(id=f"holding-{n}") for n, each in enumerate(organisation.holdings, start=1)
    )
    read_back = read_organisation(
        as_json(organisation_file_data(organisation)).encode()
    ).organisation
    assert read_back == organisation.but(holdings=tuple(holdings))


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"name": " "}, "no_name"),
        ({"scope": 0}, "scope"),
        ({"aspects": ["Same", "same!"]}, "repeated_aspect"),
        ({"arenas": ["Radio", "RADIO"]}, "repeated_arena"),
        ({"skills": {"Sway": 6}}, "too_many_points"),
        ({"skills": {"Sway": 6}, "may_go_over_budget": True}, "too_many_points"),
        ({"skills": {"Sway": 1, "sway ": 0}}, "repeated_skill"),
        ({"skills": {"Arms (Sea)": 1, "Arms (sea)": 1}}, "repeated_skill"),
        (one_skill(name="Swey"), "unknown_skill"),
        (one_skill(label="Gentle"), "skill_label"),
        (one_skill(level=-1), "skill_level"),
        (one_skill(lost=2), "levels_lost"),
        (one_holding(size=-1), "holding_size"),
        (one_holding(qualities=["Draughty"]), "unknown_quality"),
        (one_holding(qualities=["Hidden", "hidden"]), "repeated_quality"),
    ],
)
def test_a_broken_rule_is_a_problem(changes, code):
    assert [problem.code for problem in read(**changes).review.problems] == [code]


def test_misprints_and_unknown_keys_are_notes():
    printed = {"physical": 6, "composure": 6}
    found = read(printed=printed, condition={"consequences": {"mild": "Sooty"}})
    assert found.review.legal
    assert [(note.code, note.place) for note in found.review.notes] == [
        ("misprint", "printed.composure"),
        ("unknown_key", "condition.consequences.mild"),
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "swing-agent"}, "should be “swing-organisation”"),
        ({"version": 2}, "newer SWING HQ"),
        ({"scale": None}, "“scale” is missing"),
        ({"scope": "wide"}, "“scope” should be a whole number"),
        ({"arenas": "Radio"}, "“arenas” should be a list"),
        ({"skills": {"Sway": True}}, "“skills.Sway” should be a whole number"),
        ({"skills": [{"name": "Sway", "level": 1}] * 101}, "“skills” has more than 100 items"),
        (one_skill(level=None), "“skills.1.level” is missing"),
        (one_skill(name="Arms (Sea)", label="Air"), "also has the label “Air”"),
        (one_holding(name=" "), "“holdings.1.name” is blank"),
        ({"condition": {"consequences": {"minor": "A", "Minor": "B"}}}, "given twice"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(changes, cause):
    with pytest.raises(Unreadable, match=re.escape(cause)):
        read(**changes)


def test_swing_itself_is_legal_with_no_points_over():
    found = review(swing_itself())
    assert (found.problems, found.notes) == ((), ())


@pytest.mark.parametrize("name", ["frobisher-neve", "horologists", "board"])
def test_the_demos_organisations_are_legal_with_no_points_over(name):
    found = read_organisation((FIXTURES / "demo" / "organisations" / f"{name}.json").read_bytes())
    assert (found.review.problems, found.review.notes) == ((), ())
