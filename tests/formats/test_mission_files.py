import json
import re

import pytest

from swing.formats.missions import read_mission
from swing.formats.reading import Unreadable
from tests.samples import DATA, codes

SAMPLE = (DATA / "midnight-frequency.json").read_text(encoding="utf-8")


def read(**changes):
    return read_mission(json.dumps(json.loads(SAMPLE) | changes).encode())


def one_clue(**details):
    return {"acts": [{"name": "Docks", "clues": [{"name": "Safe", **details}]}]}


def test_the_sample_is_read_in_full():
    found = read(notes="MERIDIAN is behind it.", house_rules={"section_13": True})
    act = found.mission.acts[1]

    assert (found.players, found.rules.section_13) == (3, True)
    assert (found.review.problems, found.review.notes) == ((), ())
    assert found.mission.briefing.startswith("A pirate station")
    assert found.mission.notes == "MERIDIAN is behind it."
    assert (act.stress, act.shown, act.notes) == (4, True, "Fog all week.")
    assert [(c.id, c.stress, c.times, c.skill, c.difficulty) for c in act.clues] == [
        ("2-1", 2, 1, "burglary", 3),
        ("2-2", 2, 1, "", 0),
        ("2-3", 1, 3, "", 0),
    ]
    assert act.clues[0].learned.startswith("Someone pays")
    assert act.clues[1].notes == "It stopped at midnight."


def test_an_untidy_file_reads_the_same():
    untidy = SAMPLE.replace('"stress": 2', '" Stress": "2"').replace("Burglary", " BURGLARY")
    untidy = untidy.replace('"Climax"', '"Climax", "stress": null')
    assert read_mission(untidy.encode("utf-16")) == read()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"name": " "}, "no_name"),
        ({"acts": []}, "no_acts"),
        ({"acts": [{"name": "Docks", "stress": 3}]}, "unfillable_track"),
        (one_clue(stress=4), "clue_stress"),
        (one_clue(stress=0), "clue_stress"),
        (one_clue(skill="Burglery"), "unknown_skill"),
    ],
)
def test_broken_rules_are_problems(changes, code):
    assert codes(read(**changes).review.problems) == [code]


def test_what_would_be_ignored_gets_a_note():
    assert codes(read(**one_clue(difficulty=3)).review.notes) == ["no_skill"]
    assert codes(read(**one_clue(worth=2)).review.notes) == ["unknown_key"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "swing-agent"}, "should be “swing-mission”"),
        ({"version": 2}, "newer"),
        ({"players": 0}, "“players”"),
        ({"acts": [{}]}, "“acts.1.name” is missing"),
        ({"acts": [{"name": "Docks", "stress": 31}]}, "“acts.1.stress”"),
        ({"acts": [{"name": "Docks"}] * 31}, "more than 30 acts"),
        ({"acts": [{"name": "Docks", "clues": [{"name": "Safe"}] * 101}] * 2}, "200 clues"),
        (one_clue(name=""), "“acts.1.clues.1.name” is blank"),
        (one_clue(stress="OO"), "should be a whole number"),
        (one_clue(times=10), "“acts.1.clues.1.times”"),
    ],
)
def test_an_unreadable_file_names_the_cause(changes, cause):
    with pytest.raises(Unreadable, match=re.escape(cause)):
        read(**changes)
