"""A mission's note, and its scenes, on the way in and out of a campaign."""

from campaigns.files.models import File
from campaigns.missions.models import Appearance, Mission
from swing.rules.opposition.minions import Henchman
from tests.exchange.registry import preview, take_in
from tests.forces import MOB, add, enlist
from tests.notebooks import import_notebook, zipped
from tests.prepared import import_note, prepare, whole
from tests.story import LISBON
from tests.table import Table


def note_of(table, mission):
    return table.control.get("exchange:mission_note", table.campaign.id, mission).text


def test_a_note_comes_back_as_it_went_in(table):
    assert note_of(table, import_note(table, LISBON)) == LISBON


def test_the_preview_names_what_stays_as_prose_and_stores_nothing(table):
    note = LISBON.replace("Zones:", "Weather: foggy\nZones:")
    page = preview(table.control.client, note.encode())

    assert "Scenes: Warehouse 9, The hotel safe" in page.text
    assert "stays as prose: “Weather: foggy”" in page.text
    assert not Mission.objects.exists()


def test_names_are_looked_up_and_those_that_are_not_here_are_kept(table):
    mob, otto = add(table, MOB), enlist(table, Henchman(name="Otto"))
    head = (
        f"---\ntype: mission\n---\n# Tide\n\nAgainst: [[{MOB.name}]]\n\n## One\n\nCast: [[Otto]]\n"
    )
    mission = import_note(table, f"{head}\n## Two\n\nCast: [[Nobody]]\n")

    assert Mission.objects.get().organisation_id == mob
    assert Appearance.objects.get().opponent_id == otto
    assert whole(table, mission).acts[1].notes == "Cast: [[Nobody]]"
    assert note_of(table, mission).startswith(head)


def test_a_missions_file_brings_its_scenes_cast_to_another_campaign(table):
    plan, other = prepare(table), Table()
    file = table.control.get("exchange:mission_json", table.campaign.id, plan.mission).getvalue()
    take_in(other.control.client, file, campaign=other.campaign.id)
    mission = other.campaign.missions.get().id
    other.control.do("stage_scene", mission, whole(other, mission).acts[0].scenes[0].id)

    assert note_of(other, mission) == LISBON
    assert [each.minion.name for each in other.stage.scene.cast] == ["Mr Ripple"]


def test_a_vault_brings_its_missions_and_maps_and_one_undo_takes_them_back(table):
    prepare(table)
    other, vault = Table(), table.control.get("exchange:vault", table.campaign.id).getvalue()
    import_notebook(other.control, vault)

    assert note_of(other, other.campaign.missions.get().id) == LISBON
    assert File.objects.get(campaign=other.campaign, name="The docks").map
    other.control.do("undo", entry=other.control.latest_entry)
    assert not other.campaign.missions.exists()


def test_a_notebook_leaves_out_a_mission_that_is_here_already(table):
    import_note(table, LISBON)
    import_notebook(table.control, zipped({"V/Lisbon.md": LISBON, "V/Rosa.md": "A singer."}))
    assert (Mission.objects.count(), File.objects.get().name) == (1, "Rosa")
