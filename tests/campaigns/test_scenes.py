"""Preparing scenes, staging them, and keeping one that was improvised."""

import pytest

from campaigns.organisations.models import Opponent
from swing.rules.table.state.tabletop import Scene
from tests.desk import refusal
from tests.nights import correct, log
from tests.prepared import prepare, whole
from tests.samples import pdf_text
from tests.story import add_scene, hits, mentions


@pytest.fixture
def plan(table):
    return prepare(table)


def stage(table, plan, scene=None):
    return table.control.do("stage_scene", plan.mission, scene or plan.warehouse)


def test_one_tap_lays_out_the_scene_and_one_undo_clears_it(table, plan):
    entry = stage(table, plan)
    scene = table.stage.scene

    assert (scene.name, scene.zones) == ("Warehouse 9", ("quay", "floor", "gantry"))
    assert [(each.text, each.is_hidden) for each in scene.aspects] == [
        ("Stacked sardine crates", False),
        ("A rotten gantry", True),
    ]
    assert [(each.name, each.dossier) for each in scene.cast] == [
        ("A tough customer", str(plan.ripple))
    ]
    assert stage(table, plan) == entry

    table.control.do("undo", entry=entry)
    assert table.stage.scene == Scene()
    assert not whole(table, plan.mission).acts[0].scenes[0].played


def test_staging_ends_the_scene_before_it(table, plan):
    stage(table, plan)
    table.owner.do("agents:stress", table.owner.agent_id, stress="physical:2")
    table.control.do("show", what=f"map:{plan.docks}")
    table.set_rules(stress_recovery="scene")
    stage(table, plan, plan.hotel)

    assert table.stage.scene == Scene(name="The hotel safe", prepared=plan.hotel)
    assert not table.stage.top.shown
    assert not table.owner.agent.condition.is_hurt


def test_a_hit_that_is_still_to_be_taken_holds_up_the_next_scene(table, plan):
    stage(table, plan)
    table.control.play("deal_stress", target=table.owner.agent_id, track="physical", number=1)
    assert "a hit still to take" in refusal(
        table.control.post("stage_scene", plan.mission, plan.hotel)
    )


def test_a_scene_of_a_planned_mission_is_not_staged(table):
    plan = prepare(table, start=False)
    assert "not running" in refusal(table.control.post("stage_scene", plan.mission, plan.warehouse))


def test_one_of_the_cast_can_wait_in_the_wings(table, plan):
    table.control.do("edit_scene", plan.mission, plan.warehouse, cast="mr ripple (hidden), Nobody")
    stage(table, plan)

    assert not table.stage.scene.cast
    assert table.control.get("table").context["in_the_wings"] == [(plan.ripple, "Mr Ripple", True)]
    assert "Open a file on Nobody" in table.control.get("plan", plan.mission).text


def test_a_scene_follows_its_cast_through_a_rename(table, plan):
    table.control.do("edit_file", Opponent.objects.get().file_id, name="Sir Miles")
    stage(table, plan)
    assert [each.dossier for each in table.stage.scene.cast] == [str(plan.ripple)]


def test_an_improvised_scene_is_kept_with_those_who_were_made_up(table, plan):
    control = table.control
    control.play("name_scene", text="A tram")
    control.play("add_aspect", text="Steep", hidden=1)
    control.play("set_zones", text="front, back")
    control.play("improvise_foe", text="Conductors", quality=2, number=3, weapon="knife")
    improvised = table.stage.scene
    for _ in range(2):
        control.do("keep_scene", plan.mission, plan.act)
    *_, kept = scenes = whole(table, plan.mission).acts[0].scenes
    control.play("end_scene")
    stage(table, plan, kept.id)
    again = table.stage.scene

    assert len(scenes) == 3
    assert (again.name, again.zones) == (improvised.name, improvised.zones)
    assert [(each.text, each.is_hidden) for each in again.aspects] == [("Steep", True)]
    [squad] = again.cast
    assert (squad.name, squad.weapon, squad.minion.count) == ("Conductors", "knife", 3)


def test_a_deleted_scenes_clues_stay_in_its_act(table, plan):
    entry = table.control.do("delete_scene", plan.mission, plan.warehouse)
    assert len(whole(table, plan.mission).acts[0].clues_in(None)) == 2
    table.control.do("undo", entry=entry)
    assert not whole(table, plan.mission).acts[0].clues_in(None)


def test_a_clue_moves_between_its_acts_scenes_and_no_further(table, plan):
    control, climax = table.control, whole(table, plan.mission).acts[1].id
    elsewhere = add_scene(table, plan.mission, climax, "The roof")
    control.do("edit_clue", plan.mission, plan.dockers, scene=plan.hotel)
    act = whole(table, plan.mission).acts[0]

    assert [clue.id for clue in act.clues_in(act.scenes[1])] == [plan.dockers]
    assert "another act" in refusal(
        control.post("edit_clue", plan.mission, plan.dockers, scene=elsewhere)
    )


def test_a_copy_of_a_mission_has_its_scenes_unplayed(table, plan):
    stage(table, plan)
    table.control.do("create_mission", name="Again", source=plan.mission)
    act = whole(table, table.campaign.missions.get(name="Again").id).acts[0]

    assert [(each.name, each.played) for each in act.scenes] == [
        ("Warehouse 9", False),
        ("The hotel safe", False),
    ]
    assert len(act.clues_in(act.scenes[0])) == 2
    [handout] = act.scenes[0].handouts
    assert handout == act.clues[0].handout != plan.handout


def test_a_scenes_name_is_staged_without_its_secrets(table, plan):
    name = "Safe %%it is a trap%% of [[Dr No|the doctor]]"
    stage(table, plan, add_scene(table, plan.mission, plan.act, name))
    assert table.stage.scene.name == "Safe of the doctor"


def test_staging_does_not_unmask_whoever_it_names_by_a_secret_alias(table, plan):
    control, ripple = table.control, Opponent.objects.get().file_id
    control.do("reveal_file", ripple, on=1)
    for file, alias in ((ripple, "The Eel"), (plan.docks, "The lair")):
        control.do("add_alias", file, alias=alias)
    masked = {"place": "[[The lair]]", "cast": "[[Mr Ripple|the Eel]]"}

    stage(table, plan, add_scene(table, plan.mission, plan.act, "Below", **masked))

    assert (table.stage.scene.place, table.stage.scene.cast) == ("", ())
    assert "Bring on <bdi>Mr Ripple" in control.get("table").text


def test_a_kept_scene_keeps_its_place(table, plan):
    stage(table, plan)
    table.control.do("delete_scene", plan.mission, plan.warehouse)
    table.control.do("keep_scene", plan.mission, plan.act)
    assert whole(table, plan.mission).acts[0].scenes[-1].place == "[[The docks]]"


def test_only_control_finds_a_scene(table, plan):
    assert hits(table.control, "sardine") == [("Scene in The Lisbon Double", "Warehouse 9")]
    assert mentions(table.control, plan.docks) == ["The docks"]
    assert not hits(table.owner, "sardine")
    assert not mentions(table.owner, plan.docks)


def test_scenes_print_in_the_mission_and_the_pack(table, plan):
    for paper in (table.control.get("mission_pdf", plan.mission), table.control.get("pack")):
        words = " ".join(pdf_text(paper.content).split())
        for printed in ("WAREHOUSE 9", "The lamp over the door", "A rotten gantry (hidden)"):
            assert printed in words
        assert words.lower().count("mr ripple") >= 2
        assert "Hand out The ledger’s last page" in words


def test_a_paper_night_reveals_handouts_and_people(table, plan):
    control, night = table.control, {"starts_at": "2020-02-02T20:00"}
    ripple = Opponent.objects.get().file_id
    control.do("add_alias", ripple, alias="The Eel")
    assert "no file called “Otto”" in refusal(control.post("log_night", **night, met="Otto"))
    assert "secret name" in refusal(control.post("log_night", **night, met="The Eel"))

    found = {f"finder:{plan.ledger}": table.owner.agent_id}
    entry = control.do("log_night", **night, **found, met="Ripple, [[The tunnel]]")
    assert [table.owner.get("file", n).status_code for n in (ripple, plan.handout)] == [200, 200]
    control.do("undo", entry=entry)
    assert [table.owner.get("file", n).status_code for n in (ripple, plan.handout)] == [404, 404]

    control.do("log_night", **night, handouts=plan.handout)
    assert table.owner.get("file", plan.handout).status_code == 200


def test_correcting_a_night_leaves_a_handout_that_was_hidden_again(table, plan):
    log(table, **{f"finder:{plan.ledger}": table.owner.agent_id})
    table.control.do("reveal_handout", plan.mission, plan.handout, on=0)
    night = table.campaign.sessions.get().id

    correct(table, night, **{f"finder:{plan.ledger}": table.teammate.agent_id})

    assert table.owner.get("file", plan.handout).status_code == 404


def test_an_improvised_scene_ends_the_one_before(table, plan):
    stage(table, plan)
    table.control.play("improvise_scene", text="A taxi")
    assert table.stage.scene == Scene(name="A taxi")


def test_the_console_stays_with_the_mission_of_a_deleted_scene(table, plan):
    table.add_mission()
    stage(table, plan)
    table.control.do("delete_scene", plan.mission, plan.warehouse)
    assert table.control.get("table").context["mission"].name == "The Lisbon Double"


def test_correcting_a_clue_away_hides_its_handout(table, plan):
    night = log(table, **{f"finder:{plan.ledger}": table.owner.agent_id})
    assert table.owner.get("file", plan.handout).status_code == 200
    correct(table, night, **{f"finder:{plan.ledger}": ""})
    assert table.owner.get("file", plan.handout).status_code == 404
