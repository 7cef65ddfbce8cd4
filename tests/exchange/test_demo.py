import re
from datetime import UTC, time, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.core.actions.undoing import undo
from campaigns.core.models import Campaign
from campaigns.core.selectors.awaiting_control import out_of_line, requests
from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange import demo
from campaigns.exchange.demo_story import FOLDER
from campaigns.files.models import File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.mentions import mentions_of
from campaigns.files.selectors.remarks import open_threads, threads_for
from campaigns.files.selectors.searching import search
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import plot_of
from campaigns.missions.selectors.schemes import casts_of
from campaigns.organisations.selectors.wars import war_rows_of, wars_being_fought
from campaigns.sessions.selectors.diary import in_play
from campaigns.sessions.selectors.recap import recap_of
from campaigns.sessions.table.staging import stage_of
from swing.accounts.models import User
from swing.rules.basics.problems import Refusal
from swing.rules.creation.review import review
from swing.rules.plots.plot_check import check_plot

pytestmark = pytest.mark.slow


@pytest.fixture
def viewer(owner):
    return Viewer(owner, demo.play_demo(owner).id)


def agents_of(viewer):
    return [member.agent for member in everyone(viewer)]


def test_every_file_passes_the_audit():
    files = sorted(map(str, FOLDER.glob("*/*.json")))
    assert len(files) == 10
    call_command("audit", *files, stdout=StringIO())


def test_three_guests_and_control_each_have_a_legal_agent(viewer):
    team = everyone(viewer)
    owners = {member.character.owner for member in team}
    assert len(team) == 4
    assert owners == {seat.user for seat in viewer.campaign.seats.all()}
    assert sorted(user.name for user in owners if user.is_guest) == ["Morag", "Priya", "Tom"]
    for member in team:
        assert member.is_serving
        assert review(member.agent, viewer.rules).legal
        assert member.agent.appearance
        assert member.agent.background


def test_the_team_has_secrets_wounds_and_savings(viewer):
    agents = agents_of(viewer)
    assert [agent.cover_section for agent in agents if agent.section == 11] == [2]
    assert sum(bool(agent.secret_aspects) for agent in agents) == 1
    [hurt] = [agent for agent in agents if agent.condition.consequences]
    assert list(hurt.condition.consequences) == ["major"]
    assert any(hurt.condition.stress.values())
    for agent in agents:
        assert agent.sessions_played == 3
        assert 0 < agent.banked_points < agent.points_earned
        assert all(line.reason for line in agent.ledger if line.kind == "skill")


def test_one_mission_is_won_and_one_is_under_investigation(viewer):
    rows = viewer.campaign.missions.order_by("created_at")
    won, running, *sequels = (plot_of(viewer, row.id).whole for row in rows)
    assert [each.status for each in sequels] == ["planned"] * 3
    assert (won.status, running.status) == ("won", "running")
    assert won.unlocked == won.acts

    act = running.current_act
    assert (act.name, act.filled, act.stress, act.shown) == ("Investigation", 4, 6, True)
    assert len(running.unlocked) < len(running.acts)
    assert [act.times_left(clue) for clue in act.clues if clue.times == 3] == [1]
    assert all(c.skill and c.difficulty and c.learned and c.notes for c in act.clues)
    check = check_plot(running, agents_of(viewer), viewer.rules, players=4)
    assert (check.problems, check.notes) == ((), ())


def test_a_war_is_in_its_second_week_and_the_mission_and_the_table_have_a_cast(viewer):
    (war,) = wars_being_fought(viewer)
    assert [len(week.made) for week in war_rows_of(viewer, war.id).weeks] == [3, 0]

    running = plot_of(viewer, viewer.campaign.missions.get(status="running").id)
    kinds = {card.kind for cast in casts_of(viewer, [running]).values() for card in cast}
    assert {"Villain", "Henchman", "Goons", "Trap"} <= kinds

    scene = stage_of(viewer).scene
    assert (scene.name, len(scene.zones), len(scene.aspects)) == ("The pier, after closing", 3, 3)
    assert [member.name for member in scene.cast] == ["Mr Ripple", "Goons"]


def test_one_of_two_handouts_is_revealed(viewer):
    assert sorted(each.revealed for each in handouts_for(viewer)) == [False, True]


def test_three_sessions_are_played_and_one_is_planned(viewer):
    *played, planned = sessions = sorted(
        viewer.campaign.sessions.all(), key=lambda each: each.starts_at
    )
    assert [each.status for each in sessions] == ["played"] * 3 + ["planned"]
    assert in_play(viewer) is None
    assert {each.starts_at.astimezone(UTC).time() for each in sessions} == {time(19, 30)}
    now = timezone.now()
    assert all(now - timedelta(weeks=3) < each.starts_at < now for each in played)
    assert now < planned.starts_at < now + timedelta(weeks=1)
    assert all(each.title and each.notes for each in played)
    assert [bool(each.recap) for each in played] == [False, False, True]
    assert all("*The Seventh Pip*" in recap_of(viewer, each) for each in played[:2])


def test_one_request_awaits_control_and_its_entry_can_be_undone(viewer):
    assert [decision.question for decision in requests(viewer)] == ["asks to go back to draft"]
    assert out_of_line(viewer) == []
    undo(viewer, entry=viewer.campaign.log.last_number)
    viewer.read_afresh()
    assert requests(viewer) == []


def test_two_visitors_get_separate_copies(db):
    pages = {Client().post(reverse("exchange:demo")).url for _ in range(2)}
    first, second = Campaign.objects.all()
    assert pages == {first.get_absolute_url(), second.get_absolute_url()}
    assert not User.objects.filter(seats__campaign=first).filter(seats__campaign=second)


def test_a_failure_leaves_nothing_behind(owner, monkeypatch):
    def refuse(*arguments):
        raise Refusal("No.")

    monkeypatch.setattr(demo, "return_to_draft", refuse)
    with pytest.raises(Refusal):
        demo.play_demo(owner)
    assert not Campaign.objects.exists()
    assert list(User.objects.all()) == [owner]


def test_the_command_prints_a_new_login_each_time(db):
    for username in ("demo", "demo2"):
        output = StringIO()
        call_command("demo", stdout=output)
        printed = dict(re.findall(r"(Username|Password): (\S+)", output.getvalue()))
        assert printed["Username"] == username

        client = Client()
        login = {"username": username, "password": printed["Password"]}
        assert client.post(reverse("accounts:log_in"), login).status_code == 302
        seat = User.objects.get(id=client.session["_auth_user_id"]).seats.get()
        assert seat.is_control
        assert seat.campaign.get_absolute_url() in output.getvalue()


def test_the_files_show_each_reader_their_own_story(viewer):
    def as_seen_by(name):
        return Viewer(User.objects.get(name=name), viewer.campaign_id)

    def named_in(reader, name):
        [subject] = directory_of(reader).called(name)
        return {each.passage.name for each in mentions_of(reader, subject, 20).found}

    priya, tom = as_seen_by("Priya"), as_seen_by("Tom")
    assert set(files_for(viewer).values_list("kind", flat=True)) == set(File.Kind.values)
    assert 10 <= files_for(tom).count() < files_for(priya).count() < files_for(viewer).count()
    assert {"A landlady talks", "Turned Out Nice Again"} <= named_in(tom, "Mrs Edith Orrery")
    assert "The postcard" in named_in(viewer, "The Dame") - named_in(tom, "The Dame")
    assert [threads_for(tom).count(), open_threads(tom).count()] == [4, 3]
    assert "Promise" in [hit.passage.label for hit in search(tom, "promise", 5).hits]
