"""What Control has allowed one agent, beyond the house rules."""

from dataclasses import dataclass

from swing.rules.consents import Request
from swing.rules.problems import Problem


@dataclass(frozen=True)
class Leave:
    """`answers` holds Control's yes or no by the key of each request."""

    has_control: bool = False
    answers: tuple[tuple[str, bool], ...] = ()
    waivers: frozenset[str] = frozenset()
    is_control: bool = False

    def answer_on(self, request: Request) -> bool | None:
        return dict(self.answers).get(request.key)

    def waives(self, problem: Problem) -> bool:
        return waiver_key(problem) in self.waivers


NO_CONTROL = Leave()


def waiver_key(problem: Problem) -> str:
    return f"{problem.code}@{problem.place}"
