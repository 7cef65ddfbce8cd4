"""A mission as one Markdown note, with no database."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swing.formats.mission_notes.reading import is_a_missions_note, read_mission_note
from swing.formats.mission_notes.writing import MissionNote
from swing.formats.reading import Unreadable
from swing.prose.secrets import closed, without_secrets
from swing.reference.audit import Verdict, audit
from swing.reference.files import open_file
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots.clue_lines import read_clue_lines
from swing.rules.plots.plot import Act, Clue, Mission, PreparedScene
from tests.story import LISBON


def read(note):
    return read_mission_note(note, BY_THE_BOOK)


def prose_lines(found):
    return [note.message for note in found.review.notes if note.code == "not_understood"]


def written(mission, handouts=()):
    texts = {str(number): each.text for number, each in enumerate(handouts, start=1)}
    return MissionNote(mission, BY_THE_BOOK, texts, {}, "").whole


def test_each_part_of_a_note_finds_its_place():
    found = read(LISBON)
    mission = found.mission
    (investigation, climax), [handout] = mission.acts, found.handouts

    assert (mission.name, mission.notes) == ("The Lisbon Double", "The tailor is the mole.")
    assert mission.briefing == "Go to Lisbon, and count the suits."
    assert (investigation.stress, investigation.shown, investigation.available) == (4, True, 5)
    assert investigation.scenes[0] == PreparedScene(
        id="1-1",
        name="Warehouse 9",
        text="> [!read] The lamp over the door is out.",
        place="[[The docks]]",
        aspects="Stacked sardine crates; A rotten gantry (hidden)",
        zones="quay, floor, gantry",
        cast="[[Mr Ripple]]",
        handouts=("1",),
    )
    ledger = investigation.clues[0]
    assert (ledger.skill, ledger.difficulty, ledger.scene, ledger.handout) == (
        "burglary",
        2,
        "1-1",
        "1",
    )
    assert (ledger.learned, handout.text) == ("Two suits were delivered.", "Two suits, one size.")
    assert climax == Act(id="2", name="Climax")
    assert not prose_lines(found)


@pytest.mark.parametrize(
    "retype",
    [
        lambda note: "\ufeff" + note.replace("\n", "\r\n"),
        lambda note: note.replace("\n", "  \n").replace("---  ", "---"),
        lambda note: "\n" + "".join(f"    {line}\n" for line in note.splitlines()),
        lambda note: note.replace("Place:", "**Place:**").replace("Zones:", "**Zones**:"),
        lambda note: note.replace("Cast:", "cast::").replace("Plot stress: 4", "Plot Stress: OOOO"),
        lambda note: note.replace("\n- ", "\n\n* ").replace("\n  ", "\n\t- "),
        lambda note: note.replace("\n  They", "\nThey").replace("type: mission", 'Type: "Mission"'),
        lambda note: note.replace("[!read]\n> Go", "[!read] Go").replace("Climax", "Climax ##"),
        lambda note: note.replace("+2\n  They", "+2 – They"),
    ],
)
def test_a_note_reads_the_same_as_people_really_type_it(retype):
    assert is_a_missions_note(retype(LISBON))
    assert read(retype(LISBON)).mission == read(LISBON).mission


def test_a_line_that_is_not_understood_stays_as_prose_and_is_named():
    odd = ["Plot stress: lots", "Weather: foggy", "- The safe: OOOO", "  They learn: Nothing."]
    note = "---\ntype: mission\n---\n# A\n## B\n{}\n{}\nClues:\n{}\n{}\n- Fine: O".format(*odd)
    found = read(note)
    [act] = found.mission.acts

    assert act.notes.splitlines() == odd
    assert [clue.name for clue in act.clues] == ["Fine"]
    assert [each.partition(":")[0] for each in prose_lines(found)] == [
        f"Line {number} stays as prose" for number in (6, 7, 9)
    ]


def test_no_secret_reaches_what_the_players_will_read():
    note = """---\ntype: mission\nvillain: ZZ\n---\n# Tide %%ZZ%%
> [!read] Go. %%ZZ%%
ZZ, on a line that lost its mark.

%%
> [!read] ZZ
## ZZ
%%
## One <!-- ZZ -->
### [[ZZ|A cellar]]
Clues:
- [[ZZ|A key]] %%ZZ%%: O
  ZZ, with no key before it.
  They learn: It is brass. %%ZZ%%
"""
    mission = read(note).mission
    [act] = mission.acts
    told = [mission.name, mission.briefing, act.name, act.scenes[0].name]
    told += [act.clues[0].name, act.clues[0].learned]

    assert list(map(without_secrets, told)) == [
        "Tide",
        "Go.",
        "One",
        "A cellar",
        "A key",
        "It is brass.",
    ]
    assert mission.notes.count("ZZ") == 5
    assert act.clues[0].notes.count("ZZ") == 2


def test_a_note_that_cannot_be_a_mission_says_why():
    with pytest.raises(Unreadable, match="more than 30 acts"):
        read(LISBON + "## Again\n" * 30)
    with pytest.raises(Unreadable, match="front matter"):
        read(LISBON.replace("mission\n", "mission\ntags: [a\n", 1))
    assert [each.code for each in read("# Only a title").review.problems] == ["no_acts"]


def test_the_commands_read_a_note(tmp_path):
    path = tmp_path / "lisbon.md"
    path.write_text(LISBON, encoding="utf-16")
    report = audit(str(path))

    assert report.verdict is Verdict.LEGAL
    assert json.loads(json.dumps(report.data["acts"]))[0] == {
        "name": "Investigation",
        "stress": 4,
        "available": 5,
        "scenes": ["Warehouse 9", "The hotel safe"],
    }
    assert [each.title for each in open_file(str(path))] == ["The Lisbon Double"]


_AWKWARD = [
    *(
        "Plain words.",
        "",
        "# One",
        "## Two",
        "### Three",
        "#### Four",
        " ## Spaced",
        "```",
        "- a list",
    ),
    *("Place: Lisbon", "Clues:", "Cast: all", "They learn: more", "Notes: less", "Plot stress: 3"),
    *("> [!read] Aloud", "> [!handout] Paper", "> [!secret] Hush", "%%", "%%a%%", "<!--", "  in"),
]
texts = st.lists(st.sampled_from(_AWKWARD), max_size=5).map(lambda lines: "\n".join(lines).strip())
names = st.sampled_from(
    ["A key", "Room 10: 3", "OO", "They learn: it", "1. First", "A (Guns)", "C#"]
)
clues = st.builds(
    Clue,
    id=st.just(""),
    name=names,
    stress=st.integers(1, 3),
    times=st.integers(1, 3),
    skill=st.just("guns"),
    difficulty=st.integers(-3, 16),
    learned=texts,
    notes=texts,
)


def as_it_reads(text):
    """Writing closes what was left open, and reading drops a repeated empty line."""
    lines = [line for line in closed(text).split("\n") if line.strip()]
    return [line for line in lines if line != "```"]


@settings(max_examples=150, derandomize=True)
@given(briefing=texts, notes=texts, acts_notes=texts, scenes_text=texts, clue=clues, name=names)
def test_whatever_is_written_reads_back(briefing, notes, acts_notes, scenes_text, clue, name):
    scene = PreparedScene(id="1", name=name, text=scenes_text, aspects="A; B (hidden)\nC")
    acts = (Act(id="1", name=name, stress=2, notes=acts_notes, clues=(clue,), scenes=(scene,)),)
    mission = Mission(
        id="", name=name, briefing=briefing, notes=notes, acts=(*acts, Act(id="", name="End"))
    )

    back = read(written(mission)).mission
    [act, last], [clue_back], [scene_back] = back.acts, back.acts[0].clues, back.acts[0].scenes

    assert (back.name, act.name, scene_back.name, last.name) == (name, name, name, "End")
    assert clue_back.but(id="", learned="", notes="") == clue.but(learned="", notes="")
    assert scene_back.aspects == scene.aspects
    pairs = [(back.briefing, briefing), (back.notes, notes), (act.notes, acts_notes)]
    pairs += [(scene_back.text, scenes_text), (clue_back.learned, clue.learned)]
    for read_back, typed in [*pairs, (clue_back.notes, clue.notes)]:
        assert as_it_reads(read_back) == as_it_reads(typed)


def test_a_note_is_written_as_it_was_typed():
    found = read(LISBON)
    assert written(found.mission, found.handouts) == LISBON


@pytest.mark.parametrize(
    "typed",
    [
        "The safe: OO Burglary +3\n  They learn: Two suits,\n  in one size.\nA tail",
        "- The safe: OO Burglary +3\n  - **They learn:** Two suits,\n    in one size.\n- A tail",
        "The safe: OO Burglary +3 – they learn: Two suits,\n\tin one size.\n\nA tail",
    ],
)
def test_what_they_learn_can_be_pasted_with_its_clue(typed):
    clues = read_clue_lines(typed, BY_THE_BOOK)
    assert [(clue.name, clue.difficulty, clue.learned) for clue in clues] == [
        ("The safe", 3, "Two suits,\nin one size."),
        ("A tail", 0, ""),
    ]
    with pytest.raises(Refusal, match="Line 1: Put the clue before"):
        read_clue_lines("They learn: too soon", BY_THE_BOOK)


def test_a_bullet_beside_what_they_learn_is_for_control():
    bullets = "  - They learn: Two suits were delivered.\n  - It is under the till"
    note = LISBON.replace("  They learn: Two suits were delivered.", bullets)
    ledger = read(note).mission.acts[0].clues[0]
    assert (ledger.learned, ledger.notes) == ("Two suits were delivered.", "- It is under the till")


def test_aspects_that_are_parted_by_commas_are_pointed_out():
    [remark] = read(LISBON.replace("crates;", "crates,")).review.notes[:1]
    assert "has a comma, which does not part aspects" in remark.message
