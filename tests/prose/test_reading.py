import pytest

from swing.prose.page import Page, Privy
from swing.prose.paper import Block, Cell, Run, as_blocks
from swing.prose.reading import MARKDOWN, MOST_FOR_A_READER


def test_markdown_becomes_blocks():
    text = (
        "# Urgent\n**Come** *now*\n~~never~~\n\n3. Rome\n   - by sea\n3.\n\n> Burn it\n\n"
        "---\n```\n a\n```\na|b\n-|-:\n1|2"
    )
    stressed, struck = Run("now", is_underlined=True), Run("never", is_struck=True)
    rows = [[Cell([Run(left)]), Cell([Run(right)], "right")] for left, right in ("ab", "12")]

    assert as_blocks(text) == [
        Block("heading", [], [Run("Urgent")]),
        Block("paragraph", [], [Run("Come", is_bold=True), Run(" "), stressed, Run("\n"), struck]),
        Block("paragraph", ["3."], [Run("Rome")]),
        Block("paragraph", ["3.", "•"], [Run("by sea")], carried=1),
        Block("paragraph", ["4."]),
        Block("paragraph", ["quote"], [Run("Burn it")]),
        Block("rule"),
        Block("code", [], [Run(" a")]),
        Block("table", rows=rows),
    ]


COSTLY = {
    "a vast table": "|Z" * 500 + "\n" + "|-" * 500 + "\n" + "Z\n" * 1498,
    "many tables": ("Z|" * 40 + "\n" + "-|" * 40 + "\n" + "Z\n" * 40 + "\n") * 200,
    "open links": "[Z](" * 12_000,
    "broken quotes": ">```\nZ\n" * 1500,
    "list items": "- Z\n" * 12_000,
    "emphasis": "*Z" * 25_000,
}


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_a_costly_text_is_shown_whole_without_being_parsed(text, monkeypatch):
    monkeypatch.setattr(MARKDOWN, "parse", None)

    assert Page().html(text).count("Z") == text.count("Z")
    assert as_blocks(text) == [Block("code", [], [Run(text.rstrip("\n"))])]


@pytest.mark.parametrize(
    "text",
    [
        ">" * 200 + "Z",
        "- " * 200 + "Z",
        "Z|Z\n-|-\n|Z|Z|Z|Z|",
        "> Z|Z\n> -|-\n> Z|Z|Z\\|Z",
        f"[Z]: /{'a' * 20_000}\n\n" + "[Z] " * 200,
        "%%Z%%" * 10_000,
    ],
    ids=["deep quotes", "deep lists", "spare cells", "quoted cells", "one address", "secrets"],
)
def test_no_word_is_lost_and_the_page_stays_small(text):
    html = Page().html(text, Privy())

    assert html.count("Z") == text.count("Z")
    assert len(html) < 5 * len(text) + 200


def test_a_long_letter_and_a_long_timetable_are_read():
    letter = ("The **wind-up** fish, it seems, is a forgery: do come. " * 6 + "\n\n") * 150
    timetable = "Train|From|To|Leaves\n-|-|-|-\n" + "Mail|Dover|Paris|09:15\n" * 400

    assert Page().html(letter).count("<strong>") == 900
    assert Page().html(timetable).count("<td>") == 1600


def test_a_page_of_many_texts_costs_no_more_than_a_few():
    page, marks = Page(), 8000
    pages = [page.html("*Z* " + "=" * marks) for _ in range(100)]

    assert 1 < sum("<em>" in each for each in pages) <= MOST_FOR_A_READER / marks
    assert all("Z" in each for each in pages)
    assert "<em>" in page.html("*A short one still fits.*")
