"""A first draft of a facility, from the size and the qualities of an organisation's holding."""

from functools import cache
from pathlib import Path

from swing.rules.basics.fixtures import read_toml
from swing.rules.basics.frozen import Frozen
from swing.rules.options.infiltration.layout import with_new_facility
from swing.rules.options.infiltration.state import Area, Facility, Guards, Target
from swing.rules.organisations.sheet import Holding
from swing.rules.table.state.stage import Stage


class Sketch(Frozen):
    """Each of its `targets` is a name and the skill that it takes."""

    name: str
    targets: tuple[tuple[str, str], ...] = ()


class Size(Frozen):
    threat: int
    guards: Guards
    areas: tuple[Sketch, ...]


class Quality(Frozen):
    threat: int = 0
    guards_quality: int = 0
    approach: Sketch | None = None
    interior: Sketch | None = None


class Blueprints(Frozen):
    sizes: tuple[Size, ...]
    qualities: dict[str, Quality]


@cache
def blueprints() -> Blueprints:
    return Blueprints(**read_toml(Path(__file__).with_name("blueprints.toml")))


def _area(id_: str, position: int, sketch: Sketch, threat: int, guards: Guards) -> Area:
    targets = tuple(
        Target(id=f"{id_}-{nth}", name=name, skill=skill, difficulty=threat)
        for nth, (name, skill) in enumerate(sketch.targets)
    )
    return Area(
        id=id_, name=sketch.name, position=position, threat=threat, guards=guards, targets=targets
    )


def facility_from(holding: Holding, id_: str) -> Facility:
    """The innermost area is the best watched, by 1 Threat."""
    sizes, known = blueprints().sizes, blueprints().qualities
    size = sizes[min(max(holding.size, 0), len(sizes) - 1)]
    qualities = [quality for key, quality in known.items() if key in holding.qualities]
    *outer, innermost = size.areas
    sketches = [
        *(each.approach for each in qualities if each.approach),
        *outer,
        *(each.interior for each in qualities if each.interior),
        innermost,
    ]
    threat = size.threat + sum(each.threat for each in qualities)
    drill = size.guards.quality + sum(each.guards_quality for each in qualities)
    guards = size.guards.but(quality=drill)
    areas = tuple(
        _area(f"{id_}-{nth}", nth, sketch, threat + (sketch is innermost), guards)
        for nth, sketch in enumerate(sketches)
    )
    return Facility(id=id_, name=holding.name, areas=areas)


def add_from_holding(stage: Stage, holding: Holding) -> Stage:
    return with_new_facility(stage, facility_from(holding, stage.key))
