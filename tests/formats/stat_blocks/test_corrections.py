"""A person overrules the guesses, by cutting lines and giving them roles."""

import pytest

from swing.formats.stat_blocks.lines import Corrections, Role
from swing.formats.stat_blocks.reading import read_stat_blocks
from swing.formats.stat_blocks.tidying import tidy
from tests.formats.stat_blocks.chapter import chapter
from tests.formats.stat_blocks.pastes import (
    INES,
    corrected,
    corrections_to,
    lines_of,
    notes_of,
    read,
    run_together,
    stunts_of,
    with_stunts,
)
from tests.samples import codes

FREE = INES.splitlines()[6:11]


def test_every_word_of_a_paste_is_in_one_line():
    text, _ = chapter(seed=5, width=50)
    words = " ".join(line.text for line in lines_of(text)).split()
    assert sorted(words) == sorted(" ".join(tidy(text)).split())


def test_aspects_that_run_together_are_kept_until_they_are_split():
    text = run_together(INES)
    block = read(text)
    assert " ".join(FREE) in block.sheet.notes
    assert notes_of(block, "unsplit_aspects")
    assert block.review.legal
    assert not block.sheet.commissioned

    assert corrected(text, cuts=FREE[1:]) == read(INES)
    assert codes(corrected(text, cuts=FREE[2:]).review.problems) == ["too_few_aspects"]


def test_a_cover_with_no_quotes_is_the_first_of_the_split():
    text = run_together(INES.replace("“I value things in Mayfair.”", "Valuer"))
    assert read(text).review.legal
    assert corrected(text, cuts=FREE).sheet.aspects["cover"] == "Valuer"


def test_a_piece_too_long_for_an_aspect_is_not_lost():
    long = "Very " * 50 + "long"
    block = corrected(run_together(INES.replace(FREE[-1], long)), cuts=[*FREE[1:-1], long])
    assert long in block.sheet.notes
    assert block.sheet.aspects["free-1"] == FREE[0]


def test_a_chosen_name_takes_the_place_of_the_guess():
    block = corrected(f"Wren Ashby\nOn leave.\n{INES}", roles={"Wren": Role.NAME})
    assert (block.sheet.name, block.not_understood) == (
        "Wren Ashby",
        ("On leave.", "Ines Calloway"),
    )


def test_what_was_taken_for_a_running_head_can_be_an_aspect():
    text = INES.replace(FREE[2], "Villains")
    assert corrected(text, roles={"Villains": Role.ASPECT}).sheet.aspects["free-3"] == "Villains"


def test_a_line_can_join_the_one_above():
    agent = corrected(INES, roles={"Gloves": Role.CONTINUED}).sheet
    assert agent.aspects["free-2"] == f"{FREE[1]} {FREE[2]}"


def test_a_stunt_can_be_cut_out_of_anothers_text():
    text = run_together(with_stunts("Hush – Easy to use Eyes of a Cat – see far."))
    assert stunts_of(corrected(text, cuts=["Eyes"]).sheet) == ["hush", "Eyes of a Cat"]


def test_a_gadget_can_be_a_stunt_after_all():
    block = corrected(INES.replace("Refresh: 6", "Refresh: 7"), roles={"Back": Role.STUNT})
    assert (block.sheet, notes_of(block, "doubt")) == (read(INES).sheet, "")


def test_kit_above_a_name_belongs_to_the_block_before():
    text = f"{INES}A trunk with a false bottom.\n{INES}"
    corrections = corrections_to(text, roles={"A trunk": Role.KIT})
    first, second = read_stat_blocks(text, corrections=corrections)
    assert first.sheet.kit[-1].design.name == "A trunk with a false bottom"
    assert second == read(INES)


@pytest.mark.parametrize("role", sorted(set(Role) - {Role.HEADING, Role.SCALE, Role.SCOPE}))
def test_no_role_loses_a_lines_words(role):
    block = corrected(INES, roles={"Gloves": role})
    kept = f"{block.sheet.model_dump_json()} {block.not_understood}"
    assert all(word in kept for word in FREE[2].split())


def test_corrections_to_no_line_change_nothing():
    assert read(INES, corrections=Corrections({"9999": Role.KIT}, frozenset([2, 9999]))) == read(
        INES
    )
