"""What every move shares: it counts once, keeps the turns going, and clears old events away."""

from collections.abc import Callable

from swing.rules.live.stage import Stage
from swing.rules.live.turns import turn_over
from swing.rules.problems import Refusal

MOST_OPEN_EVENTS = 30
SETTLED_EVENTS_KEPT = 10
MOVES_REMEMBERED = 40


def make_move(stage: Stage, move: Callable[[Stage], Stage]) -> Stage:
    """A move whose key is remembered has been made already."""
    if stage.key in stage.top.made:
        return stage
    after = move(stage)
    if after == stage:
        return stage
    after = turn_over(after)
    if _open_events(after) > max(_open_events(stage), MOST_OPEN_EVENTS):
        raise Refusal(f"{MOST_OPEN_EVENTS} things are open on the table. Settle some first.")
    events = after.top.events
    forgotten = [each.id for each in events if not each.is_open][:-SETTLED_EVENTS_KEPT]
    return after.with_top(
        events=tuple(each for each in events if each.id not in forgotten),
        made=dict.fromkeys([*after.top.made, stage.key][-MOVES_REMEMBERED:], True),
    )


def _open_events(stage: Stage) -> int:
    return sum(each.is_open for each in stage.top.events)
