from xml.etree import ElementTree

import pytest

from swing.prose.page import Page, Privy
from swing.prose.secrets import (
    as_a_secret,
    key_of_secret,
    parted,
    with_secret_revealed,
    without_secrets,
)

# Each with what the players read. The secret is always "trap".
WRITTEN = [
    ("Come %%a trap%% alone", "Come alone"),
    ("Come<!-- a trap -->.", "Come."),
    ("Come %%a trap%%\nalone", "Come\nalone"),
    ("%%a trap%% Come", "Come"),
    ("Come\n\n%%a\n\ntrap%%\n\n<!-- trap -->\n\nalone", "Come\n\nalone"),
    ("Come\n%%trap%%\n%%trap%%\nalone", "Come\nalone"),
    ("Come %%%trap%%% alone", "Come alone"),
    ("Come <!-- 9%% trap --> alone %%--> trap%%", "Come alone"),
    ("- one\n- %%trap%%\n- two", "- one\n- two"),
    ("a|b\n-|-\n%%trap|trap%%\n1|2 <!--trap-->", "a|b\n-|-\n1|2"),
    ("```\nCome %%trap%%\n```", "```\nCome\n```"),
    ("[Come](/a%%trap%%)", "[Come](/a)"),
    ("Come\n\n[//]: # (a trap)\n\nalone", "Come\n\nalone"),
    ("---\nplot: trap\n---\nCome", "Come"),
    ("\ufeff--- \nplot: 9%% trap\n...\n\nCome", "Come"),
    ("Come\n\n> [!secret]\n> a trap\n>\n> trap\n\nalone", "Come\n\nalone"),
    ("Come\n>[!SECRET]- A trap\nand still a trap\n\nalone", "Come\n\nalone"),
    ("> Come\n> > [!secret] trap\n>\n> alone", "> Come\n>\n> alone"),
    ("1. Come\n   > [!secret] trap\n\n2. alone", "1. Come\n\n2. alone"),
    ("> [!secret] %%a\n\nb%% trap\n> trap\n\nCome", "Come"),
    ("> %%x%% [!secret] trap\n\nCome", "Come"),
    ("Come %%a trap\n\nand a trap", "Come"),
    ("Come <!-- a trap\n\n- trap", "Come"),
    ("Come\n\n> [!secret] %%a\n\ntrap", "Come"),
    ("---\nplot: trap\n\ntrap", ""),
]


@pytest.mark.parametrize(("text", "left"), WRITTEN)
def test_a_secret_leaves_no_trace(text, left):
    assert without_secrets(text) == left
    assert Page().html(text) == Page().html(left)


@pytest.mark.parametrize("text", [text for text, _ in WRITTEN])
def test_its_writer_sees_every_secret_marked(text):
    page = ElementTree.fromstring(f"<div>{Page().html(text, Privy()).replace('<br>', '')}</div>")
    assert "".join(page.itertext()).count("trap") == text.count("trap")

    for secret in page.findall(".//*[@class='secret']"):
        secret.clear()
    assert "trap" not in "".join(page.itertext())


@pytest.mark.parametrize(
    ("text", "revealed"),
    [
        ("Come %%a trap%% alone %%soon%%", "Come a trap alone %%soon%%"),
        ("Come <!-- a trap", "Come a trap"),
        ("> [!secret]- Who\n> - Rui\n>   - Ana\n\nCome", "Who\n- Rui\n  - Ana\n\nCome"),
        ("> Come\n> > [!secret]\n> > a trap", "> Come\n>\n> a trap"),
        ("> [!secret] Rui %%did it%%", "Rui %%did it%%"),
        ("---\nrole: mole\n---\nCome", "role: mole\nCome"),
    ],
)
def test_one_secret_is_revealed_at_a_time(text, revealed):
    after = with_secret_revealed(text, key_of_secret(parted(text).secrets[0]))
    assert [line.rstrip() for line in after.split("\n")] == revealed.split("\n")
    assert with_secret_revealed(text, "another") == text


@pytest.mark.parametrize("text", [text for text, _ in WRITTEN])
def test_any_text_can_be_made_one_secret(text):
    assert without_secrets(f"Come\n\n{as_a_secret(text)}") == "Come"


@pytest.mark.parametrize(
    "text",
    [
        "10% off, or 20% for two --> the till",
        "---\nA rule, and no front matter",
        "Above\n\n---\nto: Control\n---",
        "> [!note] The word [!secret] is only a word here",
        "Fifty \\%\\% exactly  \n\n\nand its spacing",
    ],
)
def test_what_only_looks_like_a_secret_is_kept(text):
    assert without_secrets(text) == text


def test_a_secret_stays_text():
    assert "&lt;b&gt;x" in Page().html("%%<b>x%%", Privy())


def test_a_secret_within_a_callout_shows_none_of_its_marks():
    html = Page().html("> [!info] Habits\n> Smokes.\n> > [!secret] Paid\n> > twice", Privy())
    assert "Paid" in html
    assert "&gt;" not in html
