import re

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from campaigns.api.models import Token
from campaigns.core.actions import founding
from characters.actions.roster import recruit as recruit_alone
from swing.hosting.models import Tally
from swing.hosting.rate_limits import API_REQUESTS
from swing.journal.models import Entry
from tests.desk import client_of
from tests.factories import PASSWORD, UserFactory
from tests.program import Program, fault
from tests.routes.table_of_routes import API
from tests.routes.world import CONTROLS, OWNERS
from tests.samples import ines

ROUTES = [route for route in API if route.name.startswith("api:") and route.ids]
NEW_PASSWORD = {"new_password1": "a-new-password", "new_password2": "a-new-password"}


def send(program, world, route):
    ids = vars(world.ids)
    url = reverse(route.name, args=[ids[name] for name in route.ids]) + route.query
    if route.data is None:
        return program.client.get(url)
    body = {name: str(value).format(**ids) for name, value in route.data.items()}
    return program.client.post(url, body, "application/json")


def test_a_new_token_takes_the_narrowest_scope_unless_told_otherwise(table):
    browser = table.control.client
    browser.post("/account/tokens/", {"name": "Overlay"})
    wide = {"campaign": "all", "may_play": "on", "sees_secrets": "on"}
    browser.post("/account/tokens/", {"name": "Bot", **wide})

    scopes = Token.objects.order_by("name").values_list("campaign", "may_play", "sees_secrets")
    assert list(scopes) == [(None, True, True), (table.campaign.id, False, False)]
    listed = " ".join(browser.get("/account/tokens/").text.split())
    assert "Only reads in Cold Coffee, with no secrets" in listed


def test_a_token_is_not_made_for_someone_elses_campaign(table):
    asked = {"name": "Bot", "campaign": table.campaign.id}
    assert table.outsider.client.post("/account/tokens/", asked).status_code == 422
    assert not Token.objects.exists()


@pytest.mark.parametrize("role", ["control", "owner"])
def test_a_token_without_secrets_gets_none_on_any_route(world, role):
    program = Program(world.person(role).user, "Overlay", sees_secrets=False)
    answered = 0
    for route in (each for each in ROUTES if "free" not in each.ids):
        response = send(program, world, route)
        answered += response.status_code == 200
        for secret in (CONTROLS, OWNERS, "Internal Affairs"):
            # Marking the clue makes its words known.
            assert secret not in response.text or route.name == "api:mark_clue", route
        assert '"board": {' not in response.text
    assert answered >= 9


def test_a_token_without_secrets_reads_what_a_teammate_reads(world):
    overlay = Program(world.table.control.user, "Overlay", sees_secrets=False)
    teammate = Program(world.table.teammate.user, "Overlay", sees_secrets=False)
    for route in (each for each in ROUTES if each.data is None):
        assert send(overlay, world, route).json() == send(teammate, world, route).json(), route
    assert overlay.read("list_campaigns")["campaigns"][0]["role"] == "player"


def test_a_bot_can_play_for_control_and_still_be_told_no_secret(table):
    bot, mission = Program(table.control.user, sees_secrets=False), table.add_mission()
    clue = table.mission(mission).acts[0].clues[0]

    marked = bot.do("mark_clue", table.campaign.id, mission, clue.id)

    assert (marked["acts"][0]["findings"][0]["name"], marked["board"]) == (clue.name, None)
    assert bot.do("make_roll", table.owner.agent_id, skill="Guns")["status"] == "open"
    secretly = bot.post("make_roll", table.owner.agent_id, skill="Guns", secret=True)
    assert fault(secretly).startswith("403 forbidden: A secret roll")


def test_a_token_that_only_reads_writes_on_no_route(world):
    program, entries = (
        Program(world.table.control.user, "Log", may_play=False),
        Entry.objects.count(),
    )
    for route in ROUTES:
        response = send(program, world, route)
        if route.data is not None:
            assert "can only read" in fault(response), route
        elif "control" in route.allowed:
            assert response.status_code == 200, route
    assert Entry.objects.count() == entries


@pytest.mark.parametrize("role", ["control", "owner"])
def test_a_token_for_one_campaign_finds_nothing_outside_it(world, role):
    user = world.person(role).user
    other = founding.found_campaign(user, "Another")
    program = Program(user, "Narrow", campaign_id=other.id)

    assert {send(program, world, route).status_code for route in ROUTES} == {404}
    assert [each["name"] for each in program.read("list_campaigns")["campaigns"]] == ["Another"]
    assert program.read("list_agents") == {"agents": []}
    assert program.read("get_team", other.id) == {"agents": []}


def test_a_token_for_one_campaign_lists_and_rolls_for_its_agents(table):
    recruit_alone(table.owner.user, ines(name="Elsewhere"))
    program = Program(table.owner.user, campaign_id=table.campaign.id)
    assert [each["name"] for each in program.read("list_agents")["agents"]] == ["Ines Calloway"]
    assert program.do("make_roll", table.owner.agent_id, skill="Guns")["status"] == "open"


def test_no_token_follows_view_as_player(world):
    control, reading = world.table.control, [each for each in ROUTES if each.data is None]
    before = [send(control.program, world, route).json() for route in reading]

    control.do("view_as_player", on=1)

    assert [send(control.program, world, route).json() for route in reading] == before
    assert control.program.read("list_campaigns")["campaigns"][0]["role"] == "control"
    for route in ROUTES:
        if route.data is not None and "control" in route.allowed:
            assert send(control.program, world, route).status_code == 200, route


def test_a_reset_revokes_the_accounts_tokens_and_a_change_does_not(outsider, mailoutbox):
    user, browser = UserFactory(email="ines@example.com"), Client()
    program, someone_elses = Program(user), Program(outsider)
    client_of(user).post("/account/password/", {"old_password": PASSWORD, **NEW_PASSWORD})
    browser.post("/account/reset/", {"email": "ines@example.com"})
    assert program.get("list_agents").status_code == 200

    link = re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]
    browser.post(browser.get(link).url, NEW_PASSWORD)

    assert program.get("list_agents").status_code == 401
    assert someone_elses.get("list_agents").status_code == 200


def test_the_hosts_reset_revokes_them_too(owner, monkeypatch):
    program = Program(owner)
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a-new-password")

    call_command("changepassword", owner.name.upper())

    owner.refresh_from_db()
    assert owner.check_password("a-new-password")
    assert program.get("list_agents").status_code == 401


def test_each_token_has_its_own_rate_limit(owner):
    runaway, calm = Program(owner, "Runaway"), Program(owner, "Calm")
    runaway.read("list_agents")
    Tally.objects.update(count=API_REQUESTS.most - 1)
    runaway.read("list_agents")

    refused = runaway.get("list_agents")

    assert fault(refused).startswith("429 too_many")
    assert refused["Retry-After"] == "600"
    assert calm.get("list_agents").status_code == 200


def test_a_token_without_secrets_gets_none_of_an_agent_in_no_campaign(owner):
    mole = ines(section=11, cover_section=10).but(secret_aspects=("past",))
    agent = recruit_alone(owner, mole)
    told = Program(owner).get("get_agent", agent.id).text
    kept = Program(owner, "Overlay", sees_secrets=False).get("get_agent", agent.id).text

    assert mole.name in kept
    for secret in (mole.aspects["past"], "Internal Affairs"):
        assert secret in told
        assert secret not in kept
