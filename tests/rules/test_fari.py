"""The conditions that Fari and Fate Core Official's importer put on a file."""

import json
from datetime import UTC, datetime

import pytest

from swing.rules.agent import Agent
from swing.rules.files.fari import write_fari
from swing.rules.house_rules import BY_THE_BOOK
from tests.samples import ines

NOW = datetime(2001, 9, 9, 1, 46, 40, tzinfo=UTC)
AWKWARD = ines(
    stunts=["Respect", "Respect", {"name": "Respect 2", "rule": "More."}]
    + [{"name": "Feel the Burn", "choice": "Minor"}] * 2
    + ["Super Speed"],
    kit=[{"item": "Knife", "name": "Stunt knife"}],
    condition={"temporary_aspects": ["Wet"]},
)


def fari(agent):
    return json.loads(write_fari(agent, BY_THE_BOOK, NOW))


def sections_of(file):
    rows = [row for page in file["pages"] for row in page["rows"]]
    return [each for row in rows for column in row["columns"] for each in column["sections"]]


def values(file, label):
    (section,) = (each for each in sections_of(file) if each["label"] == label)
    return {block["label"]: block["value"] for block in section["blocks"]}


@pytest.mark.parametrize("agent", [ines(), AWKWARD, Agent(), Agent(villain=True)])
def test_both_programs_accept_it(agent):
    file = fari(agent)
    sections = sections_of(file)
    blocks = [block for section in sections for block in section["blocks"]]
    labels = [section["label"].lower() for section in sections]

    assert (file["fariType"], file["version"], file["lastUpdated"]) == ("character", 6, 10**9)
    assert file["name"]
    assert "id" not in file
    ids = [part["id"] for part in (*file["pages"], *sections, *blocks)]
    assert len(set(ids)) == len(ids)
    assert all(block["label"] and "commands" not in block["meta"] for block in blocks)

    assert "aspects" in labels
    assert "Fate Points" in values(file, "Fate Points")
    assert sum("stress" in label for label in labels) == 1
    assert sum("consequences" in label or "conditions" in label for label in labels) == 1
    for section in sections:
        first = section["blocks"][0]
        assert len(values(file, section["label"])) == len(section["blocks"])
        assert ("stunt" in first["label"].lower()) == (section["label"] == "Stunts")
        assert (first["type"] == "Skill") == (section["label"] == "Skills")


def test_it_carries_the_figures_and_the_harm():
    harm = {"fate": 2, "stress": {"social": 2}, "consequences": {"major": "Cracked rib"}}
    file = fari(ines(condition=harm))
    (counter,) = next(n["blocks"] for n in sections_of(file) if n["label"] == "Fate Points")

    assert values(file, "Skills")["Burglary"] == "5"
    assert (counter["value"], counter["meta"]["max"]) == ("2", "6")
    assert [box["checked"] for box in values(file, "Stress")["Social"]] == [True] * 2 + [False] * 3
    assert values(file, "Consequences")["Major"] == "Cracked rib"
    assert len(values(file, "Aspects")) == 9
    assert "Stunt: Virtuoso (Forgery)" in values(file, "Stunts")


def test_a_players_words_stay_words():
    words = "<img src=x> & co"
    file = fari(ines(name=words, notes=f"{words}\nMore", stunts=[{"name": words, "rule": words}]))

    assert "<img" not in json.dumps(file)
    assert values(file, "Details")["Notes"] == "&lt;img src=x&gt; &amp; co<br>More"
