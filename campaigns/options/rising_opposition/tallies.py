"""A rating and a deadline as one viewer may see them. They suit `cached_include`."""

from collections.abc import Iterator
from typing import NamedTuple

from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition.ledger import Docket, Reason, Work
from swing.rules.options.rising_opposition.ratings import ActRating


class ReasonLine(NamedTuple):
    """One with an `id` is a reason that Control can strike."""

    amount: str
    words: str
    note: str = ""
    id: str = ""


class RatingTally(NamedTuple):
    value: int
    rung: str
    start: int
    is_set: bool
    lines: tuple[ReasonLine, ...]


class Clock(NamedTuple):
    deadline: int
    spent: int
    is_shown: bool
    words: str
    is_up: bool


def tally_of(rating: ActRating, rules: HouseRules, *, for_control: bool) -> RatingTally:
    """For the players, Control's rulings are part of where it started."""
    seen = (each for each in rating.reasons if for_control or each.work is not Work.RULING)
    lines = (*(_line(each, rules, for_control) for each in seen), *_limit(rating))
    start = rating.start if for_control else rating.ruled
    is_set = rating.is_set and for_control
    return RatingTally(rating.value, ladder.rung(rating.value), start, is_set, lines)


def _line(reason: Reason, rules: HouseRules, for_control: bool) -> ReasonLine:
    amount, id_ = ladder.signed(reason.amount), reason.id if for_control else ""
    if reason.work is Work.RULING:
        return ReasonLine(amount, reason.text or "Your ruling", "Only you see this", id_)
    return ReasonLine(
        amount, reason.text, f"{reason.name}, with {rules.skill_name(reason.skill)}", id_
    )


def _limit(rating: ActRating) -> Iterator[ReasonLine]:
    if not rating.held_back:
        return
    is_worn_out = rating.value == rating.ruled - rating.most_relief
    worn_out = f"The team can take off {rating.most_relief} at most"
    words = worn_out if is_worn_out else f"It stops at {ladder.rung(rating.value)}"
    yield ReasonLine(ladder.signed(rating.held_back), words)


def clock_of(docket: Docket, *, for_control: bool) -> Clock | None:
    """To the players, a hidden deadline looks the same as none."""
    if not (for_control or (docket.deadline and docket.is_shown)):
        return None
    left = docket.days_left
    if not docket.deadline:
        words = ""
    elif left < 0:
        words = f"{counted(-left, 'day')} overdue"
    else:
        words = f"{counted(left, 'day')} left" if left else "No days left"
    return Clock(docket.deadline, docket.days_spent, docket.is_shown, words, is_up=left <= 0)
