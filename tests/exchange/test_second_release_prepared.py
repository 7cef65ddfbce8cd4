"""Every later version must open the second release's scenes, maps and jottings."""

import pytest

from campaigns.files.models import File, Pin
from campaigns.missions.models import Handout
from tests.exchange.kept_files import Site, size_of
from tests.samples import DATA

FOLDER = DATA / "second-release/prepared"


@pytest.fixture
def site(owner):
    return Site(owner, FOLDER)


def test_a_campaign_in_the_middle_of_a_scene(site):
    campaign, docks = site.campaign, File.objects.get(name="The docks")
    console = site.get("campaigns:table", campaign.id).context

    assert (console["prepared"].name, console["place"]["id"]) == ("Warehouse 9", docks.id)
    assert [(each.name, each.is_private) for each in console["on_show"]] == [
        ("A chart", True),
        ("The docks", False),
    ]
    assert [each.line for each in console["jottings"]] == ["Ines promised [[Mr Ripple]] a passport"]
    assert size_of(site.get("campaigns:picture", campaign.id, docks.map)) == (16, 9)
    pin = Pin.objects.get(on=Handout.objects.get(name="A chart").id)
    assert (pin.file.name, pin.across, pin.down) == ("The tunnel", 12.5, 80)
    file = site.kept("campaign.json")
    assert site.losses_from(file, "exchange:campaign_json", campaign.id) == []


def test_a_mission_with_scenes(site):
    route = ("exchange:mission_json", site.campaign.id, site.take_in("mission.json"))
    assert site.losses_from(site.kept("mission.json"), *route) == []


def test_a_missions_note(site):
    note = site.get("exchange:mission_note", site.campaign.id, site.take_in("mission.md"))
    assert note.getvalue() == (FOLDER / "mission.md").read_bytes()
