"""The conditions that Fari and Fate Core Official's importer put on a file."""

import html
import json
import re
from datetime import UTC, datetime

import pytest

from swing.formats.fari import write_fari
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import BY_THE_BOOK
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
    social = values(file, "Stress")["Social (mental)"]
    assert [box["checked"] for box in social] == [True] * 2 + [False] * 3
    assert values(file, "Consequences")["Major"] == "Cracked rib"
    assert len(values(file, "Aspects")) == 9
    assert "Stunt: Virtuoso (Forgery)" in values(file, "Stunts")


def in_foundry(file):
    """What Fate Core Official's importer keeps. It shows all but the three texts as they are."""
    sections = sections_of(file)

    def text(label):
        blocks = (block for section in sections for block in section["blocks"])
        return next(block["value"] for block in blocks if block["label"].lower() == label)

    stunts = (each for each in sections if "stunt" in each["blocks"][0]["label"].lower())
    tracks = values(file, "Stress")
    return {
        "name": file["name"],
        "aspects": list(values(file, "Aspects").values()),
        "stunts": [block["label"] for section in stunts for block in section["blocks"]],
        "fleeting": [n for n in tracks if "mental" in n.lower() or "physical" in n.lower()],
        **{label: text(label) for label in ("description", "biography", "notes")},
    }


def test_foundry_gets_the_whole_agent():
    kit = ["Knife", {"item": "Camera", "name": "Q&A", "description": "In a hat"}]
    agent = ines(name="Salt & Pepper", concept="R&D < art", languages="Welsh", kit=kit, notes="Hm")
    actor = in_foundry(fari(agent))

    assert (actor["name"], actor["aspects"][0]) == ("Salt & Pepper", "R&D < art")
    assert len(actor["fleeting"]) == 3
    assert "Acquisitions<br>Languages: Welsh" in actor["description"]
    assert re.fullmatch("Kit:<br>• Knife.+<br>• Q&amp;A.+In a hat<br><br>Hm", actor["notes"])


def test_a_house_skill_is_never_taken_for_a_stunt():
    actor = in_foundry(fari(ines(skills={"Stunt Driving": 5, "Notes": 1}, stunts=["Acrobat"])))
    assert (actor["stunts"], actor["notes"]) == (["Stunt: Acrobat"], "")


@pytest.mark.parametrize("words", ["<img src=x> & co", "&amp; &copy 1967", "</b><!-- x"])
def test_a_players_words_stay_words(words):
    file = fari(ines(name=words, notes=f"{words}\nMore", stunts=[{"name": words, "rule": words}]))
    [(label, rule)] = values(file, "Stunts").items()

    assert not re.search("<(?!br>)[a-z/!]", json.dumps(file))
    assert in_foundry(file)["notes"] == f"{html.escape(words)}<br>More"
    assert html.unescape(rule) == words
    for line in (file["name"], label.removeprefix("Stunt: ")):
        assert html.unescape(line) == line
        assert line.replace("\N{WORD JOINER}", "") == words
