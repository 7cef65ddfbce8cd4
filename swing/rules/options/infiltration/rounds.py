"""What happens as a round ends, and as the team leaves an area."""

from swing.rules.mechanics.harm import Track
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import HIGHEST_THREAT, LAST_ROUND, Cover
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.departures import call_off


def next_threat(inside: Inside) -> int:
    if not inside.watchers:
        return inside.threat
    rises = {Cover.NOTICED: "rise_if_noticed", Cover.EXPOSED: "rise_if_exposed"}
    due = (inside.figure(dial) for cover, dial in rises.items() if inside.agents_who_are(cover))
    return min(inside.threat + max(due, default=0), HIGHEST_THREAT)


def attacks_due(inside: Inside) -> list[tuple[Actor, Actor]]:
    """Each of the cast attacks once. The noticed take turns at being first in their sights."""
    noticed = inside.agents_who_are(Cover.NOTICED)
    watchers = enumerate(inside.watchers if noticed else (), start=inside.raid.round - 1)
    return [(watcher, noticed[nth % len(noticed)]) for nth, watcher in watchers]


def next_round(inside: Inside) -> Inside:
    footings = {id_: each.but(has_acted=False) for id_, each in inside.raid.footings.items()}
    risen = inside.with_threat(next_threat(inside))
    return risen.with_raid(round=min(inside.raid.round + 1, LAST_ROUND), footings=footings)


def between_areas(inside: Inside) -> Inside:
    """The area keeps its Threat and its losses, in case the team comes back."""
    if squad := inside.stage.actors.get(inside.raid.squad):
        is_out = inside.stage.is_out(squad)
        down = squad.circles(Track.PHYSICAL) if is_out else squad.marked(Track.PHYSICAL)
        inside = inside.with_visit(guards_down=down)
    ventures = {each.id for each in inside.raid.ventures}
    for roll in (each for each in inside.stage.open_events if each.id in ventures):
        inside = inside.on(call_off(inside.stage, roll, "the team has moved on"))
    return inside.with_raid(area="", squad="", round=1, footings={}, ventures=())
