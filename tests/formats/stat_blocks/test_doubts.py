"""Text that can be read two ways is read the likelier one, and the reader says so."""

import pytest

from swing.formats.stat_blocks.reading import read_stat_blocks
from tests.formats.stat_blocks.pastes import (
    HENCHMAN,
    INES,
    ORGANISATION,
    SKILLS,
    STUNTS,
    notes_of,
    read,
    run_together,
    stunts_of,
    with_stunts,
)

HER_STUNTS = INES[INES.index("Acrobatic") : INES.index("Physical")]


def doubts_in(block):
    return notes_of(block, "doubt")


@pytest.mark.parametrize(
    ("text", "stunts", "doubted"),
    [
        ("Hush – Soft feet\nLock Master\nFast\nKnife.", ["hush", "lock-master", "fast"], ""),
        ("Hush – Easy to use\nLock Master – Any wire.", ["hush", "lock-master"], ""),
        ("Hush – Soft.\nSlippery\nSilk scarf, opera glasses.", ["hush", "slippery"], ""),
        ("Hush – Soft. Luck Points are not spent.", ["hush"], "“Luck” is not"),
        ("Hush – Better than plain Luck.", ["hush"], "“Luck” is not"),
        ("Hush – Soft feet\nEyes of a Cat – See far.", ["hush", "Eyes of a Cat"], "no full stop"),
        ("Hush – Soft feet\nBluff – +2 at cards.", ["hush", "Bluff"], "no full stop"),
        ("Hush. Vanish.\nLuck\nBluff – Win.", ["hush", "vanish", "luck", "Bluff"], "two stunts"),
        ("Hush. Luck. Catch.\nFast Talker – Go.", ["hush", "luck", "catch", "Fast Talker"], "one"),
    ],
)
def test_stunts_that_run_together(text, stunts, doubted):
    block = read(run_together(with_stunts(text)))
    assert stunts_of(block.sheet) == stunts
    assert doubted in doubts_in(block) if doubted else not doubts_in(block)


def test_the_printed_refresh_tells_how_many_stunts_to_expect():
    text = with_stunts("Hush. Vanish. Catch. Luck Bluff – Win.").replace("Refresh: 6", "Refresh: 5")
    assert stunts_of(read(run_together(text)).sheet)[3:] == ["luck", "Bluff"]


@pytest.mark.parametrize("name", ["Fast Talker", "Fast Car Driver"])
def test_a_name_that_has_its_own_line_is_one_stunt(name):
    block = read(with_stunts(f"Hush\n{name} – Go."))
    assert (stunts_of(block.sheet), doubts_in(block)) == (["hush", name], "")


@pytest.mark.parametrize("lay_out", [str, run_together])
def test_stunts_may_follow_the_figures(lay_out):
    text = lay_out(with_stunts("") + HER_STUNTS)
    assert read(text) == read(lay_out(INES))
    for block in read_stat_blocks(f"{text} {lay_out(INES)}".replace("\n ", "\n")):
        assert (block.sheet.name, stunts_of(block.sheet)) == ("Ines Calloway", STUNTS)


def test_the_next_characters_name_is_not_a_stunt():
    block = read(f"{INES}Doctor Zero")
    assert (stunts_of(block.sheet), block.not_understood) == (STUNTS, ("Doctor Zero",))


@pytest.mark.parametrize("before", ["Ines", "Concept", "Must", "Stealth", "Cool Customer"])
@pytest.mark.parametrize("head", ["231\nSample Agents\n", "Personnel\n88\n", "88 Personnel\n"])
def test_a_running_head_that_comes_once_is_left_out(head, before):
    block = read(INES.replace(before, head + before))
    assert block.sheet == read(INES).sheet


def test_a_head_that_is_only_guessed_at_is_pointed_out():
    block = read(INES.replace("Must", "88\nPersonnel\nMust"))
    assert "“Personnel” is taken to be a running head" in doubts_in(block)


def test_an_aspect_beside_a_page_number_is_kept():
    block = read(INES.replace("Gloves for every occasion", "88\nOld Etonian"))
    assert "Old Etonian" in block.sheet.aspects.values()


@pytest.mark.parametrize("stray", ["88", "231", "The Game", "Skills/Stunts"])
@pytest.mark.parametrize("before", ["Customer", "Solid:", "Stress: OOOOOOOO", "— Hard", "10 ("])
def test_a_page_may_end_inside_a_name_or_a_label(stray, before):
    block = read(run_together(INES.replace(before, f"{stray} {before}")))
    agent = block.sheet
    assert (agent.section, agent.skills, stunts_of(agent)) == (10, SKILLS, STUNTS)
    assert block.not_understood == ()


@pytest.mark.parametrize("circles", ["000", "\n000", "0 0 0", "O0O"])
def test_circles_may_be_noughts(circles):
    block = read(INES.replace("Refresh: 6", f"Refresh: {circles}"))
    assert "Refresh is printed as 3" in notes_of(block, "misprint")


@pytest.mark.parametrize("stray", ["88", "The Game"])
@pytest.mark.parametrize(
    ("text", "before"),
    [(HENCHMAN, "+3"), (HENCHMAN, "Combat"), (ORGANISATION, "(Ground)"), (ORGANISATION, "+1")],
    ids=range(4),
)
def test_a_page_may_end_inside_the_oppositions_figures(text, before, stray):
    assert read(text.replace(before, f"{stray} {before}")).sheet == read(text).sheet
