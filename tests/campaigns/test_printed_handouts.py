import pytest
from django.utils.html import strip_tags

from campaigns.missions.models import Handout
from swing.printing.handout import print_handout
from swing.printing.press import Paper
from swing.prose.page import Page
from tests.campaigns.test_missions import picture
from tests.printing.reading import in_order, opened, placed_on, words_in


def printed(text):
    return opened(print_handout("Cable", text, b"", paper=Paper.A4))


def lines_drawn(paper):
    return sum(operator == b"S" for _, operator in paper.pages[0].get_contents().operations)


def test_paper_has_every_word_that_the_screen_has():
    text = (
        "# Urgent\n**Come** *now* to [Rome](/x) `#panic()`\n\n3. Walk\n   - by sea\n\n> Burn it"
        "\n\n```\n$cipher$\n```\n\nTrain|Leaves\n-|-\nDover|09:15|late"
    )

    in_order(words_in(printed(text)), *strip_tags(Page().html(text)).split())


def test_struck_words_are_struck_through():
    assert lines_drawn(printed("At ~~noon~~ midnight")) == lines_drawn(printed("At noon")) + 1


def test_a_heading_is_bold():
    def fonts_for(text):
        return len(printed(text).pages[0]["/Resources"]["/Font"])

    assert fonts_for("# Come\nnow") == fonts_for("Come\nnow") + 1


def test_a_table_is_set_in_columns():
    page = printed("Train|Leaves\n-|-\nDover|09:15\nThe sleeper|23:40").pages[0]
    across = {text.strip(): x for text, x, _ in placed_on(page)}

    assert across["Train"] == across["Dover"] < across["Leaves"] == across["23:40"]


def test_a_wide_table_goes_on_beneath_and_stays_on_the_page():
    heads = [f"Column{n:02}" for n in range(20)]
    page = printed("|".join(heads) + "\n" + "-|" * 20).pages[0]
    across = {text.strip(): x for text, x, _ in placed_on(page)}

    assert max(across[head] for head in heads) < 515


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        ("*" * 999 + "Z" + "*" * 999, 1),
        (">" * 13 + "Z", 1),
        (">" * 50 + "Z", 1),
        ("- *Z*\n#\n" * 100, 100),
    ],
    ids=["empty", "deep emphasis", "deep quotes", "too deep", "crowded"],
)
def test_an_odd_text_prints_whole(text, count):
    assert words_in(printed(text)).count("Z") == count


def test_a_handout_prints_with_its_picture_for_whoever_may_see_it(table):
    mission, text = table.add_mission(), "**Burn** after #panic() reading"
    table.control.do("add_handout", mission, name="Cable", text=text, picture=picture())
    handout = Handout.objects.get().id
    assert table.owner.get("handout_pdf", mission, handout).status_code == 404

    table.control.do("reveal_handout", mission, handout, on=1)
    paper = opened(table.owner.get("handout_pdf", mission, handout).content)
    assert "Cable Burn after #panic() reading" in words_in(paper)
    assert len(paper.pages[0].images) == 1
