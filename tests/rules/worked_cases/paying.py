"""FATE is never taken for nothing."""

from dataclasses import replace
from random import Random

from swing.rules.table.accepting import settle_now
from swing.rules.table.state.events import Hit


def _upshot(stage):
    """What would come of the table as it stands, leaving out the price and the announcement."""
    stage = replace(stage, random=Random(0), key="upshot")
    for roll in stage.open_rolls:
        stage = settle_now(stage, roll.id)
    events = [
        (each.damage, each.blow) if isinstance(each, Hit) else each.outcome
        for each in stage.top.events
        if each.kind != "stunt"
    ]
    conditions = [n.condition.but(fate=0, used_stunts=()) for n in stage.sheets.values()]
    return events, conditions, stage.scene.but(openings=()), stage.top.hunches


def take_offer(game, move, by, **arguments):
    before = game.stage
    game.do(move, **arguments)
    if by in game.stage.actors and game[by].fate < before.actor(by).fate:
        assert _upshot(game.stage) != _upshot(before), "FATE was taken, and nothing changed"
