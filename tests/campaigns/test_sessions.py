import pytest
from icalendar import Calendar

from campaigns.sessions.models import Session
from tests.desk import refusal
from tests.factories import UserFactory
from tests.table import recruit

WHEN = "2027-03-12T19:30"


def points(*people):
    return [person.agent.banked_points for person in people]


def hurt(person, **consequences):
    person.do("agents:consequences", person.agent_id, **consequences)


def healing(table):
    dossier = table.owner.get("agents:sheet", table.owner.agent_id).context["dossier"]
    return {line.slot.name: line.healing for line in dossier.consequences if line.text}


def test_starting_and_ending_each_give_one_point_however_often_pressed(table):
    for _ in range(2):
        table.control.do("start_session", receipt="same", present=[table.owner.agent_id])
    assert "still in play" in refusal(table.control.post("start_session"))
    assert points(table.owner, table.teammate) == [1, 1]

    session = Session.objects.get().id
    for route in ("end_session", "end_session", "reopen_session", "end_session"):
        table.control.do(route, session)

    assert points(table.owner, table.teammate) == [2, 2]
    assert (table.owner.agent.sessions_played, table.teammate.agent.sessions_played) == (1, 0)


@pytest.mark.parametrize(("points_for", "expected"), [("present", [2, 0]), ("nobody", [0, 0])])
def test_points_can_go_to_those_present_or_to_nobody(table, points_for, expected):
    table.control.do("end_session", table.start_session(table.owner, points_for=points_for))
    assert points(table.owner, table.teammate) == expected


def test_a_latecomer_gets_both_points(table):
    table.set_rules(points_for="present")
    session = table.start_session(table.owner)
    table.control.do("latecomer", session, agent=table.teammate.agent_id)
    table.control.do("end_session", session)
    assert points(table.owner, table.teammate) == [2, 2]


def test_a_session_brings_lucks_die_readies_stunts_and_may_refresh_fate(table):
    table.set_rules(fate_refresh="session")
    player = table.owner
    lucky = player.build(recruit("Lucky", stunts=["Luck", "Winnings", "Hush", "Fast"]))
    player.do("agents:stunt_used", lucky, used="winnings-1:1")
    player.do("agents:fate", lucky, fate=1)

    table.start_session(player)

    condition = player.agent.condition
    assert (condition.swing_dice, condition.used_stunts, condition.fate) == (1, (), 6)


def test_undoing_a_start_takes_its_points_back_unless_they_are_spent(table):
    table.start_session(table.owner)
    start = table.control.latest_entry
    bought = table.owner.do("agents:buy_skill", table.owner.agent_id, skill="guns:1")
    assert "Undo a purchase first" in refusal(table.control.post("undo", entry=start))

    table.control.do("undo", entry=bought)
    table.control.do("undo", entry=start)
    assert points(table.owner, table.teammate) == [0, 0]
    assert not table.control.get("front").context["playing"]


def test_a_plan_is_shown_in_each_viewers_zone_and_as_a_calendar_file(table):
    table.control.client.cookies["swing_zone"] = "Europe/Paris"
    table.owner.client.cookies["swing_zone"] = "America/New_York"
    table.control.do("plan_session", starts_at=WHEN, title="Fog, again; bring coats")

    assert "Friday 12 March 2027, 13:30 EST" in table.owner.get("front").text
    file = table.owner.get("calendar_file", Session.objects.get().id)
    event = Calendar.from_ical(file.content).walk("VEVENT")[0]
    assert event["summary"] == "Cold Coffee: Fog, again; bring coats"
    assert event.decoded("dtstart").isoformat() == "2027-03-12T18:30:00+00:00"


def test_a_time_is_read_in_the_zone_that_its_form_was_drawn_in(table):
    table.control.client.cookies["swing_zone"] = "Europe/Paris"
    table.control.do("plan_session", starts_at=WHEN)
    session = Session.objects.get()
    page = table.control.get("session", session.id)
    assert '<input type="hidden" name="zone" value="Europe/Paris">' in page.text

    del table.control.client.cookies["swing_zone"]
    table.control.do("replan", session.id, starts_at=WHEN, zone="Europe/Paris", title="Fog")

    assert Session.objects.get().starts_at == session.starts_at


def test_each_page_renews_the_zones_cookie(table):
    table.owner.client.cookies["swing_zone"] = "Asia/Tokyo"
    page = table.owner.client.get(table.url("front"), headers={"Accept": "text/html"})
    assert page.cookies["swing_zone"]["max-age"] == 365 * 24 * 60 * 60


def test_a_calendar_is_told_that_a_session_has_moved(table):
    table.control.do("plan_session", starts_at=WHEN)
    session = Session.objects.get().id

    def sequence():
        file = table.owner.get("calendar_file", session)
        return Calendar.from_ical(file.content).walk("VEVENT")[0]["sequence"]

    assert sequence() == 0
    moved = table.control.do("replan", session, starts_at="2027-03-19T19:30")
    assert sequence() == 1
    table.control.do("undo", entry=moved)
    assert sequence() == 2


def test_consequences_heal_on_the_time_table(table):
    hurt(table.owner, minor="Winded", major="Sprain", severe="Broken arm", extreme="Burns")
    table.owner.do("agents:stress", table.owner.agent_id, stress="physical:4")
    for _ in range(2):
        table.control.do("pass_days", receipt="once", days=3)
    assert healing(table) == {"Severe": "4 days left", "Extreme": "18 days left"}
    assert table.owner.agent.condition.stress["physical"] == 0


def test_stress_can_heal_a_point_a_day(table):
    table.set_rules(stress_recovery="day")
    table.owner.do("agents:stress", table.owner.agent_id, stress="physical:4")
    table.control.do("pass_days", days=3)
    assert table.owner.agent.condition.stress["physical"] == 1
    table.control.do("clear_stress")
    assert table.owner.agent.condition.stress["physical"] == 0


def test_bounce_back_takes_two_steps_off(table):
    table.owner.build(recruit("Rubber", stunts=["Bounce Back", "Luck", "Hush", "Fast"]))
    hurt(table.owner, major="Sprain", severe="Broken arm", extreme="Burns")
    assert list(healing(table).values()) == ["Heals within hours", "1 day left", "3 days left"]


def test_control_treats_lessens_and_removes_consequences(table):
    control, agent = table.control, table.owner.agent_id
    hurt(table.owner, major="Sprain", severe="Broken arm")
    control.do("treat", agent, slot="severe:1")
    assert healing(table)["Severe"] == "3 days left"
    assert "major slot is taken" in refusal(control.post("lessen", agent, slot="severe"))
    control.do("remove_consequence", agent, slot="major")
    control.do("lessen", agent, slot="severe")
    assert healing(table) == {"Major": "3 days left"}


def test_a_latecomer_to_the_campaign_is_offered_the_teams_median(table):
    table.play_sessions(3)
    newcomer = table.seat(UserFactory(), recruit("Newcomer"))
    (offer,) = table.control.get("front").context["decisions"]
    assert "6 points behind" in offer.question

    for _ in range(2):
        table.control.do("catch_up", newcomer.agent_id, on=1)

    assert points(newcomer) == [6]
    assert table.control.get("front").context["decisions"] == []


def test_the_recap_is_drafted_and_then_is_controls_to_edit(table):
    mission, session = table.add_mission(), table.start_session(table.owner)
    table.find(mission, 0, 0, finder=table.owner.agent_id)
    hurt(table.teammate, major="Cracked ribs")
    table.owner.do("agents:buy_skill", table.owner.agent_id, skill="guns:1")
    table.control.do("end_session", session)

    assert table.teammate.get("front").context["recap"].split("\n\n") == [
        "Control had a job for Ines. The file was marked *The Paper Moon*.",
        "Ines had something to go on: Lead A6.",
        "Osei did not get away clean. The report says “Cracked ribs”.",
        "Practice pays: Ines is now Cool at Guns.",
        "To be continued.",
    ]
    table.control.do("write_up", session, recap="It rained.")
    assert table.teammate.get("front").context["recap"] == "It rained."


def test_the_chart_counts_each_sessions_stress_and_hides_hidden_tracks(table):
    mission = table.add_mission()
    for found in ([0], [1, 4, 2]):
        session = table.start_session()
        for clue in found:
            table.find(mission, 0, clue)
        table.control.do("end_session", session)

    assert [bar.stress for bar in table.control.get("sessions").context["chart"]] == [2, 4]
    assert table.owner.get("sessions").context["chart"] == []


def test_the_journal_groups_who_did_what_by_session(table):
    session = table.start_session(table.owner)
    table.owner.do("agents:fate", table.owner.agent_id, fate=3)
    table.control.do("end_session", session)
    table.control.do("refresh_fate")

    groups = {
        heading.words: lines for heading, lines in table.teammate.get("journal").context["groups"]
    }

    assert list(groups) == ["After session 1", "Session 1", "Before the first session"]
    assert [(line["who"], line["words"]) for line in groups["Session 1"]] == [
        (table.control.user.name, "Ended Session 1"),
        (table.owner.user.name, "Ines Calloway: Set FATE to 3"),
        (table.control.user.name, "Started Session 1"),
    ]


def test_a_draft_that_is_commissioned_late_is_offered_catch_up_too(table):
    slow = table.seat(UserFactory(), recruit("Slow").but(commissioned=False))
    table.play_sessions(1)
    slow.do("agents:commission", slow.agent_id)
    assert "2 points behind" in table.control.get("front").context["decisions"][0].question


def test_catching_up_mid_session_does_not_give_its_point_twice(table):
    table.play_sessions(1)
    session = table.start_session(table.owner)
    newcomer = table.seat(UserFactory(), recruit("Newcomer"))
    table.control.do("catch_up", newcomer.agent_id, on=1)
    table.control.do("latecomer", session, agent=newcomer.agent_id)
    table.control.do("end_session", session)
    assert points(newcomer, table.owner) == [4, 4]


def test_an_extra_session_leaves_the_planned_one_in_the_diary(table):
    table.control.do("plan_session", starts_at="2099-01-01T20:00")
    assert "Start an extra one" in table.control.get("front").text
    table.start_session(planned="")
    assert Session.objects.filter(status="planned").count() == 1


def test_a_consequence_is_in_the_recap_only_of_the_session_that_brought_it(table):
    def next_recap():
        table.play_sessions(1)
        return table.owner.get("front").context["recap"]

    hurt(table.teammate, major="Cracked ribs")
    assert next_recap() == "Osei did not get away clean. The report says “Cracked ribs”."
    assert next_recap() == "Nothing was written down."
    hurt(table.teammate, minor="Split lip")
    assert next_recap() == "Osei got off lightly, with “Split lip”."
