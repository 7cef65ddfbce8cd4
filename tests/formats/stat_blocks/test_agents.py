import re
from io import BytesIO

import pytest

from swing.formats.contents import Contents
from swing.formats.reading import LARGEST_TEXT, Unreadable
from swing.formats.stat_blocks.reading import read_stat_blocks
from swing.rules.house.house_rules import HouseRules
from tests.formats.stat_blocks.pastes import (
    INES,
    SKILLS,
    STUNTS,
    read,
    run_together,
    stunts_of,
    with_stunts,
    wrapped,
)
from tests.samples import codes


def test_a_block_in_the_books_layout_is_a_legal_agent():
    block = read(INES)
    agent = block.sheet

    assert (agent.name, agent.concept) == ("Ines Calloway", "Jewel thief on probation")
    assert (agent.section, agent.skills, stunts_of(agent)) == (10, SKILLS, STUNTS)
    assert agent.aspects["cover"] == "I value things in Mayfair."
    assert agent.aspects["free-1"] == "Light fingers, heavy conscience"
    assert (agent.stunts[2].choice, agent.stunts[3].rule) == ("Forgery", "Pay 1 FATE for a door.")
    assert [item.key or item.design.name for item in agent.kit] == ["knife", "Opera glasses"]
    assert agent.commissioned
    assert (codes(block.review.notes), block.not_understood) == (["consent"], ())


@pytest.mark.parametrize(
    "text",
    [
        INES.replace("\n", "\r\n\r\n"),
        INES.replace(" ", " \xa0").replace("\n", "\t\n  "),
        INES.replace("“", '"').replace("”", '"').replace("–", "--").replace("—", "-"),
        INES.replace("Burglary", "Bur-\nglary").replace("Composure", "Compo-\nsure"),
        INES.replace("Customer", "Cus\xad\ntomer").replace("fingers", "ﬁngers"),
        INES.replace("Stealth", "231\nThe Game\nStealth").replace("Gloves", "88\nGloves"),
        INES.replace("Refresh: 6", "Refresh: OOO OOO").replace("OOOOOOOO", "8"),
        INES.replace("Refresh: 6", "Refresh:\n231\n6").replace("Section 10", "Section\n10\n"),
        INES.replace("+6: Fab:", "Skills\nFab (+6):").replace("Acrobatic", "Stunts\nAcrobatic"),
        f"```\n{INES.replace('Concept:', '**Concept:**')}```",
        wrapped(INES, 34),
    ],
)
def test_the_marks_of_a_pdf_or_an_editor_change_nothing(text):
    assert read(text) == read(INES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_may_have_any_of_jsons_encodings(encoding):
    assert Contents(BytesIO(INES.encode(encoding))).text() == INES


@pytest.mark.parametrize(
    "text",
    [
        run_together(INES),
        run_together(INES.replace("Stealth", "231 The Game Stealth").replace("Cool", "232 Cool")),
        wrapped(run_together(INES), 50),
        wrapped(INES, 1),
        INES.replace("any\n", "any ").replace("\n", ""),
        *(re.sub(" [-–—] ", dash, INES) for dash in ("-", "- ", " \uff0d ")),
        INES.replace("+6: Fab:", "+6 – Fab –").replace("+4:", "4:").replace("Stress:", "Stress –"),
        INES.upper(),
        INES.lower(),
        run_together(INES).upper(),
    ],
)
def test_skills_and_stunts_survive_the_loss_of_lines_or_case(text):
    block = read(text)
    assert block.sheet.skills == SKILLS
    assert [name.lower() for name in stunts_of(block.sheet)] == [name.lower() for name in STUNTS]
    assert block.review.legal
    assert "misprint" not in codes(block.review.notes)


@pytest.mark.parametrize("lay_out", [str, run_together])
@pytest.mark.parametrize(
    ("text", "stunts"),
    [
        (
            "Luck\nBlack Widow\nHush\nEvening Gloves, knife.",
            ["luck", "ladykiller-black-widow", "hush"],
        ),
        (
            "Right Place, Right Time, Mr. Fix-It and Fast.",
            ["right-place-right-time", "mister-fix-it", "fast"],
        ),
        ("Luck – More.\nHush\nRespect x2", ["luck", "hush", "respect", "respect"]),
        ("Luck: More.\nHell Bent: +2 on horseback.", ["luck", "hell-bent"]),
        ("SCIENCE! – Marvels.\nContact – A friend. Skills: Art.", ["science", "contact"]),
        ("Hush – Works like Vanish – but softly. Luck helps.", ["hush"]),
        ("Hush – Stacks with\nDanger Sense and with\nLuck.", ["hush"]),
        ("Hush – Soft. Luck, Fast and Vanish do not stack.", ["hush"]),
        ("Hush – Soft. Guns – or Fists – spoil it. Aim is at −2.", ["hush"]),
        ("Hush – For 1 FATE: 2 shifts, or a Neat (+4) Guns roll.\nLuck – More.", ["hush", "luck"]),
        (
            "Drive Like Fury – Go.\nLuck of the Devil – Win.",
            ["Drive Like Fury", "Luck of the Devil"],
        ),
        (
            "Hush – Soft.\nBeginner’s Luck – Win.\nRules Lawyer – Argue.",
            ["hush", "Beginner’s Luck", "Rules Lawyer"],
        ),
        ("Hush – +1 to sneak\nLock Master – any wire", ["hush", "lock-master"]),
    ],
)
def test_stunts_are_told_from_mentions_of_them(text, stunts, lay_out):
    agent = read(lay_out(with_stunts(text))).sheet
    assert (stunts_of(agent), agent.skills) == (stunts, SKILLS)


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Virtuoso (Sitar)", "Sitar"),
        ("Virtuoso – One art (+2).", ""),
        ("Feel the Burn – An extra major consequence.", "Major"),
    ],
)
def test_a_choice_is_read_from_beside_the_stunt(text, choice):
    assert read(with_stunts(text)).sheet.stunts[0].choice == choice


def test_a_slip_is_put_right_with_a_note_and_an_unknown_name_is_a_problem():
    block = read(with_stunts("Lock Mastr, Side Door, Luck, Hush.").replace("Gun,", "Firearms,"))
    assert stunts_of(block.sheet) == ["lock-master", "Side Door", "luck", "hush"]
    assert codes(block.review.problems) == ["unknown_skill", "unknown_stunt"]
    assert "loose_name" in codes(block.review.notes)


@pytest.mark.parametrize(
    "skills",
    [
        "Skills: Burglary +6, Deceit +4, Stealth 4, Guns (+3), Resolve +3\n",
        "Skills: Burglary +6: Fab Deceit, Stealth +4: Neat Guns, Resolve +3: Solid\n",
    ],
)
def test_levels_may_follow_their_skills(skills):
    agent = read(INES[: INES.index("+6")] + skills + INES[INES.index("Acrobatic") :]).sheet
    assert (agent.skills, stunts_of(agent)) == (SKILLS, STUNTS)


def test_figures_that_the_rules_contradict_are_misprints():
    text = INES.replace("OOOOOOOO", "OOOOO").replace("Refresh: 6", "Refresh: 5")
    block = read(text.replace("Fab", "Groovy"))
    places = [note.place for note in block.review.notes if note.code == "misprint"]
    assert places == ["printed.skills", "printed.composure", "printed.refresh"]
    assert block.review.legal


def test_a_missing_aspect_is_a_problem_and_is_not_made_up():
    block = read(INES.replace("Gloves for every occasion\n", "").replace("is in the", "is\nin the"))
    assert codes(block.review.problems) == ["too_few_aspects"]


def test_what_was_not_used_is_reported():
    block = read(f"Personnel Files\nRead and burn.\n{INES}Turn over for more.")
    assert block.sheet == read(INES).sheet
    assert block.not_understood == ("Personnel Files", "Read and burn.", "Turn over for more.")


def test_the_house_rules_skills_and_stunts_are_known():
    rules = HouseRules(
        extra_skills=[{"name": "Haute Couture"}],
        extra_stunts=[{"name": "Back Stairs", "rule": "Out."}],
    )
    agent = read(INES.replace("Gun,", "haute couture,"), rules=rules).sheet
    assert agent.level(rules.extra_skills[0].key) == 3
    assert agent.stunts[3].key == rules.extra_stunts[0].key


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No stat block"),
        ("Name: Ines\nConcept: thief", "No stat block"),
        ('```json\n{"format": "swing-agent"}\n```', "looks like JSON"),
        (" " * (LARGEST_TEXT + 1), "2 MB"),
        (INES * 101, "more than 100 stat blocks"),
        (with_stunts("Luck, " * 31), "more than 30 stunts"),
        (with_stunts("Luck – " + "More. " * 7000), "40,000 characters"),
        (INES.replace("Gloves", "Hat\n" * 500), "500 lines"),
        ("\n" * 100_001, "100,000 lines"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_stat_blocks(text)
