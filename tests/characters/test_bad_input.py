import pytest
from django.utils.html import escape

from tests.desk import refusal

LONG = "x" * 201


@pytest.mark.parametrize(
    ("route", "data", "message"),
    [
        ("identity", {"name": LONG}, "Name has 201 characters, and the limit is 200."),
        ("identity", {"concept": "a\0"}, "Concept has an unprintable character (NUL)"),
        ("identity", {"background": "x" * 50_001}, "Background has 50,001 characters"),
        ("identity", {"section": "ten"}, "Section must be a whole number."),
        ("identity", {"section": "9" * 400}, "Section"),
        ("aspects", {"past": LONG}, "Past aspect has 201 characters"),
        ("skills", {}, "Skill cannot be blank."),
        ("skills", {"skill": "guns:lots"}, "Skill must end in a whole number."),
        ("skills", {"skill": "gnus:1"}, "There is no skill called “gnus”. Did you mean Guns?"),
        ("skills", {"skill": "\0:1"}, "Skill has an unprintable character"),
        ("stunts", {"stunt": "lucky:1"}, "There is no stunt called “lucky”. Did you mean Luck?"),
        ("invent_stunt", {"name": "Nameless", "rule": " "}, "Rule cannot be blank."),
        ("stunt_details", {"choice-virtuoso-1": LONG}, "Virtuoso’s choice has 201 characters"),
        ("eric", {"step": "kit\0"}, "Step must be one of"),
        ("undo", {"entry": "x"}, "Entry must be a whole number."),
        ("undo", {"entry": "9" * 30}, "cannot be undone"),
        ("stress", {"stress": "moral:1"}, "Stress must be one of physical, composure, social."),
        ("stress", {"stress": "physical:6"}, "Physical stress runs from 0 to 5."),
        ("fate", {"fate": -1}, "FATE runs from 0 to 99."),
        ("fate", {"fate": "NaN"}, "FATE must be a whole number."),
        ("swing_dice", {"dice": 2}, "from 0 to 1 SWING dice"),
        ("consequences", {"minor": LONG}, "Minor consequence has 201 characters"),
        ("add_temporary_aspect", {"text": ""}, "Temporary aspect cannot be blank."),
        ("notes", {"notes": "\0"}, "Notes has an unprintable character"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_changes_nothing(draft, route, data, message):
    before = draft.agent
    assert message in refusal(draft.post(route, **data))
    assert message in refusal(draft.submit(route, **data))
    assert draft.agent == before


def test_a_refused_form_keeps_what_was_typed_and_saves_the_rest(blank):
    response = blank.submit("identity", name=LONG, concept="Kept")
    assert LONG in response.text
    assert (blank.agent.name, blank.agent.concept) == ("", "Kept")


def test_a_refused_invention_keeps_what_was_typed(draft):
    html = draft.submit("invent_stunt", name="A fifth", rule="Typed with care").text
    assert "Typed with care" in html


def test_text_at_the_limit_saves_however_its_lines_end(blank):
    blank.change("identity", name="é" * 200, background="Ж\r\n" * 24_999 + "ЖЖ")
    assert (len(blank.agent.name), len(blank.agent.background)) == (200, 50_000)


def test_a_huge_request_is_refused_with_the_cause(blank):
    response = blank.post("identity", background="x" * 3_000_000)
    assert response.status_code == 400
    assert "more text than a sheet can hold" in response.text


def test_an_unknown_paper_is_named(draft):
    response = draft.get("pdf", paper="foolscap")
    assert response.status_code == 400
    assert "Paper must be a4 or letter." in response.text


@pytest.mark.parametrize("page", ["identity", "aspects", "skills", "stunts", "sheet", "history"])
def test_markup_stays_text(draft, page):
    markup = '</textarea><script>"{{ 7 }}'
    draft.change("identity", name=markup, concept=markup, background=markup)
    draft.change("aspects", past=markup)
    draft.change("stunt_details", **{"choice-virtuoso-1": markup, "name-own-backstairs-1": markup})
    draft.change("add_temporary_aspect", text=markup)

    html = draft.get(page, q=markup, page="\0").text

    assert escape(markup) in html
    assert "<script>" not in html
