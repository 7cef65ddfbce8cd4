"""An agent can retire, and a villain be deleted, in the middle of a scene."""

from swing.rules.live.events import HAZARD, Aim, AnyEvent, Hit, Roll
from swing.rules.live.stage import Stage
from swing.rules.live.tabletop import Runner


def without_strays(stage: Stage) -> Stage:
    """Drops whatever still waits on someone, or on a vehicle, that has gone."""
    scene, here = stage.scene, {*stage.actors, HAZARD}

    def is_whole(runner: Runner) -> bool:
        owner = stage.sheets.get(runner.owner)
        has_item = owner and any(item.id == runner.item for item in owner.kit)
        return runner.actor in here and bool(has_item or not runner.item)

    chase = scene.chase
    chase = chase if chase and is_whole(chase.quarry) and is_whole(chase.pursuer) else None

    def stands(event: AnyEvent) -> bool:
        if isinstance(event, Roll):
            needs_chase = event.aim is Aim.CHASE or (event.blow and event.blow.vehicle)
            return all(n.id in here for n in event.attempts) and bool(chase or not needs_chase)
        if isinstance(event, Hit):
            return event.victim in here and bool(chase or not event.blow.vehicle)
        return event.actor in here

    events = tuple(each for each in stage.top.events if not each.is_open or stands(each))
    perils = tuple(n for n in scene.perils if n.victim in here and (chase or not n.vehicle))
    if (events, perils, chase) == (stage.top.events, scene.perils, scene.chase):
        return stage
    return stage.with_top(events=events).with_scene(perils=perils, chase=chase)
