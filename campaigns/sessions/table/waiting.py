"""What a player is told of the table, on whatever page they are reading."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.core.viewer import Viewer
from campaigns.sessions.table.chase import chase_context
from campaigns.sessions.table.on_show import OnShow, on_show
from campaigns.sessions.table.scene import order_in
from campaigns.sessions.table.staging import stage_of
from campaigns.sessions.table.uses import pressing_uses
from swing.rules.table.accepting import awaited
from swing.rules.table.framing.offers import may_answer_compel
from swing.rules.table.state.events import AnyEvent, Hit, Offer, Roll
from swing.rules.table.state.stage import Stage

MOST_LINES = 2


class Word(NamedTuple):
    waiting: list[str]
    on_show: list[OnShow]


def word_from_the_table(viewer: Viewer) -> Word:
    """Settings name this."""
    top = viewer.table.top
    is_busy = (
        top.scene.conflict
        or top.scene.chase
        or top.scene.openings
        or any(each.is_open for each in top.events)
    )
    waiting = list(dict.fromkeys(_waiting(stage_of(viewer)))) if is_busy else []
    return Word(waiting[:MOST_LINES], on_show(viewer))


def _own(stage: Stage) -> set[str]:
    return {id_ for id_ in stage.actors if stage.side_of(id_) in stage.participant.agents}


def _waiting(stage: Stage) -> Iterator[str]:
    for event in stage.open_events:
        yield from _asked_by(stage, event)
    for use in pressing_uses(stage, _own(stage)):
        if use.is_a_follow_up:
            yield f"{use.actors_name} can use {use.name}"
    up, chase = order_in(stage).up, chase_context(stage)
    if up and up.id in _own(stage):
        yield f"{up.name} to act"
    if chase and chase["may_go"]:
        yield "The chase waits for you"


def _asked_by(stage: Stage, event: AnyEvent) -> Iterator[str]:
    own = _own(stage)
    if isinstance(event, Hit) and event.victim in own:
        yield f"A hit on {event.name}"
    elif isinstance(event, Offer) and event.kind == "compel" and may_answer_compel(stage, event):
        yield f"A compel for {event.name}"
    elif isinstance(event, Roll) and not event.is_secret:
        for attempt in (each for each in awaited(stage, event) if each.id in own):
            skill = stage.rules.skill_name(attempt.skill)
            yield f"Your {skill} roll waits for you" if attempt.is_thrown else f"Roll {skill}"
