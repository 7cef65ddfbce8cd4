import pytest

from swing.formats.organisations import read_organisation
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.reading import read_stat_blocks
from tests.formats.stat_blocks.pastes import (
    GOONS,
    HENCHMAN,
    INES,
    ORGANISATION,
    read,
    run_together,
    stunts_of,
    wrapped,
)
from tests.samples import DATA, codes

VILLAIN = """Dr. Ohm
Concept: Mad electrician
Power corrupts
Shocking manners
+4: Neat: Science
SCIENCE! – Builds the dynamo.
Refresh: 9
"""
LAYOUTS = [str, run_together, lambda text: wrapped(text, 25)]


def test_with_no_section_past_or_cover_it_is_a_villain():
    block = read(VILLAIN)
    villain = block.sheet
    assert (villain.villain, villain.name, villain.concept) == (True, "Dr. Ohm", "Mad electrician")
    assert list(villain.aspects.values()) == ["Power corrupts", "Shocking manners"]
    assert (villain.skills, stunts_of(villain)) == ({"science": 4}, ["science"])
    assert block.review.legal


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_a_henchman(lay_out):
    block = read(lay_out(HENCHMAN))
    otto = block.sheet
    assert (otto.kind, otto.name, otto.quality) == ("henchman", "Otto Wick", 3)
    assert otto.arenas == {"physical": 3, "social": 1, "mental": 2}
    assert (otto.skills, stunts_of(otto)) == (("drive", "fists", "might"), ["brawler"])
    assert (block.review.notes, block.not_understood) == ((), ())


def test_a_henchmans_misprints_and_own_stunt_are_not_lost():
    block = read(HENCHMAN.replace("Brawler", "Brawler, Luck, Big Key – Opens any clock."))
    assert [note.place for note in block.review.notes] == ["printed.fate"]
    assert block.sheet.notes == "Big Key: Opens any clock."


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_goons(lay_out):
    block = read(lay_out(GOONS))
    goons = block.sheet
    assert (goons.kind, goons.name, goons.quality) == ("goons", "Snuffers", 2)
    assert (goons.skills, stunts_of(goons)) == (("athletics", "stealth"), ["hush"])
    assert (goons.equipment, block.not_understood) == ("Ladders (+1 Athletics), poles.", ())


def test_a_page_of_rules_around_a_block_makes_no_others():
    page = "A Solid (+3) lock is usual.\nComplexity: 3 Skill: Burglary.\n"
    block = read(page + HENCHMAN)
    assert (block.sheet.name, block.not_understood) == ("Otto Wick", tuple(page.splitlines()))


def test_a_quality_off_the_ladder_is_refused_with_the_blocks_name():
    with pytest.raises(Unreadable, match=r"Snuffers.*Quality runs from 1 to 8"):
        read(GOONS.replace("+2", "+12"))


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_an_organisation_is_the_same_as_from_its_file(lay_out):
    block = read(lay_out(ORGANISATION))
    file = read_organisation((DATA / "lamplighters.json").read_bytes()).organisation
    for field in ("name", "scale", "scope", "arenas", "skills", "holdings"):
        assert getattr(block.sheet, field) == getattr(file, field)
    assert block.review.legal
    assert "misprint" not in codes(block.review.notes)
    assert all(aspect in block.sheet.model_dump_json() for aspect in file.aspects.values())


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_one_paste_may_hold_several_blocks(lay_out):
    paste = "231\nThe Game\n".join([INES, ORGANISATION, HENCHMAN, GOONS, VILLAIN, INES])
    blocks = read_stat_blocks(lay_out(paste))
    assert [block.sheet.name for block in blocks] == [
        *("Ines Calloway", "The Lamplighters", "Otto Wick"),
        *("Snuffers", "Dr. Ohm", "Ines Calloway"),
    ]
    assert not any(block.not_understood for block in blocks)
