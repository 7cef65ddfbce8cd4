import re

from django.test import Client

from campaigns.sessions.models import Jotting, Session
from campaigns.sessions.selectors.recap import recap_of
from swing.rules.plots import plot
from tests.desk import refusal
from tests.exchange.test_campaign_file import exported, imported
from tests.routes.test_rings import rung_by
from tests.story import add_note, add_scene, add_thread, open_file, recap
from tests.table import Person

CLUES = (
    plot.Clue(
        id="", name="The ledger", learned="Two suits were sent to [[Sir Miles|one address]]."
    ),
    plot.Clue(id="", name="The keys", learned="He wore twelve. %%One opens HQ.%%"),
    plot.Clue(id="", name="Unfound", learned="Nobody knows this."),
)
LISBON = plot.Mission(
    id="",
    name="The Lisbon Double",
    briefing="A diplomat has died twice. %%He has a twin.%%",
    acts=(plot.Act(id="", name="Investigation", stress=5, clues=CLUES),),
)


def draft(person, session):
    return recap_of(person.viewer, Session.objects.get(id=session))


def link_to(table, session):
    table.control.do("debrief_link", session, on=1)
    return table.control.get("session", session).context["sending"]["link"].url


def play_a_night(table):
    control, ines = table.control, table.owner.agent_id
    mission = table.add_mission(LISBON)
    act = table.mission(mission).acts[0].id
    hotel, docks, _ = (
        add_scene(table, mission, act, n) for n in ("The hotel", "Quay 9", "Unplayed")
    )
    control.do("stage_scene", mission, hotel)
    session = table.start_session(table.owner, table.teammate)
    table.find(mission, 0, 0, finder=ines)
    control.play("improvise_scene", text="A tram")
    control.do("undo", entry=control.play("improvise_scene", text="A mistake"))
    control.do("stage_scene", mission, docks)
    table.find(mission, 0, 1)
    table.teammate.do("agents:consequences", table.teammate.agent_id, severe="Harpooned")
    add_thread(table.owner, "A passport for [[Rosa Lind|the singer]] %%by Friday%%")
    add_thread(table.owner, "Osei is the mole", private="on")
    add_note(table.owner, session, "I lied", private="on")
    control.do("reveal_file", open_file(control, "A contact"), agent=ines, on=1)
    for line in ("Osei stole the tram", "Rosa is lying"):
        control.do("jot", line=line)
    control.do("end_session", session)
    return session


def test_a_night_is_told_scene_by_scene_from_what_the_whole_team_knows(table):
    session = play_a_night(table)
    table.control.do("tell_jottings", session, jottings=[Jotting.objects.earliest("created_at").id])

    assert table.control.get("session", session).context["sending"]["text"].split("\n\n") == [
        "Cold Coffee · Session 1",
        "Control had a job for Ines and Osei. The file was marked *The Lisbon Double*.",
        "> A diplomat has died twice.",
        "The curtain rose on *The hotel*. "
        "It was Ines who found out that two suits were sent to one address.",
        "After *A tram* came *Quay 9*. The team had something to go on: the keys. He wore twelve.",
        "Osei stole the tram.",
        "It went badly for Osei. The report says “Harpooned”, and will for some time.",
        "Still hanging in the air:",
        "- A promise: A passport for the singer.",
        "To be continued.",
    ]


def test_the_draft_is_the_same_later_and_in_an_imported_copy(table):
    session = play_a_night(table)
    at_first = draft(table.teammate, session)
    table.play_sessions(1)
    add_thread(table.owner, "A later thought")
    assert draft(table.teammate, session) == at_first

    user, table.campaign.id = imported(exported(table.control.user, table.campaign.id))
    copy = Session.objects.get(campaign=table.campaign.id, number=1).id
    assert draft(Person(table, user), copy) == at_first


def test_the_link_shows_a_stranger_the_debrief_with_a_preview(table):
    session = recap(table, 'We met [[Sir Miles|a "gent"]] <b>here</b>. %%He lied.%%')
    page = Client().get(link_to(table, session))

    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page.text))
    assert tags["title"] == "Cold Coffee · Session 1"
    assert tags["description"] == "We met a &quot;gent&quot; &lt;b&gt;here&lt;/b&gt;."
    assert Client().get(tags["image"])["Content-Type"] == "image/png"
    assert page["X-Robots-Tag"] == "noindex"
    for secret in ("Miles", "lied", "<b>here", str(table.campaign.id)):
        assert secret not in page.text


def test_a_revoked_link_stays_dead(table):
    session = recap(table, "It rained.")
    url = link_to(table, session)
    assert link_to(table, session) == url
    revoked = table.control.do("debrief_link", session, on=0)
    assert "cannot be undone" in refusal(table.control.post("undo", entry=revoked))

    assert link_to(table, session) != url
    page = Client().get(url)
    assert page.status_code == 404
    assert "Ask Control for a new one" in page.text


def test_a_session_has_no_link_before_it_is_played(table):
    refused = table.control.post("debrief_link", table.start_session(), on=1)
    assert "until it has been played" in refusal(refused)


def test_a_player_sees_their_points_and_tells_control_what_they_will_try(table):
    table.play_sessions(1)
    owner, line = table.owner, "Follow the tailor"
    assert "has 2 points to spend" in owner.get("front").text
    assert rung_by(table, lambda: owner.do("intend", owner.agent_id, line=line)) == {"owner"}
    table.control.do("plan_session", starts_at="2100-01-01T20:00")
    planned = Session.objects.get(status="planned").id

    for page in (("front",), ("session", planned)):
        assert table.control.get(*page).context["intentions"] == [("Ines Calloway", line)]
        assert line in owner.get(*page).text
        assert line not in table.teammate.get(*page).text

    owner.do("undo", entry=owner.do("intend", owner.agent_id, line="Stay in bed"))
    assert line in table.control.get("front").text
    table.play_sessions(1)
    assert table.control.get("front").context["intentions"] == []
