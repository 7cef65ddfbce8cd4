"""How the rules say no."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """Something to put right. Its place is a path such as `aspects.past` or `skills`."""

    code: str
    place: str
    message: str


@dataclass(frozen=True)
class Breach(Problem):
    """A problem that not even a draft may add, such as going over a budget."""

    excess: int = 1
    # What to tell someone who tries, where the message would not do.
    refusal: str = ""

    def refused(self) -> "Refusal":
        return Refusal(self.refusal or self.message)


def added_or_worse(before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
    known = {(old.code, old.place): _excess(old) for old in before}
    return [new for new in after if _excess(new) > known.get((new.code, new.place), 0)]


def _excess(problem: Problem) -> int:
    return max(problem.excess, 1) if isinstance(problem, Breach) else 1


@dataclass(frozen=True)
class Review:
    """Problems make a sheet illegal. Notes do not."""

    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...]

    @property
    def legal(self) -> bool:
        return not self.problems


class Refusal(Exception):
    """A change that is not allowed. The message gives the rule and the way out."""
