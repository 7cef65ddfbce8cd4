"""Portraits in a campaign, and the allowance that they share with handouts."""

import pytest

from campaigns.core.actions import founding
from campaigns.missions.models import Handout
from campaigns.organisations.models import Opponent
from characters.models import Character, Portrait
from characters.selectors.portraits import bytes_held
from swing.journal.picture_allowance import ALLOWANCE
from tests.desk import Desk, refusal
from tests.forces import GULL, MOB, add, enlist
from tests.pictures.samples import encoded, grainy, snapshot, upload
from tests.printing.reading import opened
from tests.samples import ines

FULL = "A campaign holds 25 MB of pictures"


def sit(person, character_id=None, colour="red"):
    character_id = character_id or person.agent_id
    return person.do("agents:set_portrait", character_id, portrait=snapshot(colour))


def villain_with_portrait(table, place=""):
    villain = Opponent.objects.get(id=enlist(table, GULL, place))
    sit(table.control, villain.character_id)
    return villain


def fill_up(table):
    """A handout takes exactly the room that the portraits have left."""
    mission = table.add_mission()
    table.control.do("add_handout", mission, name="Atlas", picture=snapshot())
    atlas = Handout.objects.filter(mission=mission)
    atlas.update(picture_size=ALLOWANCE - bytes_held(table.campaign.log_id))
    return atlas.get()


def test_the_team_sees_and_prints_each_others_portraits(table):
    sit(table.owner)
    sit(table.teammate, colour="blue")

    team = table.teammate.get("team")
    for card in team.context["cards"]:
        assert card.portrait.photo in team.text
        assert table.teammate.client.get(card.portrait.photo).status_code == 200
    assert len(opened(table.teammate.get("team_pdf").content).pages[0].images) == 2
    pack = opened(table.control.get("pack").content)
    assert [len(page.images) for page in pack.pages if page.images] == [1, 1, 2]


def test_a_villains_portrait_is_for_control_alone(table):
    villain = villain_with_portrait(table)
    photo = table.control.get("opponent", villain.id).context["shown"]["portrait"].photo
    assert photo in table.control.get("opponents").text
    assert table.control.client.get(photo).status_code == 200

    assert "portrait" not in table.owner.get("journal").text.partition("<main")[2]
    table.control.do("view_as_player", on=1)
    for person in (table.owner, table.control):
        assert person.client.get(photo).status_code == 404


def test_a_villain_copied_to_another_campaign_takes_the_portrait(table):
    villain = villain_with_portrait(table, mob := add(table, MOB))
    sequel = founding.found_campaign(table.control.user, "Sequel")

    table.control.do("copy_opponent", villain.id, campaign=sequel.id)
    table.control.do("copy_organisation", mob, campaign=sequel.id)

    assert bytes_held(sequel.log_id) == 2 * bytes_held(table.campaign.log_id) > 0


def test_a_full_campaign_takes_no_more_portraits(table):
    villain = villain_with_portrait(table)
    fill_up(table)
    owner, control = table.owner, table.control
    assert FULL in refusal(owner.post("agents:set_portrait", owner.agent_id, portrait=snapshot()))
    assert FULL in refusal(control.post("copy_opponent", villain.id, campaign=table.campaign.id))
    assert Portrait.objects.count() == 1


def test_portraits_leave_less_room_for_handouts(table):
    sit(table.owner)
    Portrait.objects.update(size=ALLOWANCE)
    answer = table.control.post("add_handout", table.add_mission(), name="A", picture=snapshot())
    assert FULL in refusal(answer)


def test_a_replaced_portrait_gives_up_its_room(table):
    owner = table.owner
    owner.do("agents:set_portrait", owner.agent_id, portrait=upload(encoded(grainy((400, 500)))))
    fill_up(table)

    replacing = sit(owner)
    sit(table.teammate)

    assert FULL in refusal(owner.post("agents:undo", owner.agent_id, entry=replacing))
    assert FULL in refusal(table.control.post("undo", entry=replacing))


def test_an_agent_comes_into_a_full_campaign_only_without_the_portrait(table):
    desk = Desk(table.owner.user, ines())
    desk.change("set_portrait", portrait=snapshot())
    fill_up(table)

    answer = table.owner.post("bring_agent", agent=desk.character.id)
    assert "Remove Ines Calloway’s portrait, or ask Control" in refusal(answer)

    desk.change("remove_portrait")
    table.owner.do("bring_agent", agent=desk.character.id)
    assert Character.objects.get(id=desk.character.id).log_id == table.campaign.log_id


def test_a_deleted_character_needs_room_to_come_back(table):
    owner, villain = table.owner, villain_with_portrait(table)
    sit(owner)
    owner.post("agents:delete", owner.agent_id)
    table.control.do("delete_opponent", villain.id)
    fill_up(table)

    assert FULL in refusal(table.control.post("restore_opponent", villain.id))
    assert FULL in owner.client.post(table.url("agents:restore", owner.agent_id), follow=True).text


@pytest.mark.parametrize("whole_mission", [False, True])
def test_a_deleted_handout_needs_room_to_come_back(table, whole_mission):
    control, atlas = table.control, fill_up(table)
    if whole_mission:
        control.do("delete_mission", atlas.mission_id)
    else:
        deleting = control.do("delete_handout", atlas.mission_id, atlas.id)
    sit(table.owner)

    if whole_mission:
        assert FULL in refusal(control.post("restore_mission", atlas.mission_id))
    else:
        assert FULL in refusal(control.post("undo", entry=deleting))
