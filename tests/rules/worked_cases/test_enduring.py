"""Ignoring a hit, and a squad in the gas."""

import pytest

from swing.rules.table.harm.softening import softeners
from tests.rules.table.game import Game
from tests.rules.worked_cases.case import FATE_IN_HAND, sheet


@pytest.fixture
def game():
    """Ada has a hit of 4 to take."""
    game = Game(ada=sheet("Ada", stunts=["super-toughness", "unyielding"], kit=["gas-grenade"]))
    game.do("attack", actor=game.foe("Thug", quality=1), target="ada", means="bare")
    game.settle(3, 0)
    return game


def soften(game, name):
    terms = (each.edge.term for each in softeners(game.stage, game.hit))
    game.do("soften", event=game.hit.id, edge=next(n.id for n in terms if n.source == name))


def test_ignoring_a_hit_returns_what_was_paid_to_soften_it(game):
    soften(game, "Unyielding")
    soften(game, "Super Toughness")
    assert (game.hit.damage, game["ada"].fate) == (0, FATE_IN_HAND - 1)
    game.do("dismiss_hit", event=game.hit.id)
    assert game["ada"].fate == FATE_IN_HAND


def test_a_consequence_that_was_weighed_is_not_taken_once_the_hit_is_ignored(game):
    game.do("choose_consequence", event=game.hit.id, room="major", on=True)
    soften(game, "Super Toughness")
    game.take_hit()
    assert game.hit.outcome == "Took no harm."


def test_numbers_are_no_help_against_gas(game):
    game.take_hit("major")
    guards = game.foe("Guards", quality=1, number=10)
    game.do("attack", actor="ada", target=guards, means="gas-grenade")
    assert [n.acting.bonus for n in game.stage.open_rolls if n.acting.id == guards] == [1]
