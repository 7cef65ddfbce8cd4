"""Logging a night played on paper, and correcting it."""

import pytest

from campaigns.sessions.models import Session
from tests.desk import refusal
from tests.factories import UserFactory
from tests.nights import as_drawn, correct, found, log, progress
from tests.table import recruit

WON = "And so *The Paper Moon* was won, and the file went down to the basement."


@pytest.fixture
def mission(table):
    return table.add_mission()


def test_one_form_logs_a_whole_night_once(table, mission):
    agent, act = table.owner.agent_id, table.mission(mission).acts[0].id
    night = as_drawn(table) | found(table, mission, 0, 0, by=agent)
    night |= {
        "receipt": "once",
        "present": [agent],
        f"other:{act}": 1,
        f"fate:{agent}": 2,
        f"consequence:{agent}:severe": "Broken arm",
        "days_passed": 2,
        "notes": "They burnt the boat.",
    }
    for _ in range(2):
        table.control.do("log_night", **night)

    condition = table.owner.agent.condition
    assert (condition.fate, condition.consequences["severe"].days_healed) == (2, 2)
    assert (table.owner.agent.banked_points, table.owner.agent.sessions_played) == (2, 1)
    assert progress(table, mission) == ([3, 0, 0, 0], "Investigation")
    assert Session.objects.get().notes == "They burnt the boat."


def test_a_whole_night_is_undone_at_once(table, mission):
    before = table.owner.agent
    log(table, **found(table, mission, 0, 0), **{f"fate:{table.owner.agent_id}": 0})
    table.control.do("undo", entry=table.control.latest_entry)
    assert (table.owner.agent, progress(table, mission)[0]) == (before, [0, 0, 0, 0])
    assert table.control.get("front").context["last"] is None


def test_a_clue_in_a_later_act_takes_the_team_there_until_corrected(table, mission):
    session = log(table, **found(table, mission, 0, 0), **found(table, mission, 2, 3, times=2))
    assert progress(table, mission) == ([6, 0, 2, 0], "Resurgence")

    correct(table, session, **found(table, mission, 2, 3, by=""))
    assert progress(table, mission) == ([2, 0, 0, 0], "Investigation")


def test_saving_an_untouched_correction_changes_nothing(table, mission):
    session = log(table, **found(table, mission, 2, 0), days_passed=1)
    entries = table.control.latest_entry
    correct(table, session)
    assert table.control.latest_entry == entries


def test_correcting_who_came_moves_the_points_and_spares_later_play(table, mission):
    session = log(table, points_for="present", present=[table.owner.agent_id])
    form = as_drawn(table, session)
    table.teammate.do("agents:fate", table.teammate.agent_id, fate=1)

    table.control.do("save_correction", session, **form | {"present": [table.teammate.agent_id]})

    assert (table.owner.agent.banked_points, table.owner.agent.sessions_played) == (0, 0)
    assert (table.teammate.agent.banked_points, table.teammate.agent.condition.fate) == (2, 1)


def test_a_correction_touches_only_its_own_sessions_clues(table, mission):
    first = log(table, **found(table, mission, 0, 0))
    log(table, **found(table, mission, 0, 4))
    correct(table, first, **found(table, mission, 0, 0, by=""))
    assert [bar.stress for bar in table.control.get("sessions").context["chart"]] == [0, 1]


def test_what_was_tapped_on_the_board_is_already_on_the_form(table, mission):
    table.find(mission, 0, 0)
    assert found(table, mission, 0, 0, times="1").items() <= as_drawn(table).items()
    log(table)
    assert progress(table, mission)[0][0] == 2


def test_a_bad_box_is_named_and_nothing_typed_is_lost(table, mission):
    night = as_drawn(table) | {
        f"stress:{table.owner.agent_id}:physical": 9,
        "notes": "A long tale.",
    }
    referer = {"Referer": table.url("night")}
    response = table.control.client.post(table.url("log_night"), night, headers=referer)

    assert refusal(response) == "Physical for Ines Calloway cannot be more than 5."
    assert "A long tale." in response.text
    assert not Session.objects.exists()


def test_a_night_can_say_how_far_they_got_and_end_the_mission(table, mission):
    climax, fate = table.mission(mission).acts[3].id, f"fate:{table.owner.agent_id}"
    log(table, **{f"reached:{mission}": climax, f"outcome:{mission}": "won", fate: 1})

    assert (progress(table, mission)[1], table.mission(mission).status) == ("Climax", "won")
    assert table.owner.agent.condition.fate == 6
    assert table.owner.get("front").context["recap"] == WON


def test_a_recap_does_not_name_a_mission_while_it_is_deleted(table, mission):
    session = table.start_session(table.owner)
    table.control.do("end_mission", mission, outcome="won")
    table.control.do("end_session", session)

    table.control.do("delete_mission", mission)
    assert table.owner.get("session", session).context["recap"] == "Nothing was written down."

    table.control.do("restore_mission", mission)
    assert table.owner.get("session", session).context["recap"] == WON


def test_correcting_the_days_winds_the_healing_both_ways(table):
    session = log(table, **{f"consequence:{table.owner.agent_id}:severe": "Burns"}, days_passed=30)
    for days, healed in [(3, 3), (0, 0), (5, 5), (2, 2)]:
        correct(table, session, days_passed=days)
        assert table.owner.agent.condition.consequences["severe"].days_healed == healed


def test_a_correction_keeps_the_clue_of_a_finder_who_has_left(table, mission):
    session = log(table, **found(table, mission, 0, 0, by=table.owner.agent_id))
    table.owner.do("withdraw", table.owner.agent_id)
    assert "Found by Ines Calloway" in table.control.get("correct_night", session).text
    correct(table, session, title="Renamed")
    [mark] = table.mission(mission).acts[0].marks
    assert (mark.stress, mark.agent) == (2, str(table.owner.agent_id))


def test_ticking_an_agent_by_mistake_and_unticking_leaves_no_points(table):
    session, later = log(table), table.seat(UserFactory(), recruit("Later"))
    came = as_drawn(table, session)["present"]
    correct(table, session, present=[*came, later.agent_id])
    correct(table, session, present=came)
    assert (later.agent.banked_points, later.agent.sessions_played) == (0, 0)


def test_reopening_a_session_keeps_later_harm_out_of_its_recap(table):
    first = log(table, **{f"consequence:{table.owner.agent_id}:minor": "Old bruise"})
    log(table, **{f"consequence:{table.teammate.agent_id}:major": "Shot later"})
    for route in ("reopen_session", "end_session"):
        table.control.do(route, first)
    recap = table.owner.get("session", first).context["recap"]
    assert recap == "Ines got off lightly, with “Old bruise”."
