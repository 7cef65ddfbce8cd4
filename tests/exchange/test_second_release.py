"""Every later version must also open the files that have the second release's new keys."""

import pytest
from django.utils import timezone

from campaigns.files.models import File, Note, Picture, Thread
from campaigns.missions.models import Appearance
from tests.exchange.kept_files import Site, size_of
from tests.nights import correct
from tests.samples import DATA, json_in

FOLDER = DATA / "second-release"


@pytest.fixture
def site(owner):
    return Site(owner, FOLDER)


def agent(site, name):
    return site.campaign.postings.get(character__name=name).character


def history_of(site, character):
    return [line["words"] for line in json_in(site.get("agents:json", character.id))["history"]]


def test_a_campaign(site):
    campaign = site.campaign
    wren, lotte = agent(site, "Wren Ashby"), agent(site, "Lotte Brandt")
    live, forgotten, corrected = (each.register for each in campaign.sessions.order_by("number"))

    assert [hurt.text for hurt in live.hurts] == ["A wrenched knee"]
    assert forgotten.joined_later == (str(lotte.id),)
    assert corrected.names[str(wren.id)] == "Wren Ashby"
    assert corrected.reckoning.harm[str(wren.id)].consequences == {"severe": "Cracked ribs"}
    assert history_of(site, wren)[:2] == ["Started a new agent", "Set FATE to 3"]
    file = site.kept("campaign.json")
    assert site.losses_from(file, "exchange:campaign_json", campaign.id) == []


def test_its_files_notes_and_threads(site):
    wren = agent(site, "Wren Ashby")
    cook, quay = File.objects.get(name="Ottilie Crane"), File.objects.get(name="The Salt Quay")

    assert (cook.place, cook.known_to) == (quay, {"team": True})
    assert (cook.aliases, cook.secret_aliases, cook.tags) == ("Cookie", "The Heron", "informer")
    assert size_of(site.get("campaigns:picture", site.campaign.id, cook.picture)) == (12, 9)
    assert quay.known_to == {str(wren.id): True}
    assert File.objects.get(name="A brass whistle").kept_with == wren
    note = Note.objects.get(is_private=True)
    assert (note.about, note.agent, note.kept_with) == (cook.id, wren, wren)
    threads = Thread.objects.order_by("created_at").values_list("kind", "outcome")
    assert list(threads) == [("promise", ""), ("lead", "Under the herring.")]


def test_its_last_night_can_still_be_corrected(table):
    site = Site(table.control.user, FOLDER)
    table.campaign = site.campaign
    night = site.campaign.sessions.get(title="The Turn")
    mission = site.campaign.missions.get(name="The Salt Run")

    correct(table, night.id, days_passed=5, **{f"outcome:{mission.id}": ""})

    wren = agent(site, "Wren Ashby").agent
    [car] = wren.kit
    assert (car.key, car.issued_for) == ("sports-car", str(mission.id))
    assert wren.condition.wear[car.id].stress == {"physical": 1}
    assert wren.condition.consequences["severe"].days_healed == 5


def test_a_mission(site):
    # Or else the campaign's own would serve as its opposition.
    for opposition in (site.campaign.opponents, site.campaign.organisations):
        opposition.update(deleted_at=timezone.now())
    Picture.objects.all().delete()
    row = site.campaign.missions.get(id=site.take_in("mission.json"))

    assert (row.status, row.debriefed, str(row.organisation)) == ("won", True, "The Mob")
    cast = Appearance.objects.filter(act__mission=row)
    assert {(each.act.name, str(each.opponent), each.opponent.organisation) for each in cast} == {
        ("Investigation", "Dockers", row.organisation),
        ("Climax", "Mr Gull", row.organisation),
        ("Climax", "Loose plank", None),
    }
    route = ("exchange:mission_json", site.campaign.id, row.id)
    assert site.losses_from(site.kept("mission.json"), *route) == []


def test_an_organisation(site):
    row = site.campaign.organisations.get(id=site.take_in("organisation.json"))
    gull, dockers = site.campaign.opponents.filter(organisation=row).order_by("created_at")

    assert (str(gull), str(dockers)) == ("Mr Gull", "Dockers")
    assert gull.holding == row.organisation.holdings[1].id
    assert (gull.file.secret_aliases, gull.file.known_to) == ("The Curate", {})
    villain = gull.character
    assert size_of(site.get("agents:portrait", villain.id, villain.portrait)) == (10, 8)
    route = ("campaigns:organisation_json", site.campaign.id, row.id)
    assert site.losses_from(site.kept("organisation.json"), *route) == []


def test_a_villain(site):
    villain = site.campaign.opponents.get(id=site.take_in("villain.json")).character

    assert history_of(site, villain) == ["Wrote an aspect", "Added a portrait"]
    assert site.losses_from(site.kept("villain.json"), "agents:json", villain.id) == []
