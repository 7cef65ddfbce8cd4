"""The organisations and henchmen printed in the book, by their figures."""

import json

import pytest

from swing.formats.organisations import read_organisation
from swing.rules.agents.agent import TakenStunt
from swing.rules.catalogue.skills_and_stunts import book_skills
from swing.rules.mechanics.harm import Track
from swing.rules.opposition.minions import Henchman, notes_on
from swing.rules.organisations import figures
from tests.samples import DATA

WITH_HIGHER_ARENAS = "henchman 2"


def each_case_in(name):
    cases = json.loads((DATA / name).read_text(encoding="utf-8"))
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["case"])


@each_case_in("book-organisations.json")
def test_an_organisations_stress_points_and_verdict(case):
    file = {
        "format": "swing-organisation",
        "version": 1,
        "name": case["case"],
        "scale": case["scale"],
        "scope": case["scope"],
        "arenas": [f"Arena {number}" for number in range(case["arenas"])],
        "aspects": [f"Aspect {number}" for number in range(case["aspects"])],
        "skills": case["skills"],
        "holdings": [{"name": "Lair", **holding} for holding in case["holdings"]],
    }
    found = read_organisation(json.dumps(file).encode())

    stress = {track: figures.stress_track(found.organisation, track).value for track in Track}
    assert stress == case["printed"]
    assert found.organisation.points_spent == case["points_spent"]
    codes = [problem.code for problem in found.review.problems]
    assert codes == ([] if case["legal"] else ["too_many_points"])


@each_case_in("book-henchmen.json")
def test_a_henchmans_stress_fate_and_notes(case):
    printed = case["printed"]
    henchman = Henchman(
        quality=case["quality"],
        arenas=case["arenas"],
        skills=list(book_skills())[: printed["skills"]],
        stunts=[TakenStunt(id=f"own-{number}") for number in range(printed["stunts"])],
    )

    assert (henchman.stress, henchman.fate.value) == (printed["stress"], printed["fate"])
    higher = ["By the book, the arenas are at most 4, 3 and 2."]
    assert list(notes_on(henchman)) == (higher if case["case"] == WITH_HIGHER_ARENAS else [])
