import json

import pytest

from characters.models import Character
from tests.desk import refusal

CHANGES = [
    ("identity", {"name": "Someone else"}),
    ("identity", {"section": 11}),
    ("aspects", {"past": ""}),
    ("skills", {"skill": "burglary:0"}),
    ("drop_stunt", {"stunt": "cool-customer-1"}),
    ("stunt_details", {"choice-virtuoso-1": "Ballet"}),
    ("eric", {}),
    ("stress", {"stress": "social:2"}),
    ("fate", {"fate": 1}),
    ("swing_dice", {"dice": 1}),
    ("consequences", {"major": "Cracked ribs"}),
    ("add_temporary_aspect", {"text": "Soaked"}),
    ("notes", {"notes": "Trust nobody."}),
]


@pytest.mark.parametrize(("route", "data"), CHANGES)
def test_each_change_can_be_undone_and_redone(draft, route, data):
    before = draft.agent
    entry = draft.change(route, **data)
    after = draft.agent
    assert after != before

    for _ in range(2):
        assert draft.post("undo", entry=entry).status_code == 200
        assert draft.agent == before
    draft.post("redo", entry=entry)
    assert draft.agent == after


def test_pressing_undo_again_walks_back_to_the_start(draft):
    start = draft.agent
    for route, data in CHANGES:
        entry = draft.change(route, **data)
    for _ in CHANGES:
        next_back = draft.post("undo", entry=entry).context["notice"]["undo"]
        entry = next_back and next_back.number
    assert (draft.agent, entry) == (start, None)


def test_an_earlier_change_is_undone_without_touching_later_ones(blank):
    entry = blank.change("skills", skill="guns:2")
    blank.change("skills", skill="fists:3")
    blank.post("undo", entry=entry)
    assert blank.agent.skills == {"fists": 3}


def test_a_later_change_to_the_same_thing_stands_in_the_way(blank):
    entry = blank.change("skills", skill="guns:2")
    blank.change("skills", skill="guns:3")
    assert "“Set Guns to Solid +3”" in refusal(blank.post("undo", entry=entry))


def test_a_redo_waits_for_the_change_it_built_on(blank):
    first, second = (blank.change("skills", skill=f"guns:{level}") for level in (1, 2))
    blank.post("undo", entry=second)
    blank.post("undo", entry=first)
    assert "Reverse that first" in refusal(blank.post("redo", entry=second))


def test_an_undo_cannot_break_a_budget(draft):
    entry = draft.change("skills", skill="drive:0")
    draft.change("skills", skill="guns:1")
    assert "21 points of 20" in refusal(draft.post("undo", entry=entry))


def test_an_undo_cannot_commission_an_illegal_agent(serving):
    entry = serving.change("return_to_draft")
    serving.change("skills", skill="drive:0")
    assert "Only a legal agent" in refusal(serving.post("undo", entry=entry))


def test_a_revoked_link_cannot_be_brought_back(draft):
    draft.post("share")
    assert draft.post("revoke").context["notice"]["undo"] is None
    assert refusal(draft.post("undo", entry=3)) == "Entry 3 cannot be undone."


def test_the_history_words_each_change(draft):
    for route, data in CHANGES[:5]:
        draft.change(route, **data)
    assert [words for _, words, _ in draft.get("history").context["lines"]] == [
        "Dropped Cool Customer",
        "Set Burglary to Yawn +0",
        "Cleared past aspect",
        "Joined Section 11",
        "Changed the name",
        "Started a new agent",
    ]


def test_a_sheet_stored_before_a_key_existed_still_undoes_cleanly(draft):
    stored = json.loads(Character.objects.get().sheet)
    del stored["languages"]
    Character.objects.update(sheet=json.dumps(stored))
    entry = draft.change("fate", fate=1)
    draft.change("identity", languages="Welsh")
    assert draft.post("undo", entry=entry).status_code == 200


def test_restoring_has_no_undo_that_could_expire_the_agent(draft):
    draft.submit("delete")
    draft.submit("restore")
    assert "cannot be undone" in refusal(draft.post("undo", entry=3))
