"""What Control is asked to allow one agent, beyond the house rules, and what has been allowed."""

from dataclasses import dataclass

from swing.rules.basics.problems import Problem
from swing.rules.basics.text import digest


@dataclass(frozen=True)
class ConsentRequest:
    """One question for a stunt, an item or a record, on one or more grounds.

    Control's answer is filed under the key of each ground, which changes with whatever was agreed
    to. So a ground that goes away leaves the others answered.
    """

    grounds: tuple[str, ...]
    place: str
    name: str
    reason: str
    detail: str

    @property
    def key(self) -> str:
        first, *others = self.grounds
        return f"{first}-{digest(' '.join(others))}" if others else first


@dataclass(frozen=True)
class Approvals:
    """`answers` holds Control's yes or no by the key of each ground of a request."""

    has_control: bool = False
    answers: tuple[tuple[str, bool], ...] = ()
    waivers: frozenset[str] = frozenset()
    is_control: bool = False

    def answer_on(self, request: ConsentRequest) -> bool | None:
        """None while any ground is unanswered."""
        given = list(map(dict(self.answers).get, request.grounds))
        return None if None in given else all(given)

    def filing(self, request: ConsentRequest, *, allowed: bool) -> dict[str, bool]:
        """A no to something new takes back nothing that was allowed before it."""
        answers = dict(self.answers)
        in_question = [ground for ground in request.grounds if not answers.get(ground)]
        return dict.fromkeys(in_question or request.grounds, allowed)

    def waives(self, problem: Problem) -> bool:
        return waiver_key(problem) in self.waivers


NO_CONTROL = Approvals()


def waiver_key(problem: Problem) -> str:
    return f"{problem.code}@{problem.place}"
