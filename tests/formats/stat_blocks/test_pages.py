"""Whole pages and chapters, with all that a book prints around its blocks."""

import re

import pytest

from swing.formats.stat_blocks.reading import read_stat_blocks
from tests.formats.stat_blocks.chapter import chapter, organisation
from tests.formats.stat_blocks.pastes import (
    INES,
    ORGANISATION,
    STUNTS,
    notes_of,
    read,
    stunts_of,
    with_stunts,
)

NAME, BODY = INES.split("\n", 1)
STORY = (
    "Calloway was born in a trunk at Crewe, and had picked its lock by the time that the train "
    "reached Carlisle."
)
PLAIN = INES.replace("any\n", "any ").replace("Deceit,\n", "Deceit, ")


def kit_of(block):
    return [item.key or item.design.name for item in block.sheet.kit]


@pytest.mark.parametrize(("seed", "width"), [(1, None), (2, None), (3, 60), (4, 44)])
def test_a_chapter_of_forty_blocks(seed, width):
    text, printed = chapter(seed, width)
    blocks = read_stat_blocks(text)
    assert [block.sheet.name for block in blocks] == [each.name for each in printed]
    for block, each in zip(blocks, printed, strict=True):
        assert_as_printed(block, each)


def assert_as_printed(block, printed):
    sheet = block.sheet
    assert block.not_understood == ()
    if printed.kind in ("agent", "villain"):
        assert (sheet.villain, sheet.skills) == (printed.kind == "villain", printed.skills)
        assert (sheet.background, len(sheet.kit)) == (printed.story, printed.items)
    else:
        assert printed.story in (sheet.concept, sheet.notes[: len(printed.story)])
    if printed.kind != "organisation":
        assert stunts_of(sheet) == printed.stunts


@pytest.mark.parametrize(
    "text",
    [
        f"{NAME}\nSWINGers\n{STORY}\n{BODY}",
        f"{STORY}\n241\n{NAME}\n{BODY}",
        f"{NAME}\n{BODY}".replace("Physical", f"{STORY}\nPhysical"),
        f"{NAME}\n{BODY}{STORY}",
        f"{STORY}\n{BODY}{NAME}",
        *(
            f"{STORY}\n{BODY}".replace(before, f"{NAME}\n{before}")
            for before in ("Past:", "Gloves", "Stealth", "Acrobatic", "window", "Knife", "Social")
        ),
    ],
    ids=range(12),
)
def test_the_name_and_the_biography_are_found_wherever_they_stand(text):
    block = read(text)
    assert block.sheet == read(INES).sheet.but(background=STORY)
    assert block.not_understood == ()


@pytest.mark.parametrize(
    "hidden", ["> [!secret]\n> {}", "> [!gm] {}", "%%{}%%", "<!-- {} -->", "[spoiler]{}[/spoiler]"]
)
def test_a_notebooks_secret_does_not_become_a_background_that_the_team_can_read(hidden):
    agent = read(f"{NAME}\n{hidden.format(STORY)}\n{BODY}").sheet
    assert (agent.name, agent.background) == (NAME, "")
    assert STORY in agent.notes


def test_a_code_name_goes_to_the_notes():
    agent = read(f"Magpie\n{INES}").sheet
    assert (agent.name, agent.notes) == (NAME, "Code name: Magpie")
    assert read(f"“Magpie” {INES}").sheet.name == f"“Magpie” {NAME}"


@pytest.mark.parametrize("name", [f"Number 9: {NAME}", f"Agent Zero – {NAME}"])
def test_a_name_with_a_code_name_may_stand_among_the_stunts(name):
    assert read(BODY.replace("Virtuoso", f"{name}\nVirtuoso")).sheet == read(INES).sheet.but(
        name=name
    )


@pytest.mark.parametrize("furniture", ["SWINGers", "Villains", "241", "241\nSWINGERS"])
def test_a_running_head_is_never_a_name_or_a_stunt(furniture):
    agent = read(f"{furniture}\n{BODY}".replace("Cool", f"{furniture}\nCool")).sheet
    assert (agent.name, stunts_of(agent)) == ("", STUNTS)


@pytest.mark.parametrize("start", ["+4", "Virtuoso", "Social"])
def test_the_ends_of_other_blocks_on_the_page_are_listed(start):
    block = read(f"{INES[INES.index(start) :]}{INES}Otto Wick\n{STORY}\nConcept: Clockwinder")
    assert block.sheet == read(INES).sheet
    assert "FATE: OOOOOO Refresh: 6" in block.not_understood
    assert "Otto Wick" in block.not_understood
    assert "Clockwinder" in block.not_understood[-1]


def test_a_name_may_be_printed_among_the_lines_of_the_block_before():
    blocks = read_stat_blocks(INES.replace("Physical", "Otto Wick\nPhysical") + BODY)
    assert [block.sheet for block in blocks] == [
        read(INES).sheet.but(name=n) for n in (NAME, "Otto Wick")
    ]


def test_kit_has_its_figures():
    kit = (
        "Duelling pistol (+2 physical stress, loud), tweed cape (1 armour), 2 armour, Knife (bent)"
    )
    pistol, cape, armour, knife = read(with_stunts(f"Hush – Soft.\n{kit}")).sheet.kit
    assert (pistol.design.figures, pistol.description) == ({"damage": 2}, "loud")
    assert (cape.design.kind, cape.design.figures) == ("armour", {"armour": 1})
    assert (armour.design.figures, knife.key, knife.description) == ({"armour": 2}, "knife", "bent")


@pytest.mark.parametrize(
    "kit",
    ["Bicycle clips", "A battered Morris Minor with no brakes to speak of", "Two hats, no gun."],
)
def test_a_line_after_the_last_stunt_is_never_lost_in_its_text(kit):
    block = read(with_stunts(f"Hush – Soft.\n{kit}"))
    kept = " ".join([*kit_of(block), *block.not_understood])
    assert kit.split(",")[0] in kept


@pytest.mark.parametrize(("refresh", "is_kit"), [(6, False), (7, True)])
def test_the_refresh_tells_a_gadget_from_a_stunt(refresh, is_kit):
    block = read(INES.replace("Refresh: 6", f"Refresh: {refresh}"))
    assert ("Back Stairs" in kit_of(block), "Back Stairs" in stunts_of(block.sheet)) == (
        is_kit,
        not is_kit,
    )
    assert bool(notes_of(block, "doubt")) == is_kit
    assert "Pay 1 FATE for a door." in block.sheet.model_dump_json()


def test_a_named_gadget_is_what_personal_gadget_pays_for():
    text = with_stunts("Personal Gadget – One.\nTin Canary – It sings near gas.")
    block = read(text.replace("Refresh: 6", "Refresh: 9"))
    [canary] = block.sheet.kit
    assert (canary.design.name, canary.stunts) == ("Tin Canary", ("personal-gadget",))
    assert not notes_of(block, "unclaimed_grant")


@pytest.mark.parametrize("name", ["The Tide Table", "47", "9"])
def test_an_organisations_page(name):
    printed = organisation(name)
    block = read("\n".join(["271", "Villains", *printed.lines]))
    sheet = block.sheet
    assert (sheet.name, sheet.concept, block.not_understood) == (name, "All in good time.", ())
    assert {each.name: each.level for each in sheet.skills} == {
        "Sway": 4,
        "Secrecy": 2,
        "Fringe (Tides)": 3,
    }
    assert [(n.name, n.size, n.qualities) for n in sheet.holdings] == [
        ("Mansion", 2, ("ancient", "hidden"))
    ]
    assert all(words in sheet.notes for words in (printed.story, "bandstand", "The Wash"))


def test_a_holding_with_no_size_has_what_its_rung_pays_for():
    [cave, _] = read(ORGANISATION.replace("Sway +2", "Holding (Hidden Cave) +4")).sheet.holdings
    assert (cave.name, cave.size, cave.qualities) == ("Cave", 3, ("hidden",))


@pytest.mark.parametrize(
    "mark", ["- ", "* ", "+ ", "• ", "> ", "> > - ", "{}. ", "{}) ", "[*]", "– "]
)
@pytest.mark.parametrize("marked", [range(99), range(6, 11), range(14, 18)], ids=str)
def test_a_lists_marks_change_nothing(mark, marked):
    lines = enumerate(PLAIN.splitlines())
    text = "\n".join(mark.format(n - marked[0] + 1) * (n in marked) + line for n, line in lines)
    assert read(text) == read(INES)


@pytest.mark.parametrize("marks", ["**{}**", "__{}__", "*{}*", "[b]{}[/b]", "`{}`"])
@pytest.mark.parametrize(
    "fence", ["```text\n{}```", "~~~\n{}~~~", "[quote=Sam]{}[/quote]", "## {}---"]
)
def test_bold_and_fences_change_nothing(marks, fence):
    text = re.sub(r"(?m)^(?:\w+:|Ines Calloway|Cool Customer)", lambda n: marks.format(n[0]), INES)
    assert read(fence.format(text)) == read(INES)
