"""What plot check should say of a mission's ratings and its deadline."""

from collections.abc import Iterator
from itertools import pairwise

from swing.rules.basics.problems import Problem
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition.ledger import BASE, Docket, RatingLedger
from swing.rules.options.rising_opposition.ratings import ratings_of
from swing.rules.plots.plot import Mission


def notes_on(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> Iterator[Problem]:
    if mission.acts and not mission.status.is_over:
        yield from _falls(mission, ledger, rules)
        yield from _tight_deadline(mission, ledger.docket(mission.id), rules)


def _falls(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> Iterator[Problem]:
    """Among the acts that are still to be played."""
    ratings = ratings_of(mission, ledger, rules)
    for before, act in pairwise(mission.acts[len(mission.unlocked) - 1 :]):
        high, low = ratings[before.id].start, ratings[act.id].start
        if low < high:
            message = (
                f"The opposition falls from {ladder.rung(high)} to {ladder.rung(low)} in "
                f"“{act.name}”. Raise that act’s rating, unless it is meant as a breather."
            )
            yield Problem("falling_rating", f"acts.{act.id}", message)


def _tight_deadline(mission: Mission, docket: Docket, rules: HouseRules) -> Iterator[Problem]:
    if not docket.deadline:
        return
    if docket.days_left < 0:
        late = counted(-docket.days_left, "day")
        message = f"The team is {late} past the deadline. Let the blow fall, or give them longer."
        yield Problem("missed_deadline", "deadline", message)
        return
    ahead = len(mission.acts) - len(mission.unlocked)
    needed = ahead * BASE.figure(rules, "legwork_days")
    if docket.days_left < needed:
        message = (
            f"The deadline leaves {counted(docket.days_left, 'day')}, but one piece of legwork "
            f"for each act still to come takes {needed}. Allow longer, or lower the later ratings."
        )
        yield Problem("tight_deadline", "deadline", message)
