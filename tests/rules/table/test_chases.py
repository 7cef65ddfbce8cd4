"""The book's two chases, as far as they agree with the rulings, and defensive weapons."""

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.table.conflicts.obstacles import MOST_OBSTACLES
from swing.rules.table.state.events import ChaseRole
from swing.rules.table.state.runners import verdict_of
from swing.rules.table.state.vehicles import vehicle_of
from tests.rules.table.game import Game, agent, as_player


def chase(vehicle="family-car", theirs="family-car", distance=3, **sheet):
    game = Game(zero=agent("Zero", {"Drive": 2}, **sheet))
    game.do(
        "start_chase",
        quarry="zero",
        quarrys_vehicle=vehicle,
        pursuer=game.foe("Goons", quality=1, number=2),
        pursuers_vehicle=theirs,
        number=distance,
    )
    return game


def step(game, effort, **manoeuvre):
    """Gives the distance afterwards."""
    game.do("roll_step", **manoeuvre)
    game.on_roll("set_modifier", game.roll.acting.id, number=effort - game.roll.acting.bonus)
    game.settle(0)
    return game.chase.distance


def damage(game, role, track="physical"):
    return vehicle_of(game.stage, role).tracks[track].marked


def test_agent_zero_and_the_schnitzel_stand():
    game = chase()
    assert step(game, 2) == 5
    # The book's example forgets the 1 that its own steps give for this.
    assert step(game, 4, text="Through the stand", difficulty=2) == 6
    assert step(game, 1) == 5
    assert step(game, 0) == 6
    game.do("set_damage", event=game.hit.id, number=1)
    game.take_hit()
    game.do("pass_step")
    assert (game.chase.turn, verdict_of(game.stage), damage(game, ChaseRole.PURSUER)) == (
        2,
        "",
        1,
    )


def test_jackson_queen_in_delhi():
    game = chase("limo", distance=1)
    assert step(game, 6) == 7
    game.do("pass_step")
    assert step(game, 5) == 2
    assert step(game, 4, text="Weaving", difficulty=0) == 1

    assert step(game, 7) == 8
    assert verdict_of(game.stage) == ""
    step(game, 1, text="The alley", difficulty=2)
    game.take_hit()
    assert damage(game, ChaseRole.QUARRY) == 1
    game.do("set_distance", number=7)
    assert step(game, 3) == 4

    game.do("lay_hazard", text="Blazing vodka", difficulty=3, track="system")
    assert (step(game, -1), game.hit.damage) == (5, 4)
    game.do("set_damage", event=game.hit.id, number=6)
    game.take_hit()
    assert verdict_of(game.stage) == "escaped"


def test_a_roll_counts_the_vehicle_and_the_terrain():
    game = chase("sports-car", "four-by-four")
    game.do("set_terrain", number=-2)
    game.do("roll_step")
    assert game.roll.acting.bonus == 2 + 3 - 2
    game.settle(-5)
    game.do("pass_step")
    game.do("roll_step")
    assert (game.chase.distance, game.roll.acting.bonus) == (3, 1 + 1 + 2 - 1)


def test_on_foot_it_is_athletics_and_a_caught_quarry_fights():
    game = chase("", "", distance=1)
    step(game, 0)
    assert game.roll.acting.skill == "athletics"
    game.do("pass_step")
    step(game, 1)
    assert verdict_of(game.stage) == ""
    game.do("pass_step")
    assert verdict_of(game.stage) == "caught"
    game.do("come_to_blows")
    assert (game.chase, game.stage.scene.conflict.arena) == (None, "physical")


def test_the_pursuers_manoeuvre_must_be_as_hard():
    game = chase()
    for effort, manoeuvre in ((0, {}), (3, {"difficulty": 3}), (0, {}), (3, {})):
        step(game, effort, **manoeuvre)
    with pytest.raises(Refusal, match="at least as hard"):
        game.do("roll_step", difficulty=2)


def test_only_the_driver_goes_and_a_speed_roll_cannot_be_passed():
    game = chase()
    with pytest.raises(Refusal, match="not yours to play"):
        game.do("roll_step", as_player())
    with pytest.raises(Refusal, match="has to be made"):
        game.do("pass_step", as_player("zero"))


def run_into(defence):
    car = {"item": "Sports Car", "advances": [{"name": "Defensive Weapons", "choice": defence}]}
    game = chase("zero/sports-car-1", kit=[car])
    game.do("release", as_player("zero"), defence=defence)
    step(game, 0)
    game.do("pass_step")
    step(game, 0)
    step(game, 0)
    return game


def test_caltrops_damage_and_slow():
    game = run_into("caltrops")
    assert (game.hit.damage, game.chase.pursuer.slowed, game.chase.distance) == (1, 1, 4)


def test_a_mine_hits_as_a_rocket_does_against_armour():
    assert run_into("mines").hit.damage == 5 - 1


def test_napalm_goes_on_burning():
    game = run_into("napalm")
    game.take_hit()
    game.do("pass_step")
    game.take_hit()
    assert damage(game, ChaseRole.PURSUER) == 2 + 1


def test_oil_needs_a_fab_roll_or_it_is_a_crash():
    game = run_into("oil")
    step(game, 5)
    game.take_hit()
    assert (game.roll.difficulty, verdict_of(game.stage)) == (6, "escaped")


def test_a_shot_at_an_agents_car_is_marked_on_their_sheet():
    game = chase("zero/sports-car-1", kit=["Sports Car"])
    gunman = game.foe("Gunman", 3, weapon="rifle")
    game.do("attack", actor=gunman, target="quarry", means="rifle")
    game.settle(1, 0)
    game.take_hit("sports-car-1.slot-1")
    worn = game["zero"].sheet.condition.wear["sports-car-1"]
    assert (worn.stress, list(worn.consequences)) == ({"physical": 1 + 3 - 1 - 2}, ["slot-1"])


def test_flares_do_not_clear_the_smoke():
    fitted = [{"name": "Defensive Weapons", "choice": each} for each in ("smoke", "flares")]
    game = chase("zero/sports-car-1", kit=[{"item": "Sports Car", "advances": fitted}])
    for defence in ("smoke", "flares"):
        game.do("release", defence=defence)
    assert game.chase.pursuer.blinded == 1


def test_a_road_full_of_hazards_does_not_stop_a_manoeuvre_being_settled():
    game = chase()
    for _ in range(MOST_OBSTACLES):
        game.do("lay_hazard", text="", difficulty=1, track="physical")
    step(game, 0)
    assert step(game, 2, difficulty=1) == 4
