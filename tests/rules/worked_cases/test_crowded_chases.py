"""Chases with several a side."""

from dataclasses import replace

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.options.chase_routes.pursuit import Phase
from swing.rules.table.state.departures import without_strays
from swing.rules.table.state.runners import verdict_of
from swing.rules.table.state.tabletop import Step
from tests.options.test_chase_routes import Run
from tests.rules.table.game import Game, as_player
from tests.rules.table.test_chases import step
from tests.rules.worked_cases.case import sheet


@pytest.fixture
def game():
    """Ada and Bo flee on foot from two thugs, at a distance of 3."""
    past = {"past": "Old soldier"}
    game = Game(**{name.lower(): sheet(name, aspects=past) for name in ("Ada", "Bo", "Cy")})
    game.thugs = [game.foe(name, quality=1) for name in ("Big", "Little")]
    on_foot = {"quarrys_vehicle": "", "pursuers_vehicle": ""}
    game.do("start_chase", quarry="ada", pursuer=game.thugs[0], number=3, **on_foot)
    game.do("join_chase", actor="bo", vehicle="", role="quarry")
    game.do("join_chase", actor=game.thugs[1], vehicle="", role="pursuer")
    return game


def run(game, *efforts):
    """Each runner in turn rolls for speed, and tries no manoeuvre."""
    for effort in efforts:
        step(game, effort)
        game.do("pass_step")


def going(game):
    return game[game.chase.runners[game.chase.whose_go].actor].name


def outcomes(game):
    return {game[n.actor].name: n.outcome for n in game.chase.runners.values() if n.outcome}


def test_the_distance_is_between_the_slowest_quarry_and_the_fastest_pursuer(game):
    run(game, 4, 1, 0, 2)
    assert (game.chase.distance, game.chase.turn, going(game)) == (3 + 1 - 2, 2, "Ada")


def test_one_can_escape_while_another_is_caught(game):
    run(game, 8, 0, 3, 0)
    assert outcomes(game) == {"Ada": "escaped", "Bo": "caught", "Big": "stopped"}
    assert verdict_of(game.stage) == "caught"


def test_whoever_makes_a_catch_stops_and_the_rest_run_on(game):
    run(game, 2, 0, 3, 1)
    assert outcomes(game) == {"Bo": "caught", "Big": "stopped"}
    assert (game.chase.distance, verdict_of(game.stage)) == (3 + 2 - 1, "")


def test_every_pursuer_must_match_a_manoeuvre(game):
    step(game, 0)
    step(game, 2, text="Over the wall", difficulty=2)
    run(game, 0)
    for effort in (2, 1):
        step(game, 0)
        assert game.chase.step is Step.AVOID
        step(game, effort)
        game.do("pass_step")
    assert [game.chase.runners[key].spread for key in ("pursuer", "pursuer-2")] == [0, 1]
    assert game.chase.obstacles == ()


def test_the_last_pursuer_leaving_on_their_go_ends_the_turn(game):
    run(game, 1, 1, 1)
    game.do("roll_step")
    game.do("set_away", actor=game.thugs[1], on=True)
    assert (game.chase.turn, going(game), game.chase.distance) == (2, "Ada", 3)
    assert game.stage.open_rolls == []


def test_when_the_leading_pursuer_leaves_the_distance_is_to_the_next(game):
    run(game, 0, 0, 2)
    game.do("set_away", actor=game.thugs[0], on=True)
    assert (game.chase.distance, going(game), game.chase.turn) == (3, "Little", 1)


def test_an_agent_who_leaves_the_scene_is_out_of_the_chase(game):
    game.do("set_away", actor="ada", on=True)
    assert (outcomes(game), going(game)) == ({"Ada": "escaped"}, "Bo")


def test_nobody_goes_twice_because_an_agent_has_retired(game):
    run(game, 1)
    sheets = {id_: each for id_, each in game.stage.sheets.items() if id_ != "bo"}
    game.stage = without_strays(replace(game.stage, sheets=sheets))
    assert (going(game), game.chase.step, game.chase.distance) == ("Big", Step.PURSUE, 3 + 1)


def test_anyone_on_the_other_side_can_use_an_aspect_but_no_onlooker(game):
    def hinder(who):
        aspect = game.aspect(who, "Old soldier")
        game.do("hinder", as_player(who), event=game.roll.id, actor=who, aspect=aspect)

    run(game, 0, 0)
    game.do("roll_step")
    with pytest.raises(Refusal, match="no part"):
        hinder("cy")
    hinder("bo")
    assert (game.roll.acting.bonus, game["bo"].fate) == (1 - 2, 4)
    game.do("withdraw", event=game.roll.id)
    assert game["bo"].fate == 5


def test_on_a_map_the_way_is_picked_once_and_each_quarry_takes_its_risk():
    game = Run()
    game.do("join_chase", actor=game.foe("Leveret", quality=1), vehicle="", role="quarry")
    game.play("pick_way", way="by-quick")
    for name in ("Hare", "Leveret"):
        game.do("pass_step")
        assert game.phase is Phase.RISKING
        game.play("take_risk")
        assert game.reach(3).acting.name == name
    game.finish_turn()
    assert (game.chase.turn, game.phase) == (2, Phase.CHOOSING)
    assert game.chase.quarry.spread == game.chase.runners["quarry-2"].spread == 0
