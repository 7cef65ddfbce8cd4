"""The agents printed in the book, by their figures."""

import json

import pytest

from swing.rules.agents import figures
from swing.rules.mechanics.harm import Track
from tests.samples import DATA, ines_file, read

CASES = json.loads((DATA / "book-agents.json").read_text(encoding="utf-8"))
SPECIALISTS = 9


def file_for(case):
    free = [f"Aspect {number}" for number in range(case["aspects"] - 3)]
    own = [{"name": f"Own {n}", "rule": "Something new."} for n in range(case["own_stunts"])]
    # Two of them are printed with no section, and the case does not count that against them.
    section = case["section"] or SPECIALISTS
    return ines_file(
        section=section,
        cover_section=12 if section == 11 else None,
        aspects={"section": "One", "past": "Two", "cover": "Three", "free": free},
        skills=case["skills"],
        stunts=case["stunts"] + own,
        printed=case["printed"],
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_the_rules_give_the_expected_figures_and_verdict(case):
    found = read(file_for(case))

    assert case["by_the_rules"] == {
        "skill_points": found.agent.skill_points,
        "refresh": figures.refresh(found.agent).value,
        **{track: figures.stress_track(found.agent, track, found.rules).value for track in Track},
    }
    assert found.review.legal == case["legal"]
    assert len(found.review.problems) == case["faults"]
    misprints = [note.place for note in found.review.notes if note.code == "misprint"]
    assert misprints == [f"printed.{figure}" for figure in case["misprinted"]]
