"""The table offers only what can be paid for, and rolls only what someone has."""

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.opposition.minions import Henchman
from swing.rules.table.framing import scenes
from tests.rules.table.game import Game, agent, as_player


@pytest.fixture
def game():
    game = Game(ada=agent("Ada", aspects={"past": "Owes money"}), bo=agent("Bo", {}, ["Cantrips"]))
    game.do("start_conflict", arena="physical")
    return game


def compel(game, **who):
    aspect = game.aspect("ada", "Owes money")
    game.do("offer_compel", actor="ada", aspect=aspect, text="", **who)


def test_an_empty_pool_offers_no_compel_though_a_player_still_can(game):
    game.do("set_pool", number=0)
    with pytest.raises(Refusal, match="it is empty"):
        compel(game)
    compel(game, participant=as_player("ada"))
    assert game.offer.is_open


def test_a_point_that_is_promised_cannot_be_spent_again(game):
    game.do("set_pool", number=1)
    compel(game)
    with pytest.raises(Refusal, match="promised to other compels"):
        compel(game)
    game.do("declare", actor="bo", aspect="", text="The door is open")
    with pytest.raises(Refusal, match="no FATE to spare"):
        game.do("answer_declaration", event=game.offer.id, answer="counter")


def test_a_compel_is_honoured_though_the_pool_has_since_been_emptied(game):
    compel(game)
    game.do("set_pool", number=0)
    game.do("answer_compel", as_player("ada"), event=game.offer.id, on=True)
    assert (game["ada"].fate, game.stage.pool) == (11, 0)


@pytest.mark.parametrize("move", ["roll", "call_for_roll", "combine", "swap_skill", "change_skill"])
def test_no_road_leads_to_magic_without_its_stunt(game, move):
    game.do("roll", actor="ada", skill="art")
    on_roll = {"event": game.roll.id, "actor": "ada"}
    arguments = {
        "roll": {"actor": "ada"},
        "call_for_roll": {"actors": ["ada"], "against": 0},
        "swap_skill": on_roll | {"aspect": game.aspect("ada", "Owes money")},
    }
    with pytest.raises(Refusal, match="Magic needs a stunt that opens it: Cantrips"):
        game.do(move, skill="magic", **arguments.get(move, on_roll))


def test_a_call_on_the_whole_team_asks_those_who_have_the_skill(game):
    game.do("call_for_roll", actors=[], skill="magic", against=0)
    assert [each.acting.id for each in game.stage.open_events] == ["bo"]
    with pytest.raises(Refusal, match="No agent here can roll that"):
        game.do("call_for_roll", actors=[], skill="psychic", against=0)


def test_a_henchman_who_lists_magic_needs_no_stunt(game):
    game.apply(scenes.bring_on_minion, minion=Henchman(skills=("magic",)), known_as="", known=())
    game.do("roll", actor=game.stage.scene.cast[0].id, skill="magic")
    assert game.roll.acting.bonus == 3
