"""The book's worked rolls, exact odds, and what FATE buys."""

from fractions import Fraction
from itertools import product

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.odds import chance_of_success
from swing.rules.table.rolls.chances import chance_for
from swing.rules.table.rolls.spending import edges_on
from tests.rules.table.game import Game, agent, as_player

FACES = range(1, 7)
GLOVES, HATS = "Gloves for every occasion", "Mother thinks I sell hats"


def rolling(skill="athletics", against=2, **sheet):
    game = Game(ada=agent("Ada", **{"skills": {"Athletics": 2}} | sheet), bo=agent("Bo"))
    game.do("roll", actor="ada", skill=skill, against=against)
    return game


def switch(game, source, on=True):
    edges = edges_on(game.stage, game.roll, game.roll.acting)
    edge = next(each for each in edges if each.term.source.startswith(source))
    game.on_roll("switch", "ada", edge=edge.term.id, on=on)


def test_the_fence():
    game = rolling()
    game.on_roll("type_dice", "ada", white=5, red=4)
    game.on_roll("accept", "ada")
    assert game.roll.outcome == "Solid +3 succeeds by 1 shift. A sound job."
    assert game["ada"].swing_dice == 0


def test_the_tin_can():
    game = rolling("guns", 1, skills={"Guns": 1})
    game.on_roll("type_dice", "ada", white=3, red=3)
    assert game.settle().outcome == "Cool +1 succeeds with no shifts. By a whisker."


def test_shens_escape():
    game = Game(shen=agent("Shen", {"Athletics": 2}))
    assassins = game.foe("Assassins", quality=1)
    game.do("roll", actor="shen", skill="athletics", against=assassins)
    game.on_roll("type_dice", "shen", white=3, red=6)
    game.on_roll("type_dice", assassins, white=2, red=2)
    roll = game.settle()
    assert ([each.effort for each in roll.attempts], roll.succeeds) == ([-1, 1], False)


def test_a_tie_goes_to_whoever_acts():
    assert rolling(against="bo").settle(0, 2).succeeds


def test_needing_one_from_the_dice():
    assert chance_of_success(0, 1) == Fraction(15, 36)
    assert chance_of_success(0, 1, swing_die=True) == Fraction(160, 216)


@pytest.mark.parametrize("needed", range(-6, 7))
def test_a_swing_dies_chance_is_that_of_every_outcome(needed):
    game = rolling(against=2 + needed, condition={"swing_dice": 1})
    game.on_roll("spend_swing_die", "ada")
    falls = product(FACES, repeat=3)
    wins = sum(max(w - r, b - r, w - b) >= needed for w, r, b in falls)
    assert chance_for(game.roll, "ada") == Fraction(wins, 216)


def test_the_chance_against_two_defenders_is_that_of_every_outcome():
    game = Game(ada=agent("Ada", {"Fists": 3}), bo=agent("Bo", {"Athletics": 2}), cy=agent("Cy"))
    game.do("start_conflict", arena="physical")
    game.do("guard", actor="bo", target="cy")
    game.do("attack", actor="ada", target="cy", means="bare")

    totals = [white - red for white, red in product(FACES, FACES)]
    wins = sum(3 + a >= max(c, 2 + b) for a, b, c in product(totals, repeat=3))
    assert chance_for(game.roll, "ada") == Fraction(wins, 36**3)
    assert chance_for(game.roll, "cy") == 1 - Fraction(wins, 36**3)


def test_three_shifts_earn_a_swing_die_unless_one_was_used_or_there_is_no_room():
    game = rolling()
    assert game.settle(3).acting.earned_swing_die
    game.do("roll", actor="ada", skill="athletics", against=0)
    assert not game.settle(5).acting.earned_swing_die

    game.do("roll", actor="ada", skill="athletics", against=2)
    game.throw(-5)
    game.on_roll("spend_swing_die", "ada")
    # With white 1 and red 6, only a 1 or a 6 makes up the difference.
    assert chance_for(game.roll, "ada") == Fraction(2, 6)
    game.on_roll("type_dice", "ada", blue=6)
    assert game.roll.acting.effort == 2
    game.on_roll("set_difficulty", "ada", number=-3)
    game.settle()
    assert game["ada"].swing_dice == 0


def test_an_aspect_adds_two_once_a_roll():
    game = rolling()
    game.throw(0)
    fate = game["ada"].fate
    game.on_roll("boost", "ada", aspect=game.aspect("ada", GLOVES))
    game.on_roll("spend_fate", "ada")
    assert (game.roll.acting.effort, game["ada"].fate) == (5, fate - 2)
    with pytest.raises(Refusal, match="has been used on this roll"):
        game.on_roll("reroll", "ada", aspect=game.aspect("ada", GLOVES))

    game.on_roll("reroll", "ada", aspect=game.aspect("ada", HATS))
    assert (game.roll.acting.dice, game.roll.acting.bonus) == (None, 5)


def test_an_aspect_swaps_in_a_skill_or_takes_two_off_an_opponent():
    game = rolling("rapport", "bo", skills={"Intimidation": 4})
    game.on_roll("swap_skill", "ada", aspect=game.aspect("ada", GLOVES), skill="intimidation")
    game.on_roll("hinder", "ada", aspect=game.aspect("ada", HATS))
    assert [each.bonus for each in game.roll.attempts] == [4, -2]


def test_fate_never_goes_below_zero():
    game = rolling(condition={"fate": 0})
    with pytest.raises(Refusal, match="Ada has no FATE"):
        game.on_roll("spend_fate", "ada")
    with pytest.raises(Refusal, match="Ada has no FATE"):
        game.do("set_fate", actor="ada", number=-1)


def test_stunts_and_kit_are_switches_and_the_certain_ones_start_on():
    game = rolling("stealth", stunts=["Hush", "Fast"], kit=["Camouflage"])
    offered = [each.term.source for each in edges_on(game.stage, game.roll, game.roll.acting)]
    assert (offered, game.roll.acting.bonus) == (["Hush", "Camouflage", "Busy"], 1)
    switch(game, "Camouflage")
    assert game.roll.acting.bonus == 2


def test_a_switch_that_costs_fate_returns_it():
    game = rolling("resources", stunts=["Funding"])
    fate = game["ada"].fate
    switch(game, "Funding")
    assert (game["ada"].fate, game.roll.acting.bonus) == (fate - 1, 2)
    switch(game, "Funding", on=False)
    assert (game["ada"].fate, game.roll.acting.bonus) == (fate, 0)


def test_a_once_a_session_stunt_is_used_up_by_accepting():
    game = rolling("resources", skills={"Gambling": 4}, stunts=["Winnings"])
    switch(game, "Winnings: Gambling instead")
    assert game.settle(0).acting.effort == 4
    assert game["ada"].sheet.condition.used_stunts == ("winnings-1",)


@pytest.mark.parametrize(("second", "bonus"), [("guns", 3), ("art", 2), ("might", 1)])
def test_a_second_skill_helps_only_if_it_is_higher(second, bonus):
    game = rolling(skills={"Athletics": 2, "Guns": 5, "Art": 2})
    game.on_roll("combine", "ada", skill=second)
    assert game.roll.acting.bonus == bonus


def test_taking_longer_adds_four_at_most():
    game = rolling()
    game.on_roll("take_time", "ada", number=4)
    assert game.roll.acting.bonus == 6
    with pytest.raises(Refusal, match="adds 4 at most"):
        game.on_roll("take_time", "ada", number=5)


def test_a_change_asks_the_other_side_again():
    game = rolling(against="bo")
    game.throw(0, 0)
    game.on_roll("accept", "ada")
    game.on_roll("spend_fate", "bo")
    game.on_roll("accept", "bo")
    assert game.roll.is_open
    game.on_roll("accept", "ada")
    assert not game.roll.is_open


def test_a_player_cannot_retype_the_servers_dice():
    game, ada = rolling(), as_player("ada")
    game.on_roll("throw", "ada", participant=ada)
    white = game.roll.acting.dice.white % 6 + 1
    with pytest.raises(Refusal, match="Only Control can alter"):
        game.on_roll("type_dice", "ada", participant=ada, white=white, red=1)


@pytest.mark.parametrize(("in_conflict", "pool"), [(False, 3), (True, 2)])
def test_controls_compel_costs_the_pool_only_in_a_conflict(in_conflict, pool):
    game = Game(ada=agent("Ada", condition={"fate": 0}))
    if in_conflict:
        game.do("start_conflict", arena="social")
    game.do("offer_compel", actor="ada", aspect=game.aspect("ada", HATS), text="Mother calls")
    assert game["ada"].fate == 0
    game.do("answer_compel", as_player("ada"), event=game.offer.id, on=True)
    assert (game["ada"].fate, game.stage.pool) == (1, pool)


def test_a_players_compel_waits_for_control():
    game, ada = Game(ada=agent("Ada")), as_player("ada")
    game.do("offer_compel", ada, actor="ada", aspect=game.aspect("ada", HATS), text="")
    with pytest.raises(Refusal, match="waits for Control"):
        game.do("answer_compel", ada, event=game.offer.id, on=True)


@pytest.mark.parametrize(
    ("answer", "fate", "pool"), [("allow", 1, 3), ("counter", 1, 2), ("veto", 2, 3)]
)
def test_a_declaration(answer, fate, pool):
    game = Game(ada=agent("Ada", condition={"fate": 2}))
    game.do("declare", actor="ada", aspect="", text="There is a bar")
    game.do("answer_declaration", event=game.offer.id, answer=answer)
    assert (game["ada"].fate, game.stage.pool) == (fate, pool)


def test_a_good_guess_reveals_the_aspect_and_pays_for_its_use():
    game = rolling(condition={"fate": 1})
    game.do("add_aspect", text="Puddles of fuel", hidden=True)
    with pytest.raises(StopIteration):
        game.aspect("ada", "Puddles of fuel")
    game.do("guess", actor="ada", text="Spilt petrol")
    guard = game.foe("Guard", 1)
    game.do("answer_guess", event=game.offer.id, aspect=game.aspect(guard, "Puddles of fuel"))

    game.on_roll("boost", "ada", aspect=game.aspect("ada", "Puddles of fuel"))
    assert (game.roll.acting.bonus, game["ada"].fate) == (4, 0)


@pytest.mark.parametrize("order", [("swap_skill", "combine"), ("combine", "swap_skill")])
def test_a_second_skill_is_measured_against_the_one_swapped_in(order):
    game = rolling("rapport", skills={"Intimidation": 4, "Guns": 2})
    arguments = {
        "swap_skill": {"aspect": game.aspect("ada", GLOVES), "skill": "intimidation"},
        "combine": {"skill": "guns"},
    }
    for move in order:
        game.on_roll(move, "ada", **arguments[move])
    assert game.roll.acting.bonus == 4 - 1


def test_changing_skill_cannot_throw_away_a_swap_that_was_paid_for():
    game = rolling(against="bo")
    fate = game["bo"].fate
    game.on_roll("swap_skill", "bo", aspect=game.aspect("bo", GLOVES), skill="guns")
    with pytest.raises(Refusal, match="swapped"):
        game.on_roll("change_skill", "bo", participant=as_player("bo"), skill="might")
    assert game["bo"].fate == fate - 1


def test_a_once_a_session_stunt_serves_one_open_roll():
    game = rolling("resources", skills={"Gambling": 4}, stunts=["Winnings"])
    switch(game, "Winnings")
    game.do("roll", actor="ada", skill="resources", against=2)
    with pytest.raises(Refusal, match="on another roll"):
        switch(game, "Winnings")
