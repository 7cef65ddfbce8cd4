"""A roll's exact chance of success, from the dice that are still to fall."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import product

from swing.rules.mechanics.odds import FACES, ways_to_fall
from swing.rules.table.state.events import Attempt, Roll


def chance_for(roll: Roll, actor_id: str) -> Fraction | None:
    """That this actor's side wins. An open roll has none."""
    if roll.difficulty is None and len(roll.attempts) == 1:
        return None
    roll = roll.as_met_by(actor_id)
    acting, to_match = _efforts(roll.acting), _to_match(roll)
    pairs = product(acting.items(), to_match.items())
    wins = sum(mine * theirs for (effort, mine), (bar, theirs) in pairs if effort >= bar)
    chance = Fraction(wins, acting.total() * to_match.total())
    return chance if actor_id == roll.acting.id else 1 - chance


def _efforts(attempt: Attempt) -> Counter[int]:
    if attempt.is_thrown:
        return Counter([attempt.effort])
    bonus = attempt.bonus
    if attempt.dice:
        return Counter(bonus + attempt.dice.total_with(blue) for blue in FACES)
    ways = ways_to_fall(swing_die=attempt.uses_swing_die)
    return Counter({bonus + total: count for total, count in ways.items()})


def _to_match(roll: Roll) -> Counter[int]:
    if len(roll.attempts) == 1:
        return Counter([roll.difficulty or 0])
    pick = min if roll.is_over_an_area else max

    def one_of(first: Counter[int], second: Counter[int]) -> Counter[int]:
        picked: Counter[int] = Counter()
        for one, other in product(first, second):
            picked[pick(one, other)] += first[one] * second[other]
        return picked

    return reduce(one_of, map(_efforts, roll.attempts[1:]))
