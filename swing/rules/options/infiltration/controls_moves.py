"""Control's moves during a raid: the way from area to area, their own turn, and overruling."""

from swing.rules.basics.problems import Refusal
from swing.rules.opposition.minions import Goons
from swing.rules.options.infiltration import rounds
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.layout import area_in
from swing.rules.options.infiltration.option import INFILTRATION
from swing.rules.options.infiltration.state import Cover, Raid
from swing.rules.table.conflicts import attacks
from swing.rules.table.conflicts.means import means_of
from swing.rules.table.framing import scenes
from swing.rules.table.state.events import ClueSought
from swing.rules.table.state.stage import Stage


def _out_of_the_area(stage: Stage) -> Stage:
    """Its own guards stay behind. Anyone else in the cast follows the team."""
    inside = Inside.find(INFILTRATION, stage)
    raid = INFILTRATION.state_in(stage.top).raid
    if inside:
        inside.check_no_hit_is_open()
        stage = rounds.between_areas(inside).stored()
    if raid and any(member.id == raid.squad for member in stage.scene.cast):
        return scenes.set_away(stage, raid.squad, on=True)
    return stage


def _with_guards(inside: Inside) -> Inside:
    guards, down = inside.area.guards, inside.visit.guards_down
    if guards.count <= down:
        return inside
    squad = Goons(quality=guards.quality, count=guards.count, skills=("alertness",))
    stage = scenes.bring_on_minion(inside.stage, squad, guards.name, ())
    weapon = guards.weapon if guards.weapon in stage.rules.articles else ""
    posted = stage.with_member(stage.key, weapon=weapon, stress=down)
    return inside.on(posted).with_raid(squad=stage.key)


def _with_agent(stage: Stage, actor_id: str) -> Inside:
    if not stage.actor(actor_id).is_agent:
        raise Refusal("Choose one of the agents.")
    return Inside.of(INFILTRATION, stage)


def unclaimed_clue(stage: Stage, target_id: str) -> tuple[ClueSought, str] | None:
    """With the id of whoever won it, if they are still on the team."""
    for target, prize in INFILTRATION.state_in(stage.top).unclaimed:
        if target.id == target_id and target.clue:
            return target.clue, prize.by if prize.by in stage.sheets else ""
    return None


# Moves


def enter(stage: Stage, area: str) -> Stage:
    """Everyone starts an area hidden. Entering another facility begins a new raid."""
    stage = _out_of_the_area(stage)
    state = INFILTRATION.state_in(stage.top)
    facility, entered = area_in(state, area)
    earlier = state.raid.visits if state.raid else ()
    areas = {each.id for each in facility.areas}
    visits = tuple(visit for visit in earlier if visit.id in areas)
    raid = Raid(facility=facility.id, area=area, visits=visits)
    return _with_guards(Inside(INFILTRATION, stage, raid, entered).with_visit()).stored()


def leave(stage: Stage) -> Stage:
    return INFILTRATION.with_changes(_out_of_the_area(stage), raid=None)


def control_acts(stage: Stage) -> Stage:
    """It ends the round, so any agent who has yet to act has let their chance go."""
    inside = Inside.of(INFILTRATION, stage)
    if stage.scene.conflict:
        raise Refusal(
            "In a conflict the guards act in the order of play, and Threat rises as each turn "
            "ends. End the conflict to go back to rounds."
        )
    if rolling := inside.rolling:
        name = stage.actor(min(rolling)).name
        raise Refusal(f"Control acts last, and {name} is still rolling. Settle that first.")
    inside.check_no_hit_is_open()
    stage = rounds.next_round(inside).stored()
    for watcher, agent in rounds.attacks_due(inside):
        stage = attacks.attack(stage, watcher.id, agent.id, means_of(stage, watcher)[0].id)
    return stage


def set_threat(stage: Stage, number: int) -> Stage:
    return Inside.of(INFILTRATION, stage).with_threat(number).stored()


def set_cover(stage: Stage, actor: str, cover: str) -> Stage:
    return _with_agent(stage, actor).with_footing(actor, cover=Cover(cover)).stored()


def set_acted(stage: Stage, actor: str, on: bool) -> Stage:
    return _with_agent(stage, actor).with_footing(actor, has_acted=on).stored()


def set_position(stage: Stage, actor: str, target: str, on: bool) -> Stage:
    inside = _with_agent(stage, actor)
    if not (inside.target(target) or inside.watcher(target)):
        raise Refusal("Choose something that is in this area.")
    toward, steps = (target, inside.steps_needed(target)) if on else ("", 0)
    return inside.with_footing(actor, toward=toward, steps=steps).stored()


def set_done(stage: Stage, target: str, on: bool) -> Stage:
    inside = Inside.of(INFILTRATION, stage)
    if not inside.target(target):
        raise Refusal("Choose something that is in this area.")
    return (inside.with_prize(target, by="") if on else inside.without_prize(target)).stored()


def claim(stage: Stage, target: str) -> Stage:
    """Its clue is no longer offered."""
    if not (raid := INFILTRATION.state_in(stage.top).raid):
        return stage
    for visit in raid.visits:
        prizes = (n.but(is_claimed=True) if n.id == target else n for n in visit.prizes)
        raid = raid.with_visit(visit.but(prizes=tuple(prizes)))
    return INFILTRATION.with_changes(stage, raid=raid)
