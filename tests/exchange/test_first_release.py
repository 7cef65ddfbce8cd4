"""Every later version must open the files that the first release exported, and lose nothing."""

import json

import pytest

from campaigns.exchange.importing.opening import SHAPES
from characters.models import Character
from tests.exchange.kept_files import Site, losses, size_of
from tests.samples import DATA

FOLDER = DATA / "first-release"


@pytest.fixture
def site(owner):
    return Site(owner, FOLDER)


def test_a_loss_is_noticed_and_an_addition_is_not():
    old = {"name": "Wren", "kit": ["Knife", {"item": "Bug"}]}

    assert losses(old, {"name": "Wren", "kit": ["Knife", {"item": "Bug", "new": 1}, "Cosh"]}) == []
    assert losses(old, {"name": "Ren", "kit": ["Knife", {}]}) == [
        "file.name was 'Wren', and is 'Ren'",
        "file.kit.1.item has gone",
    ]


def test_every_format_has_a_kept_file():
    formats = {json.loads(file.read_bytes())["format"] for file in FOLDER.glob("*.json")}
    assert formats == SHAPES.keys()


@pytest.mark.parametrize("name", ["agent.json", "casebook.json"])
def test_an_agent(site, name):
    character = Character.objects.get(id=site.take_in(name))
    agent = character.agent

    assert (agent.name, agent.section, agent.cover_section) == ("Wren Ashby", 11, 10)
    assert agent.commissioned
    assert agent.notes == "Reports to Zoë on Thursdays."
    assert [agent.aspects[slot] for slot in agent.secret_aspects] == ["In debt to a man in Tangier"]
    assert (agent.level("guns"), agent.skill_points) == (5, 32)
    assert (agent.points_earned, agent.banked_points, agent.sessions_played) == (12, 7, 2)
    assert (agent.condition.fate, agent.condition.swing_dice) == (4, 1)
    assert agent.condition.consequences["major"].text == "A limp"
    sheet = site.get("agents:sheet", character.id).text
    for words in ("The Duchess", "Hatpin", "Miniaturised", "Back Stairs", "Customs sheds"):
        assert words in sheet
    assert size_of(site.get("agents:portrait", character.id, character.portrait)) == (8, 10)

    file = site.kept(name)["own_agents"][0] if name == "casebook.json" else site.kept(name)
    # The last Control's gift is now the agent's own, for the next Control to judge.
    file["kit"][3] = {"item": "Bug", "name": "Cufflink", "advances": ["Miniaturised"]}
    assert site.losses_from(file, "agents:json", character.id) == []


def test_a_villain(site):
    site.take_in("villain.json")
    character = site.campaign.opponents.latest("created_at").character
    villain = character.agent

    assert (villain.name, villain.villain, villain.notes) == ("Mr Gull", True, "Afraid of moths.")
    assert villain.skills == {"guns": 5, "deceit": 3}
    assert villain.condition.consequences["minor"].text == "Singed eyebrows"
    assert size_of(site.get("agents:portrait", character.id, character.portrait)) == (10, 8)

    file = site.kept("villain.json")
    assert site.losses_from(file, "agents:json", character.id) == []


def test_an_organisation(site):
    row = site.campaign.organisations.get(id=site.take_in("organisation.json"))
    sheet = row.organisation

    assert (sheet.name, sheet.scale, sheet.scope) == ("The Lamplighters", 2, 3)
    assert [(each.name, each.size) for each in sheet.holdings] == [("Number Four Retort House", 2)]
    assert (sheet.stress["social"], sheet.consequences) == (3, {"minor": "Questions in the House"})
    route = ("campaigns:organisation_json", site.campaign.id, row.id)
    assert site.losses_from(site.kept("organisation.json"), *route) == []


def test_a_mission(site):
    row = site.campaign.missions.get(id=site.take_in("mission.json"))
    first, last = row.acts.order_by("position")

    assert (row.name, row.status, last.name) == ("The Paper Moon", "running", "Climax")
    assert [(mark["cause"], mark["stress"]) for mark in first.marks] == [("clue", 2), ("fate", 1)]
    assert first.clues.get(position=0).learned == "The ink comes from the gasworks."
    picture = site.get("campaigns:handout_picture", site.campaign.id, row.id, row.handouts.get().id)
    assert size_of(picture) == (8, 8)
    route = ("exchange:mission_json", site.campaign.id, row.id)
    assert site.losses_from(site.kept("mission.json"), *route) == []


def test_a_campaign(site):
    campaign = site.campaign

    assert (campaign.name, campaign.control_fate) == ("Cold Coffee", 4)
    assert (campaign.rules.highest_skill, campaign.rules.banned_stunts) == (7, ("luck",))
    banked = {str(n.character): n.character.agent.banked_points for n in campaign.postings.all()}
    assert banked == {"Wren Ashby": 7, "Osei Boateng": 3}
    sessions = campaign.sessions.order_by("number").values_list("number", "status")
    assert list(sessions) == [(0, "planned"), (1, "played"), (2, "playing")]
    assert str(campaign.wars.get()) == "The Yard against The Lamplighters"
    assert site.losses_from(site.kept("campaign.json"), "exchange:campaign_json", campaign.id) == []


@pytest.mark.parametrize(
    ("route", "option", "words"),
    [
        ("campaigns:table", None, "The box is ticking"),
        ("campaigns:table", None, "Coal yard"),
        ("campaigns:opposition", None, "The Pact"),
        ("campaigns:opponents", None, "Coal gas"),
        ("campaigns:map", None, "Lights Out"),
        ("campaigns:journal", None, "Margot"),
        ("options:page", "infiltration", "Number Four"),
        ("options:page", "rising_opposition", "The Paper Moon"),
        ("options:page", "flourishes", "Deeply."),
        ("options:page", "chase_routes", "Grand Hotel"),
    ],
)
def test_the_campaigns_pages_show_it(site, route, option, words):
    assert words in site.get(route, site.campaign.id, *filter(None, [option])).text


def test_an_agents_stat_block(site):
    character = Character.objects.get(id=site.take_in("stat-block.txt"))
    agent = character.agent

    assert (agent.name, agent.section, agent.cover_section) == ("Wren Ashby", 11, 10)
    assert (len(agent.aspects), agent.level("guns"), agent.skill_points) == (8, 5, 32)
    stunts = [taken.key or taken.name for taken in agent.stunts]
    assert stunts == ["lock-master", "cool-customer", "custom-vehicle", "Back Stairs"]
    kit = "Knife (+1 Stress), The Duchess (Sports Car), Hatpin (+1 Stress), Cufflink (Bug)"
    assert kit in site.get("agents:text", character.id).text


def test_a_villains_stat_block(site):
    site.take_in("villain-stat-block.txt")
    villain = site.campaign.opponents.latest("created_at").character.agent

    assert (villain.name, villain.concept) == ("Mr Gull", "Unfrocked gunman")
    assert list(villain.aspects.values()) == ["A dog collar and a Luger"]
    assert villain.skills == {"guns": 5, "deceit": 3}
    assert [taken.key for taken in villain.stunts] == ["cool-customer"]
