"""Going from zone to zone, perhaps under fire."""

from swing.rules.basics.problems import Refusal
from swing.rules.table.harm.perils import hazard_attacks
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage


def _go(stage: Stage, who: Actor, end: int) -> Stage:
    """They meet any spray in a zone that they enter, and companions who lean on them come too."""
    zones = stage.scene.zones
    start = zones.index(stage.zone_of(who))
    entered = zones[start + 1 : end + 1] if end > start else zones[end:start]
    shooters = {each.id for each in stage.standing}
    followers = (each for each in stage.present if each.follows == who.id)
    for each in (who, *followers):
        stage = stage.with_place(each.id, zone=zones[end])
        for barrage in stage.scene.barrages:
            if barrage.zone in entered and barrage.id in shooters - {each.id}:
                about = f"A spray over {barrage.zone}"
                stage = hazard_attacks(
                    stage, barrage.shot, [each], "athletics", blow=barrage.blow, about=about
                )
    return stage


def settle_sprint(stage: Stage, roll: Roll) -> Stage:
    """One zone whatever the roll, and another for each shift."""
    zones, runner = stage.scene.zones, stage.actor(roll.acting.id)
    if roll.target not in zones:
        return stage
    start, end = zones.index(stage.zone_of(runner)), zones.index(roll.target)
    covered = min(1 + max(roll.shifts or 0, 0), abs(end - start))
    return _go(stage, runner, start + (covered if end > start else -covered))


def move_to(stage: Stage, actor: str, zone: str) -> Stage:
    """The next zone is free, and any further is a sprint. Control can put anyone anywhere."""
    who, zones, is_control = stage.played(actor), stage.scene.zones, stage.participant.is_control
    if zone not in zones:
        raise Refusal("Choose one of the scene’s zones.")
    if who.follows and not is_control:
        raise Refusal(f"{who.name} stays with their leader, without the Independent advance.")
    is_far = abs(zones.index(zone) - zones.index(stage.zone_of(who))) > 1
    if not (is_far and stage.scene.conflict) or is_control:
        return _go(stage, who, zones.index(zone))
    roll = new_roll(stage, who, "athletics", 0, Aim.SPRINT)
    return put_on_table(stage, roll.but(about=f"A sprint for {zone}", target=zone))
