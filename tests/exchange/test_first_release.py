"""Every later version must open the files that the first release exported, and lose nothing."""

import json
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from campaigns.core.models import Campaign
from campaigns.exchange.importing.opening import SHAPES
from characters.models import Character
from tests.desk import client_of
from tests.exchange.registry import take_in, without_ids
from tests.samples import DATA, json_in

FOLDER = DATA / "first-release"


def kept(name):
    return json.loads((FOLDER / name).read_bytes())


def losses(old, new, place="file"):
    """Where `new` lacks or alters what `old` had. It may have more keys, and longer lists."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [f"{place} was {old!r}, and is {new!r}"]
    missing = [f"{place}.{key} has gone" for key in old if key not in new]
    shared = [key for key in old if key in new]
    return missing + [
        loss for key in shared for loss in losses(old[key], new[key], f"{place}.{key}")
    ]


def size_of(picture):
    return Image.open(BytesIO(picture.getvalue())).size


class Site:
    """The kept campaign, imported. The other files were made under its house rules."""

    def __init__(self, user):
        self.client = client_of(user)
        ids = take_in(self.client, (FOLDER / "campaign.json").read_bytes())
        self.campaign = Campaign.objects.get(id=ids["campaign_id"])

    def take_in(self, name):
        """Gives the id of what it made."""
        ids = take_in(self.client, (FOLDER / name).read_bytes(), campaign=self.campaign.id)
        return list(ids.values())[-1]

    def get(self, route, *ids):
        response = self.client.get(reverse(route, args=ids))
        assert response.status_code == 200
        return response

    def losses_from(self, old, route, *ids):
        # A later version will write its own number.
        old = {key: value for key, value in old.items() if key != "version"}
        return losses(without_ids(old), without_ids(json_in(self.get(route, *ids))))


@pytest.fixture
def site(owner):
    return Site(owner)


def test_a_loss_is_noticed_and_an_addition_is_not():
    old = {"name": "Wren", "kit": ["Knife", {"item": "Bug"}]}

    assert losses(old, {"name": "Wren", "kit": ["Knife", {"item": "Bug", "new": 1}, "Cosh"]}) == []
    assert losses(old, {"name": "Ren", "kit": ["Knife", {}]}) == [
        "file.name was 'Wren', and is 'Ren'",
        "file.kit.1.item has gone",
    ]


def test_every_format_has_a_kept_file():
    assert {kept(file.name)["format"] for file in FOLDER.glob("*.json")} == SHAPES.keys()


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

    file = kept(name)["own_agents"][0] if name == "casebook.json" else kept(name)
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

    file = kept("villain.json")
    assert site.losses_from(file, "agents:json", character.id) == []


def test_an_organisation(site):
    row = site.campaign.organisations.get(id=site.take_in("organisation.json"))
    sheet = row.organisation

    assert (sheet.name, sheet.scale, sheet.scope) == ("The Lamplighters", 2, 3)
    assert [(each.name, each.size) for each in sheet.holdings] == [("Number Four Retort House", 2)]
    assert (sheet.stress["social"], sheet.consequences) == (3, {"minor": "Questions in the House"})
    route = ("campaigns:organisation_json", site.campaign.id, row.id)
    assert site.losses_from(kept("organisation.json"), *route) == []


def test_a_mission(site):
    row = site.campaign.missions.get(id=site.take_in("mission.json"))
    first, last = row.acts.order_by("position")

    assert (row.name, row.status, last.name) == ("The Paper Moon", "running", "Climax")
    assert [(mark["cause"], mark["stress"]) for mark in first.marks] == [("clue", 2), ("fate", 1)]
    assert first.clues.get(position=0).learned == "The ink comes from the gasworks."
    picture = site.get("campaigns:handout_picture", site.campaign.id, row.id, row.handouts.get().id)
    assert size_of(picture) == (8, 8)
    route = ("exchange:mission_json", site.campaign.id, row.id)
    assert site.losses_from(kept("mission.json"), *route) == []


def test_a_campaign(site):
    campaign = site.campaign

    assert (campaign.name, campaign.control_fate) == ("Cold Coffee", 4)
    assert (campaign.rules.highest_skill, campaign.rules.banned_stunts) == (7, ("luck",))
    banked = {str(n.character): n.character.agent.banked_points for n in campaign.postings.all()}
    assert banked == {"Wren Ashby": 7, "Osei Boateng": 3}
    sessions = campaign.sessions.order_by("number").values_list("number", "status")
    assert list(sessions) == [(0, "planned"), (1, "played"), (2, "playing")]
    assert str(campaign.wars.get()) == "The Yard against The Lamplighters"
    assert site.losses_from(kept("campaign.json"), "exchange:campaign_json", campaign.id) == []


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
