"""Laying out facilities, their areas and their targets."""

from typing import TypeVar

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Kind
from swing.rules.mechanics import ladder
from swing.rules.options.infiltration.option import INFILTRATION
from swing.rules.options.infiltration.state import Area, Facility, Guards, InfiltrationState, Target
from swing.rules.plots.plot import Clue
from swing.rules.table.framing.scenes import stocked
from swing.rules.table.rolls.rolling import check_skill
from swing.rules.table.state.events import ClueSought
from swing.rules.table.state.stage import Stage

MOST_FACILITIES = 6
MOST_AREAS = 12
MOST_TARGETS = 5

_Item = TypeVar("_Item", bound=Facility | Area | Target)


def _replacing(items: tuple[_Item, ...], changed: _Item) -> tuple[_Item, ...]:
    if any(each.id == changed.id for each in items):
        return tuple(changed if each.id == changed.id else each for each in items)
    return (*items, changed)


def _without(items: tuple[_Item, ...], gone: _Item) -> tuple[_Item, ...]:
    return tuple(each for each in items if each.id != gone.id)


def _state(stage: Stage) -> InfiltrationState:
    return INFILTRATION.state_in(stage.top)


def facility_in(state: InfiltrationState, facility_id: str) -> Facility:
    for facility in state.facilities:
        if facility.id == facility_id:
            return facility
    raise Refusal("That facility has been removed.")


def area_in(state: InfiltrationState, area_id: str) -> tuple[Facility, Area]:
    for facility in state.facilities:
        for area in facility.areas:
            if area.id == area_id:
                return facility, area
    raise Refusal("That area has been removed.")


def target_in(state: InfiltrationState, target_id: str) -> tuple[Area, Target]:
    for area in (area for facility in state.facilities for area in facility.areas):
        for target in area.targets:
            if target.id == target_id:
                return area, target
    raise Refusal("That target has been removed.")


def _with_facility(stage: Stage, facility: Facility) -> Stage:
    facilities = _replacing(_state(stage).facilities, facility)
    return INFILTRATION.with_changes(stage, facilities=facilities)


def _with_area(stage: Stage, area: Area) -> Stage:
    facility, _ = area_in(_state(stage), area.id)
    return _with_facility(stage, facility.but(areas=_replacing(facility.areas, area)))


def _with_target(stage: Stage, area: Area, target: Target) -> Stage:
    return _with_area(stage, area.but(targets=_replacing(area.targets, target)))


def _named(text: str, what: str) -> str:
    if not text:
        raise Refusal(f"Give the {what} a name.")
    return text


def with_new_facility(stage: Stage, facility: Facility) -> Stage:
    if len(_state(stage).facilities) >= MOST_FACILITIES:
        raise Refusal(f"A campaign holds {MOST_FACILITIES} facilities. Remove an old one first.")
    return _with_facility(stage, facility)


def link_clue(stage: Stage, target: str, mission_id: str, clue: Clue | None) -> Stage:
    """The target takes on the clue's roll, if it has one."""
    area, old = target_in(_state(stage), target)
    if clue is None:
        return _with_target(stage, area, old.but(clue=None))
    sought = ClueSought(mission=mission_id, clue=clue.id, name=clue.name, nth=clue.times)
    difficulty = min(max(clue.difficulty, 0), ladder.TOP)
    roll = {"skill": clue.skill, "difficulty": difficulty} if clue.skill else {}
    return _with_target(stage, area, old.but(clue=sought, **roll))


# Moves


def add_facility(stage: Stage, text: str) -> Stage:
    return with_new_facility(stage, Facility(id=stage.key, name=_named(text, "facility")))


def rename_facility(stage: Stage, facility: str, text: str) -> Stage:
    old = facility_in(_state(stage), facility)
    return _with_facility(stage, old.but(name=_named(text, "facility")))


def remove_facility(stage: Stage, facility: str) -> Stage:
    state = _state(stage)
    gone = facility_in(state, facility)
    if state.raided is gone:
        raise Refusal("The team is in there. End the raid first.")
    return INFILTRATION.with_changes(stage, facilities=_without(state.facilities, gone))


def add_area(stage: Stage, facility: str, text: str) -> Stage:
    """It starts with the Threat and the guards of the one before."""
    old = facility_in(_state(stage), facility)
    if len(old.areas) >= MOST_AREAS:
        raise Refusal(f"A facility has {MOST_AREAS} areas at most. Start another for the rest.")
    area = Area(id=stage.key, name=_named(text, "area"))
    for last in old.in_order[-1:]:
        area = area.but(position=last.position + 1, threat=last.threat, guards=last.guards)
    return _with_facility(stage, old.but(areas=(*old.areas, area)))


def alter_area(
    stage: Stage,
    area: str,
    text: str,
    notes: str,
    threat: int,
    guards: str,
    count: int,
    quality: int,
    weapon: str,
) -> Stage:
    _, old = area_in(_state(stage), area)
    weapon = stocked(stage, weapon, Kind.WEAPON)
    squad = Guards(name=guards or Guards().name, count=count, quality=quality, weapon=weapon)
    changed = old.but(name=_named(text, "area"), notes=notes, threat=threat, guards=squad)
    return _with_area(stage, changed)


def move_area_up(stage: Stage, area: str) -> Stage:
    facility, moved = area_in(_state(stage), area)
    order = [each.id for each in facility.in_order]
    place = order.index(moved.id)
    order.insert(max(place - 1, 0), order.pop(place))
    areas = tuple(each.but(position=order.index(each.id)) for each in facility.areas)
    return _with_facility(stage, facility.but(areas=areas))


def remove_area(stage: Stage, area: str) -> Stage:
    state = _state(stage)
    facility, gone = area_in(state, area)
    if state.raid and state.raid.area == gone.id:
        raise Refusal("The team is in there. Send them to another area first.")
    return _with_facility(stage, facility.but(areas=_without(facility.areas, gone)))


def add_target(stage: Stage, area: str, text: str) -> Stage:
    _, old = area_in(_state(stage), area)
    if len(old.targets) >= MOST_TARGETS:
        raise Refusal(f"An area has {MOST_TARGETS} targets at most. Put this one in another.")
    return _with_target(stage, old, Target(id=stage.key, name=_named(text, "target")))


def alter_target(stage: Stage, target: str, text: str, skill: str, difficulty: int) -> Stage:
    area, old = target_in(_state(stage), target)
    if skill:
        check_skill(skill, stage.rules)
    changed = old.but(name=_named(text, "target"), skill=skill, difficulty=difficulty)
    return _with_target(stage, area, changed)


def remove_target(stage: Stage, target: str) -> Stage:
    area, gone = target_in(_state(stage), target)
    return _with_area(stage, area.but(targets=_without(area.targets, gone)))
