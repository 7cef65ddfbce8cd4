"""Making an aspect, and looking for one."""

from swing.rules.basics.problems import Refusal
from swing.rules.table.framing.offers import open_reading
from swing.rules.table.rolls.rolling import Against, new_roll, put_on_table
from swing.rules.table.state.aspects import add_aspect_on
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage

TO_UNCOVER = "To uncover an aspect"


def settle_manoeuvre(stage: Stage, roll: Roll) -> Stage:
    """Its FATE is the first use, free."""
    if not roll.succeeds:
        return stage
    earner = roll.target if roll.target in stage.actors else roll.acting.id
    helped = "" if earner == roll.acting.id else earner
    on = roll.attempts[1].id if roll.defence else helped
    return add_aspect_on(stage, on, roll.about, hidden=False).with_fate(earner, 1)


def settle_search(stage: Stage, roll: Roll) -> Stage:
    """One aspect, and another for each shift."""
    if not roll.succeeds:
        return stage
    subject = roll.attempts[1].id if roll.defence else ""
    return open_reading(stage, stage.actor(roll.acting.id), subject, 1 + (roll.shifts or 0))


# Moves


def manoeuvre(
    stage: Stage, actor: str, skill: str, against: Against, text: str, target: str
) -> Stage:
    """`text` is the aspect to be made, and `target` is any ally who gets its FATE."""
    if not text:
        raise Refusal("Say what aspect the manoeuvre would make.")
    roll = new_roll(stage, stage.played(actor), skill, against or 0, Aim.MANOEUVRE)
    return put_on_table(stage, roll.but(about=text, target=stage.actor(target or actor).id))


def search_for_aspects(stage: Stage, actor: str, skill: str, against: Against) -> Stage:
    roll = new_roll(stage, stage.played(actor), skill, against or 0, Aim.UNCOVER)
    return put_on_table(stage, roll.but(about=TO_UNCOVER))
