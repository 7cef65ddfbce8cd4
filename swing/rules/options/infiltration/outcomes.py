"""What an agent's accepted roll does to their cover and their position."""

from collections.abc import Callable

from swing.rules.basics.text import counted
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import Cover, RaidAction
from swing.rules.table.accepting import takes_an_action
from swing.rules.table.conflicts.turns import spend_action
from swing.rules.table.state.events import Aim, Roll

# The table afterwards, and the words that are added to the roll's verdict.
Outcome = tuple[Inside, str]

_WORSE = {Cover.HIDDEN: Cover.EXPOSED, Cover.EXPOSED: Cover.NOTICED, Cover.NOTICED: Cover.NOTICED}
_BETTER = {Cover.NOTICED: Cover.EXPOSED, Cover.EXPOSED: Cover.HIDDEN, Cover.HIDDEN: Cover.HIDDEN}


def _now(inside: Inside, agent: str, cover: Cover) -> Outcome:
    if not inside.watchers:
        return inside, ""
    return inside.with_footing(agent, cover=cover), f"Now {cover}."


def cover_after_takedown(inside: Inside, agent: str, mark: str) -> Cover:
    """If it succeeds."""
    cover = inside.footing(agent).cover
    return _WORSE[cover] if inside.steps_left(agent, mark) else cover


def _creep(inside: Inside, agent: str, mark: str) -> Outcome:
    steps = min(inside.footing(agent).steps_to(mark) + 1, inside.steps_needed(mark))
    closer = inside.with_footing(agent, toward=mark, steps=steps)
    left = closer.steps_left(agent, mark)
    return closer, f"{counted(left, 'more step')} to go." if left else "In position."


def _rush(inside: Inside, agent: str, mark: str) -> Outcome:
    there = inside.with_footing(agent, toward=mark, steps=inside.steps_needed(mark))
    seen, words = _now(there, agent, _WORSE[inside.footing(agent).cover])
    return seen, f"In position. {words}"


def _hide(inside: Inside, agent: str, mark: str) -> Outcome:
    return _now(inside, agent, _BETTER[inside.footing(agent).cover])


def _work(inside: Inside, agent: str, mark: str) -> Outcome:
    return inside.with_prize(mark, agent).with_footing(agent, toward="", steps=0), "It is done."


def _takedown(inside: Inside, agent: str, mark: str) -> Outcome:
    cover = cover_after_takedown(inside, agent, mark)
    spent = inside.with_footing(agent, toward="", steps=0)
    return (spent, "") if cover is inside.footing(agent).cover else _now(spent, agent, cover)


_SUCCESSES: dict[RaidAction, Callable[[Inside, str, str], Outcome]] = {
    RaidAction.CREEP: _creep,
    RaidAction.RUSH: _rush,
    RaidAction.HIDE: _hide,
    RaidAction.WORK: _work,
    RaidAction.TAKEDOWN: _takedown,
}


def _outcome(inside: Inside, roll: Roll) -> Outcome | None:
    """A roll that is not an action, such as one that Control calls for, has none."""
    agent = roll.acting.id
    venture = next((each for each in inside.raid.ventures if each.id == roll.id), None)
    if venture is None:
        if roll.aim is Aim.ATTACK:
            return _now(inside, agent, Cover.NOTICED)
        return (inside, "") if takes_an_action(roll) else None
    inside = inside.with_raid(ventures=tuple(n for n in inside.raid.ventures if n is not venture))
    if roll.succeeds:
        return _SUCCESSES[venture.deed](inside, agent, venture.mark)
    return (inside, "") if venture.deed is RaidAction.WORK else _now(inside, agent, Cover.NOTICED)


def having_acted(inside: Inside, agent: str, *, is_spent: bool = False) -> Inside:
    """With nobody left to notice, everyone is hidden again and nobody takes turns.

    The action `is_spent` if the conflict counts it already.
    """
    inside = inside if is_spent else inside.on(spend_action(inside.stage, agent))
    if inside.watchers:
        return inside.with_footing(agent, has_acted=True)
    return inside.with_raid(footings={})


def follow(inside: Inside, roll: Roll) -> Inside:
    actor = inside.stage.actors.get(roll.acting.id)
    outcome = _outcome(inside, roll) if actor and actor.is_agent else None
    if outcome is None:
        return inside
    after, words = outcome
    told = after.on(after.stage.with_news(roll, words))
    return (
        told
        if roll.is_free_action
        else having_acted(told, roll.acting.id, is_spent=takes_an_action(roll))
    )
