"""The route as one viewer may know it: the way behind, and the ways in front.

It is names alone, with no position and no junction's id, so nothing hints at the rest of the map.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.mechanics import ladder
from swing.rules.options.chase_routes.base import figure, routes_on
from swing.rules.options.chase_routes.maps import Leg, Map, Stretch
from swing.rules.options.chase_routes.pursuit import Phase, Pursuit
from swing.rules.options.chase_routes.route_turns import ROLES, chooser
from swing.rules.table.state.events import ChaseRole
from swing.rules.table.state.runners import nearest, side

LEGS_SHOWN = 4


@dataclass(frozen=True)
class Stop:
    """A junction that they have passed, and the `way` that they took from it."""

    junction: str
    way: str
    risk: str
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class Way:
    id: str
    name: str
    notes: tuple[str, ...]
    is_tried: bool
    is_marked: bool


@dataclass(frozen=True)
class Trail:
    """`here` is blank while they are on a stretch, since they cannot yet see its end."""

    stops: tuple[Stop, ...]
    is_cut_short: bool
    here: str
    ways: tuple[Way, ...]
    destination: str
    news: str
    is_out_of_sight: bool
    # The move that is this viewer's to make, if any.
    move: str


def risk_on(stretch: Stretch) -> str:
    risk = stretch.risk
    return f"{risk.name or 'Shortcut'}, {ladder.rung(risk.difficulty)}" if risk else ""


def _rides_with_quarry(pursuit: Pursuit) -> bool:
    """The whole table does when an agent is fleeing from the opposition."""
    stage = pursuit.stage
    quarries, pursuers = (
        [stage.actor(each.actor) for each in side(stage, role).values()] for role in ChaseRole
    )
    is_the_teams = all(n.is_team for n in quarries) and not any(n.is_team for n in pursuers)
    return is_the_teams or any(stage.participant.plays(each.id) for each in quarries)


def _stops(drawn: Map, legs: tuple[Leg, ...]) -> Iterator[Stop]:
    for leg in legs:
        if stretch := drawn.stretch(leg.stretch):
            wrong = tuple(each.name for each in map(drawn.stretch, leg.wrong) if each)
            yield Stop(drawn.name_of(leg.origin), stretch.name, risk_on(stretch), wrong)


def _notes(pursuit: Pursuit, way: Stretch, *, is_quarry: bool) -> Iterator[str]:
    """From the sight lines, a pursuer could tell which way had hidden the quarry."""
    is_control = pursuit.stage.participant.is_control
    if is_control:
        yield f"To {pursuit.map.name_of(way.beyond(pursuit.junction))}"
    if way.is_shortcut or (way.risk and is_control):
        yield risk_on(way)
    if is_quarry and pursuit.phase is Phase.CHOOSING:
        hides = pursuit.chase.distance > way.sight and len(pursuit.ways) > 1
        yield f"Sight line {way.sight}{': out of sight' if hides else ''}"


def _ways(pursuit: Pursuit, *, is_quarry: bool) -> Iterator[Way]:
    stage, untried = pursuit.stage, pursuit.untried
    knows = stage.participant.is_control or (is_quarry and routes_on(stage).quarry_knows_the_way)
    best = pursuit.best_way if knows and pursuit.phase is Phase.CHOOSING else None
    for way in pursuit.ways:
        notes = tuple(_notes(pursuit, way, is_quarry=is_quarry))
        yield Way(way.id, way.name, notes, way not in untried, way is best)


def _has_arrived(pursuit: Pursuit) -> bool:
    is_there = pursuit.run.at == pursuit.map.destination and not pursuit.is_out_of_sight
    return is_there and pursuit.chase.verdict == "escaped"


def _news(pursuit: Pursuit) -> str:
    stage, leg, phase = pursuit.stage, pursuit.leg, pursuit.phase
    runners = (pursuit.chase.runners[nearest(stage, role)] for role in ChaseRole)
    quarry, pursuer = (stage.actor(each.actor).name for each in runners)
    if phase is Phase.CHOOSING and pursuit.run.legs and pursuit.map.is_dead_end(pursuit.run.at):
        return f"A dead end, which cost {figure(stage, 'dead_end_cost')}. {quarry} must turn back."
    if phase is Phase.CHOOSING:
        return f"{quarry} to pick a way."
    if phase is Phase.GUESSING and leg and leg.wrong:
        return f"Wrong, which cost {figure(stage, 'wrong_guess')}. {pursuer} to guess again."
    if phase is Phase.GUESSING:
        return f"{quarry} is out of sight. {pursuer} to guess the way."
    if phase is Phase.OVER and pursuit.is_out_of_sight:
        return "The trail has gone cold."
    if _has_arrived(pursuit):
        return f"{quarry} has reached the destination."
    return ""


def _move(pursuit: Pursuit) -> str:
    phase = pursuit.phase
    if phase not in ROLES or not pursuit.stage.participant.plays(chooser(pursuit, phase)):
        return ""
    names = {Phase.CHOOSING: "pick_way", Phase.GUESSING: "guess_way", Phase.RISKING: "take_risk"}
    return f"chase_routes.{names[pursuit.phase]}"


def trail_of(pursuit: Pursuit) -> Trail:
    drawn, legs = pursuit.map, pursuit.run.legs
    is_quarry = _rides_with_quarry(pursuit)
    is_guessing = pursuit.phase is Phase.GUESSING
    # Whoever has to guess is still at the junction, and so is anyone who may not know the answer.
    is_left_behind = pursuit.is_out_of_sight and not is_quarry
    if is_left_behind:
        legs = legs[:-1]
    if _has_arrived(pursuit):
        here = drawn.name_of(pursuit.run.at)
    else:
        here = drawn.name_of(pursuit.junction) if is_left_behind or not pursuit.leg else ""
    move = _move(pursuit)
    shows_ways = pursuit.phase is Phase.CHOOSING or (is_guessing and (is_left_behind or move))
    has_destination = is_quarry and drawn.destination
    return Trail(
        stops=tuple(_stops(drawn, legs[-LEGS_SHOWN:])),
        is_cut_short=len(legs) > LEGS_SHOWN,
        here=here,
        ways=tuple(_ways(pursuit, is_quarry=is_quarry)) if shows_ways else (),
        destination=drawn.name_of(drawn.destination) if has_destination else "",
        news=_news(pursuit),
        is_out_of_sight=pursuit.is_out_of_sight,
        move=move,
    )
