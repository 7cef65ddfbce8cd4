from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.sessions.models import Answer, Feed, Session
from swing.accounts.guests import new_guest
from tests.desk import refusal
from tests.exchange.test_campaign_file import exported, imported
from tests.nights import as_drawn, correct
from tests.printing.reading import sides_of
from tests.table import Person, recruit

# A Thursday, ten days before London's clocks go forward.
FIRST = "2100-03-18T19:30"


def planned():
    return Session.objects.get(status="planned")


def plan(table, starts_at=FIRST, **more):
    table.control.do("plan_session", starts_at=starts_at, zone="Europe/London", **more)
    return planned()


def plan_in(table, **gap):
    at = f"{timezone.now() + timedelta(**gap):%Y-%m-%dT%H:%M}"
    table.control.do("plan_session", starts_at=at, weeks=1)
    return planned()


def say(person, coming):
    session = planned()
    shown = session.next_date.starts_at.isoformat()
    return person.do("answer", session.id, coming=coming, shown=shown)


def box(person):
    return person.get("front").context["next_date"]


def feed_url(person):
    person.do("set_feed", on=1)
    return person.get("sessions").context["feed"].url


def events_at(url):
    return Calendar.from_ical(Client().get(url).content).walk("VEVENT")


@pytest.mark.parametrize(
    ("venue", "place", "link"),
    [
        ("at Sam’s", "at Sam’s", ""),
        ("https://call.test/a?b=1", "", "https://call.test/a?b=1"),
        ("at Sam’s (https://call.test/a)", "at Sam’s", "https://call.test/a"),
        ("javascript:alert(1)", "javascript:alert(1)", ""),
    ],
)
def test_a_venue_is_a_place_a_call_or_both(table, venue, place, link):
    date = plan(table, venue=venue).next_date
    assert (date.place, date.call_link) == (place, link)
    assert ("Join the call" in table.owner.get("front").text) == bool(link)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2100-02-30T19:30", "a real date"),
        ("0021-03-18T19:30", "from 1950"),
        ("2100-03-28T01:30", "The clocks change"),
        ("2100-10-31T01:30", "The clocks change"),
    ],
)
def test_a_wrong_date_is_explained_and_loses_nothing(table, typed, words):
    table.control.client.cookies["swing_zone"] = "Europe/London"
    form = {"starts_at": typed, "venue": "at Sam’s"}
    answer = table.control.client.post(
        table.url("plan_session"), form, headers={"Referer": table.url("sessions")}
    )
    assert words in refusal(answer)
    assert ">at Sam’s</textarea>" in answer.text


def test_playing_a_session_that_repeats_plans_the_next_at_the_same_local_time(table):
    first = plan(table, weeks=2, venue="at Sam’s", title="Fog")
    table.start_session(planned=first.id)
    following = planned()
    assert following.starts_at == datetime(2100, 4, 1, 18, 30, tzinfo=UTC)
    assert (following.venue, following.title) == ("at Sam’s", "")

    table.control.do("undo", entry=table.control.latest_entry)
    assert (planned(), planned().repeat) == (first, first.repeat)


def test_one_night_can_move_or_be_skipped_without_the_rest(table):
    session = plan(table, weeks=1, venue="at Sam’s", title="Fog").id
    moved = {"starts_at": "2100-03-16T20:00", "venue": "at Jo’s", "title": "Fog", "weeks": 1}
    table.control.do("replan", session, only_once="on", **moved)
    assert planned().starts_at.day == 16

    table.control.do("skip_session", session)
    assert planned().next_date == (datetime(2100, 3, 25, 19, 30, tzinfo=UTC), "at Sam’s")
    assert planned().title == "Fog"

    table.control.do("replan", session, **moved)
    table.control.do("skip_session", session)
    assert planned().next_date == (datetime(2100, 3, 23, 20, tzinfo=UTC), "at Jo’s")


def test_a_repeat_comes_round_before_last_weeks_night_is_logged(table):
    session = plan_in(table, days=-2)
    assert box(table.owner)["date"].starts_at == session.starts_at + timedelta(weeks=1)
    assert "has gone by" in table.control.get("front").text
    say(table.owner, 0)

    correct(table, session.id, starts_at=f"{session.starts_at:%Y-%m-%dT%H:%M}")

    assert table.owner.agent.sessions_played == 1
    assert planned().starts_at == session.starts_at + timedelta(weeks=1)
    assert box(table.owner)["is_coming"] is False


def test_a_date_that_has_gone_by_says_so_and_takes_no_answer(table):
    session = plan(table, "2020-01-01T19:30")
    assert "That date has gone by" in table.control.get("front").text
    late = table.owner.post("answer", session.id, coming=1, shown="2020-01-01T19:30")
    assert "gone by" in refusal(late)


def test_an_answer_can_be_changed_and_undone(table):
    plan(table)
    say(table.owner, 1)
    changed = say(table.owner, 0)
    assert box(table.teammate)["not_coming"] == [table.owner.user.name]
    assert "cannot be undone" in refusal(table.teammate.post("undo", entry=changed))

    table.owner.do("undo", entry=changed)
    assert box(table.teammate)["coming"] == [table.owner.user.name]
    waiting = table.control.get("session", planned().id).context["yet_to_answer"]
    assert waiting == [table.teammate.user.name]


def test_a_new_day_asks_afresh_and_a_new_half_hour_does_not(table):
    session = plan(table).id
    say(table.owner, 1)
    table.control.do("replan", session, starts_at="2100-03-18T20:00")
    assert box(table.owner)["is_coming"]

    table.control.do("replan", session, starts_at="2100-03-19T20:00")
    assert box(table.owner)["is_coming"] is None
    assert "just changed" in refusal(table.owner.post("answer", session, coming=1, shown=FIRST))


def test_answers_fill_in_who_is_present_the_plot_check_and_the_pack(table):
    mission, session = table.add_mission(), plan_in(table, hours=1)
    control, absent, present = table.control, table.owner.agent_id, table.teammate.agent_id
    say(table.owner, 0)

    roll_call = control.get("front").context["roll_call"]
    assert [each["id"] for each in roll_call if each["is_expected"]] == [present]
    assert f'name="present" value="{absent}"' not in control.get("table").text
    assert as_drawn(table, session.id)["present"] == [str(present)]
    check = control.get("plan", mission).context["check"]
    assert check["absent"] == ["Ines Calloway"]
    assert any("1 player" in note.message for note in check["notes"])
    for query, has_her in (({}, False), ({"everyone": 1}, True)):
        pack = " ".join(sides_of(control.get("pack", **query).content)).lower()
        assert ("ines calloway" in pack, "osei boateng" in pack) == (has_her, True)


def test_an_imported_answer_speaks_for_its_agent(table):
    plan(table, weeks=1, venue="at Sam’s")
    say(table.owner, 0)
    user, table.campaign.id = imported(exported(table.control.user, table.campaign.id))
    copy = Person(table, user).get("front").context
    assert copy["next_date"]["not_coming"] == ["Ines Calloway"]
    assert (copy["next_date"]["repeats"], copy["next_date"]["date"].place) == (
        "every week",
        "at Sam’s",
    )
    assert [each["is_expected"] for each in copy["roll_call"]] == [False, True]


def test_a_feed_has_each_date_of_a_repeat_and_follows_a_change(table):
    session = plan_in(table, days=1)
    url, at = feed_url(table.owner), f"{session.starts_at:%Y-%m-%dT%H:%M}"
    venue = "at Sam’s, upstairs; https://call.test/a"
    table.control.do("replan", session.id, starts_at=at, weeks=2, venue=venue, title="Fog")

    events = events_at(url)

    starts = [session.starts_at + timedelta(weeks=week) for week in range(0, 13, 2)]
    assert [each.decoded("dtstart") for each in events] == starts
    assert len({each["uid"] for each in events}) == len(starts)
    assert (events[0]["summary"], events[0]["sequence"]) == ("Cold Coffee: Fog", 1)
    assert events[-1]["location"] == "at Sam’s, upstairs"
    assert "https://call.test/a" in events[-1]["description"]


@pytest.mark.parametrize(
    "end",
    [
        lambda table: table.owner.do("set_feed", on=0),
        lambda table: table.control.do("unseat", table.owner.seat_id),
        lambda table: delete_account(table.owner.user, {}),
        lambda table: table.control.post("delete"),
    ],
    ids=["revoked", "removed", "account deleted", "campaign deleted"],
)
def test_a_feed_dies_and_says_so(table, end):
    plan(table)
    url = feed_url(table.owner)
    assert len(events_at(url)) == 1
    end(table)
    page = Client().get(url)
    assert page.status_code == 404
    assert "It opens no calendar" in page.text


def test_an_answer_goes_with_its_seat(table):
    plan(table)
    say(table.owner, 0)
    delete_account(table.owner.user, {})
    assert not Answer.with_deleted.exists()
    assert table.control.get("front").context["absent"] == set()


def test_joining_two_seats_keeps_the_answer_and_the_feed(table):
    guest = table.seat(new_guest("Di"), recruit("Di Again"))
    plan(table)
    say(guest, 0)
    url = feed_url(guest)

    table.control.do("join_seats", guest.seat_id, seat=table.owner.seat_id)

    assert box(table.owner)["is_coming"] is False
    assert Feed.objects.get().seat_id == table.owner.seat_id
    assert len(events_at(url)) == 1
