import pytest

from campaigns.missions.handout_passages import passages_of
from campaigns.missions.models import Handout
from swing.printing.handout import Passage, Run, print_handout
from swing.printing.press import Paper
from tests.campaigns.test_missions import picture
from tests.printing.reading import opened, words_in


def test_markdown_becomes_passages():
    text = (
        "# Urgent\n**Come** *now*\nor never\n\n3. Rome\n   - by sea\n\n> Burn it\n\na|b\n-|-\n1|2"
    )
    stressed, bar = Run("now", is_stressed=True), Run("  |  ")

    assert passages_of(text) == [
        Passage([Run("Urgent")], is_heading=True),
        Passage([Run("Come", is_bold=True), Run(" "), stressed, Run("\n"), Run("or never")]),
        Passage([Run("Rome")], depth=1, marker="3."),
        Passage([Run("by sea")], depth=2, marker="•"),
        Passage([Run("Burn it")], depth=1),
        Passage([Run("a"), bar, Run("b")]),
        Passage([Run("1"), bar, Run("2")]),
    ]


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), ("*" * 999 + "Z" + "*" * 999, 1), (">" * 50 + "Z", 1), ("- *Z*\n#\n" * 400, 400)],
    ids=["empty", "deep emphasis", "deep quotes", "crowded"],
)
def test_an_odd_text_prints_whole(text, count):
    pdf = print_handout("Cable", passages_of(text), b"", paper=Paper.A4)
    assert words_in(opened(pdf)).count("Z") == count


def test_a_handout_prints_with_its_picture_for_whoever_may_see_it(table):
    mission, text = table.add_mission(), "**Burn** after #panic() reading"
    table.control.do("add_handout", mission, name="Cable", text=text, picture=picture())
    handout = Handout.objects.get().id
    assert table.owner.get("handout_pdf", mission, handout).status_code == 404

    table.control.do("reveal_handout", mission, handout, on=1)
    paper = opened(table.owner.get("handout_pdf", mission, handout).content)
    assert "Cable Burn after #panic() reading" in words_in(paper)
    assert len(paper.pages[0].images) == 1
