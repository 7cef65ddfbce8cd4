from random import Random

import pytest
from django.urls import reverse

from campaigns.core.actions.posting import unposted_agents
from campaigns.core.models import Campaign, Seat
from campaigns.core.selectors.standing import in_any_campaign
from campaigns.core.selectors.team import everyone
from campaigns.organisations.models import Opponent
from characters import urls
from characters.models import Character
from characters.selectors.standing import Role
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.web.viewer import changing
from tests.desk import Desk, refusal

NAME = "Dr Quillfeather"
PAGES = ["identity", "aspects", "skills", "stunts", "sheet", "history"]
AGENTS_ONLY = [
    *["commission", "return_to_draft", "share", "revoke", "keep_secret"],
    *["duplicate", "delete", "restore"],
    *[route.name for route in urls._advancement if route.name != "advancement"],
]
CHANGES = [
    ("identity", {"name": "Someone else"}),
    ("aspects", {"free-6": "Vain"}),
    ("skills", {"skill": "drive:8"}),
    ("stunts", {"stunt": "luck:1"}),
    ("stress", {"stress": "social:2"}),
    ("fate", {"fate": 0}),
    ("consequences", {"major": "Cracked monocle"}),
    ("add_temporary_aspect", {"text": "Soaked"}),
    ("notes", {"notes": "Escapes by balloon."}),
]


class Lair(Desk):
    """One villain, open in Control's browser."""

    def __init__(self, table, villain):
        self.character = Character()
        self.character.agent = villain
        with changing(table.control.viewer) as record:
            record.create(self.character)
            record.create(
                Opponent(campaign=table.campaign, kind="villain", character=self.character)
            )
            self.made = record.write("test.villain_made", self.character)
        self.client = table.control.client


@pytest.fixture
def lair(table):
    return Lair(table, fill_blanks(Agent(villain=True, name=NAME), BY_THE_BOOK, Random(1)))


@pytest.fixture
def empty_lair(table):
    return Lair(table, Agent(villain=True))


def test_only_control_has_a_standing(table, lair, django_assert_num_queries):
    with django_assert_num_queries(1):
        standing = in_any_campaign(table.control.user, lair.character)
    assert (standing.role, standing.campaign_links.name) == (Role.CONTROL, "Cold Coffee")
    assert list(Character.objects.villains()) == [lair.character]

    for person in (table.owner, table.outsider):
        for route in [*PAGES, "pdf", "json"]:
            assert person.client.get(lair.url(route)).status_code == 404
        assert person.client.post(lair.url("fate"), {"fate": 1}).status_code == 404


def test_a_villain_is_hidden_from_control_viewing_as_a_player(table, lair):
    Seat.objects.filter(user=table.control.user).update(viewing_as_player=True)
    assert lair.get("sheet").status_code == 404


def test_a_villain_goes_with_a_deleted_campaign(table, lair):
    Campaign.objects.update(deleted_at=lair.made.at)
    assert lair.get("sheet").status_code == 404


@pytest.mark.parametrize("page", PAGES)
def test_the_pages_have_nothing_that_is_only_for_agents(empty_lair, page):
    html = empty_lair.get(page).text
    assert "Unnamed villain" in html
    assert "Their dossier" in html
    assert "My agent" not in html
    for words in (
        *["Section", "Player<", "Commission", "Draft", "<progress", "points left"],
        *["Only Control and I", "Make a link", "Advancement", "consent", "your agent"],
    ):
        assert words not in html


def test_routes_for_agents_alone_are_not_found(lair):
    entries = Entry.objects.count()
    assert lair.get("advancement").status_code == 404
    for route in AGENTS_ONLY:
        assert lair.post(route, secret="free-1:1").status_code == 404, route
    assert refusal(lair.post("identity", section=3, player="Sam"))
    assert Entry.objects.count() == entries


def test_eric_fills_a_villain_in_one_press(empty_lair):
    empty_lair.change("eric", page="identity")
    assert empty_lair.agent.name
    assert empty_lair.get("identity").context["problems"] == []


def test_filling_the_last_aspect_brings_another_box(lair):
    assert 'name="free-7"' not in lair.get("aspects").text
    answer = lair.post("aspects", **{"free-6": "Vain"}).text
    assert 'name="free-7"' in answer
    assert "Wrote aspect 6" in answer

    lair.change("aspects", **{"free-6": ""})
    lair.change("aspects", **{"free-7": "Still on the page"})


def test_banned_stunts_are_on_offer(table, empty_lair):
    Campaign.objects.update(house_rules={"banned_stunts": ["minions"], "stunt_count": 0})
    assert 'id="take-minions"' in empty_lair.get("stunts", q="minions").text
    empty_lair.change("stunts", stunt="minions:1")


@pytest.mark.parametrize(("route", "data"), CHANGES)
def test_a_change_is_undone_from_the_sheet_or_the_journal(table, lair, route, data):
    before = lair.agent
    entry = lair.change(route, **data)
    after = lair.agent
    assert after != before

    table.control.do("undo", entry=entry)
    assert lair.agent == before
    table.control.do("redo", entry=entry)
    assert lair.agent == after
    lair.post("undo", entry=entry)
    assert lair.agent == before


def test_what_the_campaign_did_is_undone_only_from_its_journal(table, lair):
    assert not lair.get("history").context["notice"]["undo"]
    assert "campaign’s journal" in refusal(lair.post("undo", entry=lair.made.number))
    table.control.do("undo", entry=lair.made.number)
    assert lair.get("sheet").status_code == 404


def test_players_read_and_undo_nothing_about_a_villain(table, lair):
    before = table.owner.get("journal").context["groups"]
    entries = [lair.change(route, **data) for route, data in CHANGES[1:]]

    assert f"{NAME}: Set FATE to 0" in table.control.get("journal").text
    assert table.owner.get("journal").context["groups"] == before
    assert "cannot be undone" in refusal(table.owner.post("undo", entry=entries[-1]))


def test_a_villain_is_in_no_list_of_agents(table, lair):
    viewer = table.control.viewer
    assert lair.character.id not in [member.id for member in everyone(viewer)]
    assert not unposted_agents(viewer)
    assert NAME not in lair.client.get(reverse("agents:list")).text
    assert refusal(table.control.post("bring_agent", agent=lair.character.id))
