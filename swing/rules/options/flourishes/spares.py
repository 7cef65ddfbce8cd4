"""How long spare shifts last, and their tie to an attack's hit."""

from swing.rules.options.flourishes.fitting import menu_for, spare_shifts
from swing.rules.options.flourishes.state import Spare
from swing.rules.table.harm import hits
from swing.rules.table.state.events import Aim, Hit, Roll
from swing.rules.table.state.stage import Stage


def _open_hits(stage: Stage) -> list[Hit]:
    return [each for each in stage.top.events if isinstance(each, Hit) and each.is_open]


def hit_of(stage: Stage, spare: Spare) -> Hit | None:
    return next((each for each in _open_hits(stage) if each.id == spare.hit), None)


def is_live(stage: Stage, spare: Spare) -> bool:
    """Once its hit has been taken, an attack's shifts have all done damage."""
    return spare.actor in stage.actors and bool(not spare.hit or hit_of(stage, spare))


def spare_from(stage: Stage, roll: Roll) -> Spare | None:
    """For a roll that this very move has settled."""
    spare = Spare(
        id=roll.id,
        actor=roll.acting.id,
        left=spare_shifts(roll),
        menu=menu_for(stage, roll),
        opponent=roll.attempts[1].id if roll.defence else "",
    )
    if roll.aim is not Aim.ATTACK:
        return spare
    hit = next((each for each in _open_hits(stage) if each.id.startswith(stage.key)), None)
    return spare.but(hit=hit.id) if hit else None


def lapses(stage: Stage, spare: Spare, accepted: Roll) -> bool:
    """An agent has until their own next roll. The opposition's would clutter the console."""
    return spare.actor == accepted.acting.id or not stage.actor(spare.actor).is_team


def with_hit_landed(stage: Stage, spare: Spare) -> Stage:
    hit = hit_of(stage, spare)
    return hits.let_land(stage, hit) if hit and hit.held_for else stage
