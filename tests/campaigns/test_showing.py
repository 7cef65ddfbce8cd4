"""What Control holds up, maps and their pins, and the display's own link."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from campaigns.core.listening import listener_at, marks_of
from campaigns.core.models import Campaign
from campaigns.files.models import File, Pin
from campaigns.missions.models import Handout
from tests.campaigns.test_missions import picture
from tests.desk import refusal
from tests.exchange.registry import exported, take_in, without_ids
from tests.prepared import prepare
from tests.routes.test_rings import rung_by
from tests.story import open_file

PAGE = "Two suits, one size."


@pytest.fixture
def plan(table):
    return prepare(table)


def screens(table):
    """The display, even on Control's laptop, and a page of each player's that is not the table."""
    owner = table.owner
    return {
        "display": table.control.get("display").text,
        "owner": owner.get("agents:sheet", owner.agent_id).text,
        "teammate": table.teammate.get("files").text,
    }


def showing(table, words):
    return {name for name, page in screens(table).items() if words in page}


def test_a_handout_goes_to_every_screen_and_undo_takes_it_back(table, plan):
    entry = table.control.do("show", what=f"handout:{plan.handout}")
    assert showing(table, PAGE) == {"display", "owner", "teammate"}

    table.control.do("undo", entry=entry)
    assert not showing(table, PAGE)
    assert table.owner.get("file", plan.handout).status_code == 404


def test_one_agent_is_shown_a_handout_alone_and_keeps_it(table, plan):
    control, owner = table.control, table.owner
    alone = {"name": "the ledger's last page", "agent": owner.agent_id}
    assert rung_by(table, lambda: control.do("show", **alone)) == {"owner"}
    assert showing(table, PAGE) == {"owner"}

    control.do("put_away", shown=table.stage.top.shown[str(owner.agent_id)].id)
    assert not showing(table, PAGE)
    assert PAGE in owner.get("file", plan.handout).text
    assert table.teammate.get("file", plan.handout).status_code == 404

    control.do("reveal_handout", plan.mission, plan.handout, on=0)
    assert owner.get("file", plan.handout).status_code == 404


def test_finding_a_clue_shows_its_handout(table, plan):
    entry = table.find(plan.mission, 0, 0)
    assert showing(table, PAGE) == {"display", "owner", "teammate"}
    table.control.do("undo", entry=entry)
    assert not showing(table, PAGE)


def test_nothing_of_a_planned_mission_is_shown(table):
    plan = prepare(table, start=False)
    for what in (f"handout:{plan.handout}", f"briefing:{plan.mission}"):
        assert "Start the mission first" in refusal(table.control.post("show", what=what))


def test_a_strangers_face_is_shown_without_their_name(table):
    control, otto = table.control, open_file(table.control, "Otto Lenz", summary="A forger")
    control.do("set_picture", otto, picture=picture((8, 8)))
    key = File.objects.get().picture
    control.do("show", what=f"face:{otto}")

    assert showing(table, key) == {"display", "owner", "teammate"}
    assert not showing(table, "Otto") | showing(table, "forger") | showing(table, str(otto))
    assert table.owner.get("table_picture", key).status_code == 200

    control.do("reveal_file", otto, on=1)
    assert showing(table, "A forger") == {"display", "owner", "teammate"}
    control.do("put_away", shown=table.stage.top.shown["all"].id)
    assert table.owner.get("table_picture", key).status_code == 404


def test_a_player_gets_a_pin_only_once_they_know_its_file(table, plan):
    control, tunnel = table.control, File.objects.get(name="The tunnel").id
    control.do("show", what=f"map:{plan.docks}")
    move = {"name": "The tunnel", "across": 70, "down": 10}
    assert not rung_by(table, lambda: control.do("place_pin", plan.docks, **move))
    assert Pin.objects.get(file=tunnel).across == 70
    assert not showing(table, "The tunnel")

    control.do("reveal_file", tunnel, agent=table.owner.agent_id, on=1)
    assert showing(table, "The tunnel") == {"owner"}
    control.do("reveal_file", tunnel, on=1)
    assert showing(table, 'x="70.0%"') == {"display", "owner", "teammate"}


@pytest.mark.parametrize("across", ["101", "-1", "nan", "left", ""])
def test_a_pin_stays_on_its_map(table, across):
    place = open_file(table.control, "Quay", "place")
    assert refusal(table.control.post("place_pin", place, name="A crane", across=across, down=1))
    assert File.objects.count() == 1


def test_a_merger_moves_no_pin_that_would_tell_the_players_something(table, plan):
    office, tunnel = (File.objects.get(name=name).id for name in ("The office", "The tunnel"))
    table.control.do("merge_files", office, other=tunnel)

    pins = table.owner.get("file", plan.docks).context["pins"]
    assert [(pin.name, pin.across) for pin in pins] == [("The office", 20)]
    assert "[[The tunnel]] was on [[The docks]]" in File.objects.get(id=office).text


def test_merging_two_known_maps_keeps_a_hidden_pin_secret(table, plan):
    harbour = open_file(table.control, "The harbour", "place", known=True)
    table.control.do("set_map", harbour, picture=picture((90, 60)))
    table.control.do("place_pin", harbour, name="The lair", across=1, down=2)

    table.control.do("merge_files", plan.docks, other=harbour)

    [kept] = File.objects.filter(id__in=[plan.docks, harbour])
    assert " was on " in kept.text
    assert " was on " not in table.owner.get("file", kept.id).text


def test_nothing_is_shown_or_pinned_by_a_secret_alias(table, plan):
    control = table.control
    control.do("add_alias", open_file(control, "Otto Lenz", known=True), alias="The Spider")
    pinned = control.post("place_pin", plan.docks, name="the spider", across=1, down=2)
    for answer in (pinned, control.post("show", name="[[The Spider]]")):
        assert "is a secret name of Otto Lenz" in refusal(answer)


def test_only_a_file_or_a_handout_takes_a_pin(table, plan):
    answer = table.control.post("place_pin", plan.mission, name="The office", across=1, down=2)
    assert "Only a file or a handout" in refusal(answer)


def test_what_is_hidden_again_or_deleted_is_no_longer_on_show(table, plan):
    control = table.control
    control.do("show", what=f"handout:{plan.handout}")
    control.do("reveal_handout", plan.mission, plan.handout, on=0)
    assert "on every screen" not in control.get("table").text

    control.do("show", what=f"map:{plan.docks}")
    assert showing(table, "The office") >= {"display"}
    control.do("delete_file", plan.docks)
    assert "display" not in showing(table, "The office")


def test_a_copy_of_a_mission_has_its_maps_and_their_pins_hidden(table, plan):
    control = table.control
    chart = {"name": "A chart", "picture": picture((90, 60)), "is_map": 1}
    control.do("add_handout", plan.mission, **chart)
    original = Handout.objects.get(name="A chart")
    control.do("place_pin", original.id, name="The office", across=1, down=2)
    control.do("reveal_handout", plan.mission, original.id, on=1)

    control.do("create_mission", name="Again", source=plan.mission)

    copy = Handout.objects.get(name="A chart", mission__name="Again")
    assert (copy.revealed, bytes(copy.picture.jpeg)) == (False, bytes(original.picture.jpeg))
    assert Pin.objects.get(on=copy.id).file.name == "The office"


@pytest.mark.slow
def test_a_map_stays_sharp_here_and_through_a_campaigns_file(table, plan):
    control = table.control
    control.do("set_map", plan.docks, picture=picture((6000, 3000)))
    control.do("add_handout", plan.mission, name="Plan", picture=picture((4000, 100)), is_map="on")
    handout = control.get("handouts", plan.mission).context["handouts"][-1]["id"]
    control.do("place_pin", handout, name="The office", across=1, down=2)
    pictures = (
        table.owner.get("picture", File.objects.get(id=plan.docks).map),
        control.get("handout_picture", plan.mission, handout),
    )

    assert [Image.open(BytesIO(each.content)).width for each in pictures] == [4000, 4000]
    file = exported(control.user, table.campaign.id)
    copy = take_in(control.client, file)["campaign_id"]
    assert without_ids(exported(control.user, copy)) == without_ids(file)


def test_the_display_opens_by_a_code_with_no_seat_until_it_is_revoked(table, plan):
    control, television = table.control, Client()
    control.do("stage_scene", plan.mission, plan.warehouse)
    assert not rung_by(table, lambda: control.do("display_link", on=1))
    code = control.get("table", panel="display").context["code"]
    typed = {"code": f" {code[:3].lower()}-{code[3:]} "}
    page = television.post(reverse("campaigns:enter_code"), typed, follow=True)
    [(address, _)], listener = (
        page.redirect_chain,
        listener_at(control.viewer.campaign.display_token),
    )

    assert all(words in page.text for words in ("Warehouse 9", "sardine", "The office", "0 of 4"))
    assert not any(words in page.text for words in ("rotten", "tunnel", "Ripple", "lamp"))
    assert television.get(page.context["backdrop"].picture_url).status_code == 200
    assert television.post(address).status_code == 405
    assert television.get(table.url("table")).status_code == 404
    assert marks_of([listener])

    control.do("display_link", on=0)
    assert television.get(address).status_code == 404
    assert television.post(reverse("campaigns:enter_code"), typed).status_code == 422
    assert not marks_of([listener])


def test_a_code_lapses_and_cannot_be_guessed_at_length(table, client):
    table.control.do("display_link", on=1)
    Campaign.objects.update(display_code_expires_at=timezone.now() - timedelta(seconds=1))
    typed = {"code": Campaign.objects.get().display_code}
    answers = [client.post(reverse("campaigns:enter_code"), typed) for _ in range(31)]

    assert "more than 15 minutes old" in answers[0].text
    assert [each.status_code for each in answers[-2:]] == [422, 429]


def test_a_hidden_track_is_not_on_the_display(table, plan):
    assert "0 of 4 marked" in table.control.get("display").text
    table.control.do("show_track", plan.mission, plan.act, on=0)
    assert "0 of 4 marked" not in table.control.get("display").text


def test_a_roll_that_came_to_nothing_leaves_the_display(table):
    table.owner.play("roll", actor=table.owner.agent_id, skill="stealth", against=8)
    assert table.control.get("display").context["card"]
    table.control.play("withdraw", event=table.event)
    assert table.control.get("display").context["card"] is None


def test_taking_a_clue_back_hides_its_handout(table, plan):
    table.find(plan.mission, 0, 0)
    [mark] = table.mission(plan.mission).acts[0].marks
    table.control.do("take_back", plan.mission, plan.act, mark=mark.id)
    assert not showing(table, PAGE)
    assert table.owner.get("file", plan.handout).status_code == 404
