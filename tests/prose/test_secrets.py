import re

import pytest

from swing.prose.page import Page, Privy
from swing.prose.secrets import without_secrets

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
    unmarked, *marked = Page().html(text, Privy()).split(' class="secret">')

    assert "trap" not in unmarked
    assert sum(re.split("</span>|</div>", each)[0].count("trap") for each in marked) == text.count(
        "trap"
    )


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
