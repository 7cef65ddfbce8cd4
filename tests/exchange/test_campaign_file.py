import json
import re
from copy import deepcopy
from uuid import uuid4

import pytest
from django.apps import apps
from django.urls import reverse

from campaigns.core.actions.seating import join
from campaigns.core.models import Campaign
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.demo import play_demo
from characters.models import Character, Portrait
from swing.journal.models import Entry
from tests.desk import client_of
from tests.exchange.registry import confirmation, exported, preview, take_in, without_ids
from tests.factories import UserFactory
from tests.routes.world import CONTROLS, OWNERS

PAGES = ["front", "team", "missions", "opposition", "opponents", "wars", "map", "sessions", "table"]
PAGES += ["files", "threads"]


@pytest.fixture
def file(world):
    return exported(world.table.control.user, world.table.campaign.id)


def imported(file):
    user = UserFactory()
    return user, take_in(client_of(user), file)["campaign_id"]


def words_on(user, route, *ids):
    response = client_of(user).get(reverse(f"campaigns:{route}", args=ids))
    assert response.status_code == 200
    main = response.text.partition("<main")[2].partition("</main>")[0]
    return " ".join(re.sub(r"<[^>]*>", " ", main.partition("<header")[2]).split())


def test_a_campaign_comes_back_as_it_went(file):
    assert all(file[key] for key in file.keys() - {"control_fate"})
    assert without_ids(exported(*imported(file))) == without_ids(file)


def test_the_demo_comes_back_and_reads_the_same(owner):
    demo = play_demo(owner)
    file = exported(owner, demo.id)
    user, copy = imported(file)
    assert without_ids(exported(user, copy)) == without_ids(file)
    for route in ("missions", "opposition", "opponents", "wars", "map", "sessions", "threads"):
        assert words_on(user, route, copy) == words_on(owner, route, demo.id), route
    assert f"Staged The pier, after closing {owner}" in words_on(user, "journal", copy)


def test_a_new_column_must_be_given_a_place_in_the_file():
    """Those that are not plain `COLUMNS` are written and read one by one."""
    by_hand = {
        "campaigns.Campaign": {"house_rules", *shape.COLUMNS[shape.CampaignFile]},
        "campaigns.Posting": {"answers", "waivers", *shape.COLUMNS[shape.AgentPart]},
        "characters.Character": {"sheet", "name"},
        "characters.Table": {"sheet"},
        "organisations.Organisation": {"sheet", "name", "revealed"},
        "organisations.Opponent": {
            "sheet",
            "name",
            "revealed",
            "organisation_id",
            "holding",
            "file_id",
        },
        "files.File": {
            *("aliases", "secret_aliases", "tags", "picture", "map", "place_id", "known_to"),
            *("writer_id", "kept_with_id", *shape.COLUMNS[shape.FiledPart]),
        },
        "files.Note": {"about", *shape.COLUMNS[shape.NotePart]},
        "files.Thread": set(shape.COLUMNS[shape.ThreadPart]),
        "organisations.War": {"exposed", "last_step", *shape.COLUMNS[shape.WarPart]},
        "organisations.Week": {"moves", "closing"},
        "missions.Mission": {"organisation_id", *shape.COLUMNS[shape.MissionPart]},
        "missions.Act": {"position", "marks", *shape.COLUMNS[shape.ActPart]},
        "missions.Clue": {"position", "scene_id", "handout_id", *shape.COLUMNS[shape.CluePart]},
        "missions.PreparedScene": {"position", *shape.COLUMNS[shape.ScenePart]},
        "missions.Handout": {"scene_id", "confided_to", *shape.COLUMNS[shape.HandoutPart]},
        "files.Pin": {"on", "file_id", *shape.COLUMNS[shape.PinPart]},
        "game_sessions.Jotting": {"session_id", *shape.COLUMNS[shape.JottingPart]},
        "game_sessions.Session": {"book", "repeats", *shape.COLUMNS[shape.SessionPart]},
        "game_sessions.Answer": set(shape.COLUMNS[shape.AnswerPart]),
        "game_sessions.Intention": set(shape.COLUMNS[shape.IntentionPart]),
    }
    for model in (each for each in apps.get_models() if hasattr(each, "recorded")):
        assert {*model.recorded} - {"deleted_at"} <= by_hand.get(model._meta.label, set()), model


def test_a_file_grants_no_seat_and_reuses_no_link(world, file):
    assert world.ids.invitation not in json.dumps(file)
    file |= {"seats": [{"user": str(world.table.owner.user.id), "is_control": True}]}
    user, copy = imported(file | {"invitation": "chosen"})

    campaign = Campaign.objects.get(id=copy)
    assert [(seat.user, seat.is_control) for seat in campaign.seats.all()] == [(user, True)]
    assert campaign.invitation not in ("chosen", world.ids.invitation)
    characters = Character.objects.filter(log=campaign.log_id)
    assert set(characters.values_list("owner", "share_token")) == {(user.id, None), (None, None)}
    assert set(campaign.log.entries.values_list("actor", "undoable")) == {
        (None, False),
        (user.id, False),
    }


def test_a_file_cannot_touch_or_name_anything_outside_itself(world, file):
    table, ids = world.table, world.ids
    forged = {"number": 99_999, "kind": "clue.found", "at": "2026-01-01T00:00Z", "words": "Forged"}
    file["journal"].append(forged | {"subject": str(ids.free), "clue": str(ids.clue)})
    before = exported(table.control.user, table.campaign.id)

    user, copy = imported(file)

    assert exported(table.control.user, table.campaign.id) == before
    assert "Forged" not in table.owner.get("agents:history", ids.free).text
    assert not _ids_in(exported(user, copy)) & _ids_in(file)


def _ids_in(document):
    return set(re.findall(r"[0-9a-f]{8}-[0-9a-f-]{27}", json.dumps(document)))


def test_an_id_that_someone_typed_stays_as_typed(file):
    code = file["missions"][0]["id"]
    file["missions"][0]["notes"] = file["table"]["scene"]["aspects"][0]["text"] = code
    thug = {"id": "thug", "name": code, "minion": {"kind": "goons", "aspects": {"aspect-1": code}}}
    file["table"]["scene"] |= {"zones": [code], "cast": [thug], "places": {"thug": {"zone": code}}}
    again = exported(*imported(file))
    scene = again["table"]["scene"]
    assert scene["zones"] == [scene["places"]["thug"]["zone"]] == [code]
    assert scene["cast"][0]["minion"]["aspects"] == {"aspect-1": code}
    assert again["missions"][0]["notes"] == again["table"]["scene"]["aspects"][0]["text"] == code


def test_secrets_are_still_secret_in_the_copy(world):
    table, ids = world.table, world.ids
    table.control.do("delete_opponent", ids.villain)
    _, copy = imported(exported(table.control.user, table.campaign.id))
    player = UserFactory()
    join(player, Campaign.objects.get(id=copy))

    seen = " ".join(words_on(player, n, copy) for n in {*PAGES, "journal"} - {"opponents", "wars"})
    casebook = (
        client_of(player).get(reverse("exchange:campaign_json", args=[copy])).getvalue().decode()
    )
    assert "A found clue" in casebook
    assert "Met once" in casebook
    assert CONTROLS not in seen + casebook
    assert OWNERS not in seen + casebook


def test_play_goes_on_in_the_copy_and_points_count_once(file):
    user, copy = imported(file)
    campaign, client = Campaign.objects.get(id=copy), client_of(user)
    played = campaign.sessions.get(number=1)

    for route in ("reopen_session", "end_session"):
        assert client.post(reverse(f"campaigns:{route}", args=[copy, played.id])).status_code == 302

    points = [
        [n["sheet"]["session_points"] for n in f["agents"]] for f in (file, exported(user, copy))
    ]
    assert points[0] == points[1]
    assert Entry.objects.filter(log=campaign.log_id, undoable=True).count() == 2


def test_a_deleted_ally_that_a_war_still_names_is_kept(world):
    control, ids = world.table.control, world.ids
    control.do("walk_out", ids.alliance, member=ids.unknown)
    control.do("delete_organisation", ids.unknown)
    file = exported(control.user, world.table.campaign.id)
    assert sum(bool(each["deleted_at"]) for each in file["organisations"]) == 1
    assert without_ids(exported(*imported(file))) == without_ids(file)


def test_as_an_editor_saves_it(file):
    def retyped(value, is_fields=True):
        if isinstance(value, list):
            return [retyped(each) for each in value]
        if isinstance(value, dict):
            tables = {"aspects", "skills", "session_points", "consequences", "places", "made"}
            tables |= {"answers", "free_uses", "real_dice", "ratings", "before_healing"}
            tables |= {"names", "agents", "refresh", "missions", "harm", "outcomes", "shown"}
            return {
                f" {key.upper()} " if is_fields else key: retyped(each, key not in tables)
                for key, each in value.items()
            }
        return str(value) if type(value) is int else value

    content = json.dumps(retyped(file), indent=1).replace("\n", "\r\n").encode("utf-16")
    assert without_ids(exported(*imported(content))) == without_ids(file)


def edit(path, value):
    def apply(file):
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        for step in steps:
            file = file[step]
        file[last] = value(file) if callable(value) else value

    return apply


FAULTS = {
    "from a newer SWING HQ": edit("version", 2),
    "“wars.1” should be the id of an organisation": edit("wars.0.first", str(uuid4())),
    "go round in a loop": edit("missions.0.leads_to", lambda mission: [mission["id"]]),
    "is given to two things": edit("agents.0.posting", lambda agent: agent["id"]),
    "“agents.1.sheet.aspects” has “odd”": edit("agents.0.sheet.aspects", {"odd": "Words"}),
    "“skills.guns” is far too large": edit("agents.0.sheet.skills", {"guns": 10**9}),
    "“notes” has an unprintable character (NUL)": edit("agents.0.sheet.notes", "\0"),
    "“agents.1.portrait” is not a whole JPEG": edit("agents.0.portrait", "R0lGODlh"),
    "“missions.1.acts.1.stress” should be less": edit("missions.0.acts.0.stress", 31),
    "“journal.1.at” should be in a year": edit("journal.0.at", "0001-01-01T00:00Z"),
    "“table.scene.zones” has more than 60": edit("table.scene.zones", ["Quay"] * 61),
    "limit of 100,000 values": edit("agents.0.sheet.secret_aspects", ["past"] * 100_000),
    "“missions.1.handouts” has more than 100": edit(
        "missions.0.handouts", lambda mission: mission["handouts"] * 101
    ),
    "limit of 50,000 parts": edit("missions.0.leads_to", [uuid4().hex] * 50_000),
    "should be a likely time": edit("sessions.1.book.closed_on", "0001-01-01T00:00+01:00"),
    "such as 1967-06-21T19:30Z": edit("journal.0.at", "21/06/1967 19:30"),
    "should be a date, such as 1967-06-21": edit("agents.0.sheet.ledger.0.on", "21/06/1967"),
    "has more than 99 FATE": edit("sessions.1.book.reckoning.found.refresh", {str(uuid4()): 100}),
    "“sessions.1” should have a “number”": edit("sessions.0.number", 7),
    "“files.1.place” should be the id of": edit("files.0.place", str(uuid4())),
    "“files.1.known_to” should be the id of an agent": edit("files.0.known_to", [str(uuid4())]),
    "“files.1.picture” should be the key": edit("files.0.picture", "0" * 32),
    "“files.1.kind” should be": edit("files.0.kind", "weather"),
    "“notes.1.about” should be the id of something": edit("notes.0.about", str(uuid4())),
    "“threads.1.kept_with” should be the id": edit("threads.0.kept_with", str(uuid4())),
    "“threads.1.line” cannot be blank": edit("threads.0.line", " "),
    "“opponents.1.file” should be the id": edit("opponents.0.file", str(uuid4())),
    "“pictures.1.jpeg” is not a whole JPEG": edit("pictures.0.jpeg", "R0lGODlh"),
    "“pictures” has two with the same key": edit("pictures", lambda file: file["pictures"] * 2),
}


def test_a_fault_is_named_by_its_place_and_stores_nothing(file):
    client = client_of(UserFactory())
    for complaint, spoil in FAULTS.items():
        spoil(spoilt := deepcopy(file))
        shown = preview(client, spoilt, **{"import": 1})
        assert shown.status_code == 422
        assert complaint in shown.context["refusal"]
    assert Campaign.objects.count() == 1


def test_control_needs_a_password(file, client):
    shown = preview(client, file, **{"import": 1})
    assert "Control needs a password" in shown.text
    assert Campaign.objects.count() == 1


def test_the_crop_of_a_portrait_counts_towards_the_allowance(file, monkeypatch):
    copy = Campaign.objects.get(id=imported(file)[1])
    held = sum(Portrait.objects.filter(character__log=copy.log_id).values_list("size", flat=True))
    monkeypatch.setattr("swing.journal.picture_allowance.ALLOWANCE", held)
    client = client_of(UserFactory())
    refused = client.post(reverse("exchange:import"), confirmation(preview(client, file), file))
    assert "25 MB of pictures" in refused.context["refusal"]
    assert Campaign.objects.count() == 2
