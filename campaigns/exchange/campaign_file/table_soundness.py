"""Whether the table in a campaign's file can be shown, and play at it can go on."""

import re
from collections.abc import Sized

from campaigns.core.models import MOST_AGENTS
from campaigns.exchange.campaign_file.soundness import (
    SLUG,
    check_ailments,
    check_dice,
    check_ids,
    check_opponent,
    require,
)
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.framing import scenes
from swing.rules.table.framing.offers import MOST_HUNCHES
from swing.rules.table.harm.perils import MOST_PERILS
from swing.rules.table.making_moves import MOST_OPEN_EVENTS
from swing.rules.table.state.aspects import MOST_ASPECTS
from swing.rules.table.state.events import HAZARD, Aim, Blow, Hit, Roll
from swing.rules.table.state.tabletop import TO_ALL, Chase, Peril, Scene, Step, Tabletop

# An undo can take a scene past its limits, and settled events stay on the table for a while.
_SLACK = 5


def check_table(place: str, table: Tabletop, rules: HouseRules) -> None:
    _check_crowding(place, table)
    _check_scene(f"{place}.scene", table.scene, rules)
    for number, event in enumerate(table.events, start=1):
        if isinstance(event, Roll):
            _check_roll(f"{place}.events.{number}", event)
        elif isinstance(event, Hit):
            _check_blow(f"{place}.events.{number}.blow", event.blow)
    for roll in table.unmarked:
        _check_roll(f"{place}.unmarked", roll)
    _check_shown(f"{place}.shown", table)
    if chase := table.scene.chase:
        _check_chase(f"{place}.scene.chase", chase, table)


def _check_crowding(place: str, table: Tabletop) -> None:
    scene = table.scene
    limits: dict[str, tuple[Sized, int]] = {
        "scene.aspects": (scene.aspects, MOST_ASPECTS),
        "scene.zones": (scene.zones, scenes.MOST_ZONES),
        "scene.cast": (scene.cast, scenes.MOST_IN_CAST),
        "scene.perils": (scene.perils, MOST_PERILS),
        "events": (table.events, MOST_OPEN_EVENTS),
        "unmarked": (table.unmarked, MOST_OPEN_EVENTS),
        "scene.openings": (scene.openings, MOST_AGENTS),
        "scene.barrages": (scene.barrages, scenes.MOST_IN_CAST),
        "hunches": (table.hunches, MOST_HUNCHES),
        "shown": (table.shown, MOST_AGENTS),
    }
    for name, (items, usual) in limits.items():
        most = usual * _SLACK
        require(len(items) <= most, f"{place}.{name}", f"has more than {most} items")


def _check_shown(place: str, table: Tabletop) -> None:
    check_ids(place, table.shown.keys() - {TO_ALL})
    for shown in table.shown.values():
        check_ids(place, [] if shown.kind == "picture" else [shown.subject])
        is_sound = re.fullmatch(r"(?:[0-9a-f]{32})?", shown.picture) and SLUG.fullmatch(shown.id)
        require(bool(is_sound), place, "should have a plain “id”, and a picture’s key or none")


def _check_scene(place: str, scene: Scene, rules: HouseRules) -> None:
    check_ids(place, filter(None, [scene.prepared, scene.place]))
    for member in scene.cast:
        if member.minion:
            check_opponent(f"{place}.cast", member.minion, rules)
            check_ids(f"{place}.cast", filter(None, [member.dossier]))
        else:
            check_ids(f"{place}.cast", [member.id])
    runners = scene.chase.runners.values() if scene.chase else ()
    kit = {key for member in scene.cast for key in (member.weapon, member.armour, member.vehicle)}
    for key in filter(None, kit | {runner.article for runner in runners}):
        require(bool(SLUG.fullmatch(key)), place, f"has “{key[:40]}” for an item’s key")
    for peril in scene.perils:
        _check_track(f"{place}.perils", peril)
    for barrage in scene.barrages:
        _check_blow(f"{place}.barrages", barrage.blow)
        check_dice(f"{place}.barrages", barrage.shot.dice, barrage.shot.blue)
        require(barrage.shot.id == HAZARD, f"{place}.barrages", f"should have “{HAZARD}” shoot")


def _check_chase(place: str, chase: Chase, table: Tabletop) -> None:
    is_numbered = all(re.fullmatch(r"(quarry|pursuer)-[2-9]", key) for key in chase.others)
    require(is_numbered, f"{place}.others", "should have keys such as “pursuer-2”")
    require(chase.whose_go in chase.runners, f"{place}.going", "should be one of its runners")
    has_an_obstacle = bool(chase.obstacles_for(chase.whose_go))
    require(chase.step is not Step.AVOID or has_an_obstacle, place, "has nothing to avoid")
    blows = (n.blow for n in table.events if isinstance(n, Roll | Hit) and n.is_open and n.blow)
    harms: list[Blow | Peril] = [*blows, *table.scene.perils]
    for role in filter(None, (harm.vehicle for harm in harms)):
        runner = chase.runners.get(role)
        is_driving = bool(runner and (runner.item or runner.article))
        require(is_driving, f"{place}.{role}", "is on foot, so their vehicle cannot be harmed")


def _check_track(place: str, harm: Blow | Peril) -> None:
    """A vehicle's tracks are its own, and it ignores harm to one that it lacks."""
    is_known = bool(harm.vehicle) or harm.track in set(Track)
    require(is_known, place, f"has “{harm.track[:40]}”, which is not a stress track")


def _check_blow(place: str, blow: Blow) -> None:
    _check_track(place, blow)
    require(len(blow.afflictions) <= _SLACK, place, f"has more than {_SLACK} afflictions")


def _check_roll(place: str, roll: Roll) -> None:
    require(bool(roll.attempts), place, "is a roll that nobody attempts")
    check_ids(f"{place}.clue", [roll.clue.mission, roll.clue.clue] if roll.clue else [])
    for attempt in roll.attempts:
        check_dice(place, attempt.dice, attempt.blue)
    if roll.blow:
        _check_blow(f"{place}.blow", roll.blow)
    if roll.ailment:
        check_ailments(f"{place}.ailment", [roll.ailment])
    if roll.aim is Aim.INFECT:
        require(bool(roll.defence), place, "should have someone to infect")
    if roll.aim is Aim.ATTACK:
        require(bool(roll.blow and roll.defence), place, "should have a “blow” and a defender")
    if roll.aim is Aim.FALL:
        heights = {str(row.stress) for row in book_tables().falls}
        require(roll.target in heights, f"{place}.target", "should be a row of the table of falls")
