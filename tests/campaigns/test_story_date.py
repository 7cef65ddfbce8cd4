"""One clock for days passed, nights, weeks of war, wounds and deadlines."""

import json
from datetime import date

import pytest

from campaigns.core.models import Campaign
from campaigns.files.models import Thread
from tests.desk import refusal
from tests.exchange.registry import exported, take_in
from tests.factories import UserFactory
from tests.forces import CABAL, MOB, YARD, Fight, add
from tests.nights import correct, log
from tests.story import add_thread


@pytest.fixture
def dated(table):
    table.control.do("set_date", today="9 May 1967")
    return table


def today(table):
    return table.control.viewer.campaign.clock.today


def timeline(person):
    days = person.get("timeline").context["days"]
    return [(day["date"].day, n.name, n.what) for day in days for n in day["happenings"]][::-1]


def deadlines(person):
    return [each["due"] for each in person.get("timeline").context["threads"]]


@pytest.mark.parametrize(
    "typed",
    ["9 May 1967", "Tuesday, 9th of May, 1967", "may 9th, 1967", " 09  MAY 1967.", "1967-05-09"],
)
def test_a_date_as_people_type_it(table, typed):
    table.control.do("set_date", today=typed)
    assert today(table) == date(1967, 5, 9)


def test_september_may_be_cut_to_four_letters(table):
    table.control.do("set_date", today="9 Sept. 1967")
    assert today(table) == date(1967, 9, 9)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("9/5/1967", "Which is the month?"),
        ("29 February 1967", "not a day of the calendar"),
        ("9 May", "not a day of the calendar"),
        ("Tuesday", "not a day of the calendar"),
    ],
)
def test_a_wrong_date_is_explained(dated, typed, words):
    assert words in refusal(dated.control.post("set_date", today=typed))
    assert today(dated) == date(1967, 5, 9)


def test_days_passed_move_it_and_undo_moves_it_back(dated):
    passed = dated.control.do("pass_days", days=30)
    assert "Thursday 8 June 1967" in dated.owner.get("front").text
    dated.control.do("undo", entry=passed)
    assert today(dated) == date(1967, 5, 9)


def test_a_nights_days_move_it_and_so_does_correcting_them(dated):
    night = log(dated, days_passed=3)
    dated.control.do("pass_days", days=1)
    assert today(dated).day == 13
    correct(dated, night, days_passed=1)
    assert today(dated).day == 11


def test_a_week_of_war_heals_and_is_undone_whole(dated):
    dated.owner.do("agents:consequences", dated.owner.agent_id, severe="Broken arm")
    war = Fight(dated, add(dated, MOB), add(dated, YARD))

    war.end_week()
    assert (today(dated).day, dated.owner.agent.condition.consequences) == (16, {})

    dated.control.do("undo_week", war.id, week=1)
    assert today(dated).day == 9
    assert dated.owner.agent.condition.consequences["severe"].text == "Broken arm"


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_to_the_players_a_week_of_war_is_only_days_passing(dated, is_a_copy):
    Fight(dated, add(dated, MOB), add(dated, YARD)).end_week()
    if is_a_copy:
        file = exported(dated.control.user, dated.campaign.id)
        dated.campaign = Campaign.objects.get(id=take_in(dated.control.client, file)["campaign_id"])
    log_page = dated.seat(UserFactory()).get("journal").text
    assert ("Let days pass: 7" in log_page, MOB.name in log_page) == (True, False)


def test_a_week_passes_once_however_many_wars_are_fought_in_it(dated):
    mob = add(dated, MOB)
    wars = [Fight(dated, mob, add(dated, enemy)) for enemy in (YARD, CABAL)]
    dated.control.do("pass_days", days=2)
    for war in wars:
        war.end_week()
    assert today(dated).day == 16


def test_a_story_with_no_date_keeps_its_wars_off_the_clock(table):
    Fight(table, add(table, MOB), add(table, YARD)).end_week()
    assert table.control.viewer.campaign.day == 0


def test_a_thread_falls_due(dated):
    add_thread(dated.owner, "A passport for Ines", days=3)
    said = []
    for _ in range(3):
        said += deadlines(dated.teammate)
        dated.control.do("pass_days", days=2)
    assert said == ["due in 3 days", "due tomorrow", "1 day overdue"]


def test_a_deadline_goes_with_its_thread(dated):
    add_thread(dated.owner, "A passport for Ines", days=3)
    book = json.loads(dated.owner.get("exchange:campaign_json", dated.campaign.id).getvalue())
    story = dated.owner.get("exchange:story_markdown", dated.campaign.id).getvalue().decode()
    assert (book["story_date"], book["threads"][0]["due_in_days"]) == ("1967-05-09", 3)
    assert "(Ines Calloway, due in 3 days)" in story


def test_correcting_the_date_passes_no_time(dated):
    add_thread(dated.owner, "A passport for Ines", days=3)
    dated.control.do("set_date", today="1 January 1968")
    assert deadlines(dated.owner) == ["due in 3 days"]


def test_a_thread_that_is_due_comes_first_on_hq(dated):
    add_thread(dated.owner, "Urgent", days=0)
    add_thread(dated.owner, "Whenever")
    assert [n["line"] for n in dated.owner.get("front").context["threads"]] == [
        "Urgent",
        "Whenever",
    ]


def test_the_timeline_is_as_the_reader_knows_it(dated):
    control, mission = dated.control, dated.add_mission()
    dated.add_mission(start=False)
    log(dated, days_passed=2)
    Fight(dated, add(dated, MOB), add(dated, YARD)).end_week()
    session = dated.start_session(dated.owner)
    control.do("end_mission", mission, outcome="won")
    control.do("end_session", session)
    add_thread(control, "The bomb goes off", private="on", days=1)

    known = [
        (9, "The Paper Moon", "Begins"),
        (9, "Session 1", ""),
        (18, "Session 2", ""),
        (18, "The Paper Moon", "Won"),
    ]
    war = (11, f"{MOB.name} against {YARD.name}", "War is declared")
    assert (timeline(dated.owner), deadlines(dated.owner)) == (known, [])
    assert timeline(control) == [*known[:2], war, *known[2:]]


def test_a_campaigns_file_keeps_the_clock_the_pitch_and_the_timeline(dated):
    dated.control.do("pitch", pitch="Swinging spies.")
    log(dated, days_passed=2)
    dated.control.do("pass_days", days=5)
    log(dated, days_passed=1)
    add_thread(dated.owner, "A passport for Ines", days=3)
    before = timeline(dated.control)

    file = exported(dated.control.user, dated.campaign.id)
    dated.campaign = Campaign.objects.get(id=take_in(dated.control.client, file)["campaign_id"])

    assert (dated.campaign.pitch, today(dated)) == ("Swinging spies.", date(1967, 5, 17))
    assert set(Thread.objects.values_list("due_on", flat=True)) == {11}
    assert timeline(dated.control) == before
