"""What Control has allowed one agent, beyond the house rules."""

from dataclasses import dataclass

from swing.rules.consents import Request
from swing.rules.problems import Problem


@dataclass(frozen=True)
class Approvals:
    """`answers` holds Control's yes or no by the key of each ground of a request."""

    has_control: bool = False
    answers: tuple[tuple[str, bool], ...] = ()
    waivers: frozenset[str] = frozenset()
    is_control: bool = False

    def answer_on(self, request: Request) -> bool | None:
        """None while any ground is unanswered."""
        given = list(map(dict(self.answers).get, request.grounds))
        return None if None in given else all(given)

    def filing(self, request: Request, *, allowed: bool) -> dict[str, bool]:
        """A no to something new takes back nothing that was allowed before it."""
        answers = dict(self.answers)
        in_question = [ground for ground in request.grounds if not answers.get(ground)]
        return dict.fromkeys(in_question or request.grounds, allowed)

    def waives(self, problem: Problem) -> bool:
        return waiver_key(problem) in self.waivers


NO_CONTROL = Approvals()


def waiver_key(problem: Problem) -> str:
    return f"{problem.code}@{problem.place}"
