import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from campaigns.files.models import File
from campaigns.missions.models import Mission
from campaigns.missions.selectors.plots import plot_of
from campaigns.missions.selectors.scenes import place_named, roles_in, strangers_in
from campaigns.organisations.actions import casting
from campaigns.organisations.models import Opponent, Organisation
from swing.formats.missions import read_mission
from swing.pictures.silhouettes import silhouette
from swing.prose.links import for_anyone
from swing.rules.agents.agent import Agent
from swing.rules.opposition.minions import Henchman
from tests.factories import UserFactory
from tests.forces import CABAL, add
from tests.table import recruit


def shown(table, **query):
    """The draft, and what its Keep button sends."""
    query = {"deal": "7", "against": ""} | query
    draft = table.control.get("draft_mission", **query).context["draft"]
    return draft, query | {"shown": draft.digest}


def stored():
    return [model.objects.count() for model in (Mission, File, Opponent, Organisation)]


def kept(table):
    found = plot_of(table.control.viewer, Mission.objects.latest("created_at").id)
    return found.with_scenes(found.whole)


def add_thread(person, line, **more):
    person.do("add_thread", kind="lead", line=line, **more)


def test_one_tap_leads_to_a_draft_whose_address_always_shows_the_same(table):
    before = table.control.latest_entry
    assert table.url("draft_mission") in table.control.get("missions").text
    address = table.control.get("draft_mission").url
    first, second = (table.control.client.get(address).context["draft"] for _ in range(2))
    assert first == second
    assert (table.control.latest_entry, stored()) == (before, [0, 0, 0, 0])


def test_a_link_deals_one_piece_again(table):
    page = table.control.get("draft_mission", deal=7)
    [query] = re.findall(r'href="(\?[^"]*)#lair"', page.text)
    first = page.context["draft"]
    second, _ = shown(table, **dict(parse_qsl(query[1:].replace("&amp;", "&"))))
    assert second.places["lair"] != first.places["lair"]
    assert (second.name, second.people) == (first.name, first.people)


def test_keeping_it_is_one_entry_that_the_players_know_nothing_of_and_one_undo(table):
    faces = table.control.get("draft_mission", deal=7).context
    before, (draft, form) = table.control.latest_entry, shown(table)
    entry = table.control.do("keep_draft", **form)
    assert (entry, stored()) == (before + 1, [1, 9, 4, 1])
    mission, viewer = kept(table), table.control.viewer
    assert [act.name for act in mission.acts] == [beat.name for beat in draft.beats]
    for scene in (scene for act in mission.acts for scene in act.scenes):
        assert not strangers_in(viewer, scene.cast)
        assert not scene.place or place_named(viewer, scene.place)
    for card in (*faces["people"], *faces["places"]):
        file = File.objects.get(name=card.subject.name)
        assert silhouette(file.id, file.kind) == silhouette(card.id, card.kind)
    assert Mission.objects.get().organisation.name == draft.enemy.name
    assert not any(file.known_to or for_anyone(file.text) for file in File.objects.all())
    assert table.owner.viewer.campaign.log.last_open_number < entry
    assert "Nothing to warn of" in table.control.get("plan", mission.id).text

    table.control.do("undo", entry=entry)
    assert stored() == [0, 0, 0, 0]
    table.control.do("redo", entry=entry)
    assert (stored(), kept(table)) == ([1, 9, 4, 1], mission)


def test_a_kept_draft_can_be_staged_and_taken_away(table):
    table.control.do("keep_draft", **shown(table)[1])
    mission = kept(table)
    table.control.do("start_mission", mission.id)
    table.control.do("stage_scene", mission.id, mission.acts[5].scenes[-1].id)
    assert len(table.stage.top.scene.cast) == 3

    file = table.control.get("exchange:mission_json", table.campaign.id, mission.id)
    read = read_mission(file.getvalue())
    assert (read.review.problems, read.review.notes) == ((), ())
    assert [len(act.scenes) for act in read.mission.acts] == [1, 1, 4, 2, 1, 2, 1]


def test_a_second_tab_cannot_keep_it_again_unawares(table):
    _, form = shown(table)
    table.control.do("keep_draft", **form)
    assert table.control.post("keep_draft", **form).status_code == 422
    assert stored() == [1, 9, 4, 1]

    assert "on file already" in table.control.get("draft_mission", deal=7).text
    table.control.do("keep_draft", **shown(table)[1])
    assert stored() == [2, 9, 4, 1]


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.seat(UserFactory(), recruit("Ida Newcombe")),
        lambda table: add_thread(table.owner, "Who pays the tailor?"),
    ],
)
def test_a_draft_that_has_changed_is_shown_afresh_and_not_kept(table, change):
    draft, form = shown(table)
    change(table)
    in_view = {"page-in-view": table.url("draft_mission") + "?deal=7"}
    answer = table.control.client.post(table.url("keep_draft"), form | in_view)
    assert "Here it is afresh" in answer.text
    assert answer.context["draft"].digest != draft.digest
    assert stored() == [0, 0, 0, 0]


def test_the_enemys_own_people_are_cast_and_wait_until_they_are_known(table):
    enemy = add(table, CABAL)
    for figure in (Agent(villain=True, name="Dr No, Really"), Henchman(name="Mr %% Quill")):
        casting.add_opponent(table.control.viewer, figure=figure, place=str(enemy))
    draft, form = shown(table, against=enemy)
    table.control.do("keep_draft", **form)

    assert draft.people["villain"].name == "Dr No, Really"
    kinds = Opponent.objects.filter(organisation=enemy).values_list("kind", flat=True)
    assert sorted(kinds) == ["goons", "henchman", "trap", "villain"]
    mission = kept(table)
    villain, *_ = roles_in(table.control.viewer, mission.acts[5].scenes[-1].cast)
    assert (villain.subject.name, villain.waits) == ("Dr No, Really", True)
    assert for_anyone(mission.notes) == mission.notes
    assert Organisation.objects.count() == 1
    table.control.do("start_mission", mission.id)
    assert f"against={enemy}" in table.control.get("draft_mission").url


def test_only_what_the_whole_team_can_read_of_a_thread_is_used(table):
    add_thread(table.owner, "I suspect Osei", private="on")
    add_thread(table.owner, "Who pays the *tailor*? %%I do%% [[Sir Miles|A stranger]] knows")
    draft, form = shown(table)
    table.control.do("keep_draft", **form)
    mission = kept(table)
    whole = mission.model_dump_json()
    assert "tailor*? A stranger knows" in draft.model_dump_json()
    assert not any(words in whole for words in ("I suspect", "I do%", "Sir Miles"))
    assert "A stranger" not in mission.briefing


def test_undo_does_not_take_an_enemy_out_of_its_alliance(table):
    entry = table.control.do("keep_draft", **shown(table)[1])
    members = [Organisation.objects.get().id, add(table, CABAL)]
    table.control.do("form_alliance", name="The Pact", members=members)
    assert "in a war or an alliance" in table.control.post("undo", entry=entry).text


@pytest.mark.parametrize(
    ("query", "words"),
    [({"deal": "7.la"}, "cannot read"), ({"deal": "7", "against": "gone"}, "no longer in this")],
)
def test_a_bad_address_says_so_and_leads_to_a_new_draft(table, query, words):
    address = table.control.get("draft_mission", **query).url
    assert urlsplit(address).path == table.url("draft_mission")
    assert words in table.control.client.get(address).text
