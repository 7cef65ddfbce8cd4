"""What every move shares: it keeps the turns going, and clears old events away."""

from collections import defaultdict
from collections.abc import Callable

from swing.rules.basics.problems import Refusal
from swing.rules.table.conflicts import aftermath, chases, openings
from swing.rules.table.conflicts.turns import turn_over
from swing.rules.table.state.events import Aim, AnyEvent, Hit, Offer, Roll
from swing.rules.table.state.stage import CONTROL, Stage

MOST_OPEN_EVENTS = 30
SETTLED_EVENTS_KEPT = 10


def make_move(stage: Stage, move: Callable[[Stage], Stage]) -> Stage:
    after = move(stage)
    if after == stage:
        return stage
    after = _followed_up(stage, after)
    after = chases.kept_going(_followed_up(after, turn_over(after)))
    if len(after.open_events) > max(len(stage.open_events), MOST_OPEN_EVENTS):
        raise Refusal(f"{MOST_OPEN_EVENTS} things are open on the table. Settle some first.")
    after = _signed(stage, after)
    kept = _events_to_keep(after)
    gone = (each for each in after.top.events if isinstance(each, Roll) and each not in kept)
    unmarked = (*after.top.unmarked, *(roll for roll in gone if roll.has_earned_a_clue))
    return after.with_top(events=kept, unmarked=unmarked[-MOST_OPEN_EVENTS:])


def _followed_up(before: Stage, after: Stage) -> Stage:
    """Whatever comes of each hit that has landed in between."""
    known = {each.id for each in before.top.events if isinstance(each, Hit) and each.has_landed}
    for hit in after.top.events:
        if isinstance(hit, Hit) and hit.has_landed and hit.id not in known:
            after = openings.after_hit(aftermath.follow_hit(after, hit), hit)
    return after


def _signed(before: Stage, after: Stage) -> Stage:
    """Each event that the move changed takes its key, and so does the chase.

    Any two moves on one of them then change the same value, so undo and redo keep their order.
    """
    old = {each.id: each for each in before.top.events}
    changed = [n for n in after.top.events if n is not old.get(n.id) and n != old.get(n.id)]
    for event in changed:
        after = after.with_event(event.but(last_move=after.key))
    chase = after.scene.chase
    is_chase_roll = any(isinstance(each, Roll) and each.aim is Aim.CHASE for each in changed)
    if chase and (is_chase_roll or chase != before.scene.chase):
        return after.with_scene(chase=chase.but(last_move=after.key))
    return after


def _events_to_keep(stage: Stage) -> tuple[AnyEvent, ...]:
    """Each audience has its own allowance, or a secret would show by what it pushed out."""
    settled = defaultdict(list)
    # One that has just been settled counts as the newest, however long it lay open.
    for event in sorted(stage.top.events, key=lambda each: each.last_move == stage.key):
        if not event.is_open:
            settled[_audience(stage, event)].append(event.id)
    forgotten = {id_ for ids in settled.values() for id_ in ids[:-SETTLED_EVENTS_KEPT]}
    return tuple(each for each in stage.top.events if each.id not in forgotten)


def _audience(stage: Stage, event: AnyEvent) -> str:
    if isinstance(event, Offer) and event.is_private:
        return stage.side_of(event.actor)
    return CONTROL if isinstance(event, Roll) and event.is_secret else "everyone"
