"""What Control has allowed one agent, beyond the house rules."""

from dataclasses import dataclass

from swing.rules.held import HeldStunt
from swing.rules.problems import Problem
from swing.rules.text import digest


@dataclass(frozen=True)
class Leave:
    """`answers` holds Control's yes or no for each `consent_key`."""

    has_control: bool = False
    answers: tuple[tuple[str, bool], ...] = ()
    waivers: frozenset[str] = frozenset()
    is_control: bool = False

    def answer_on(self, stunt: HeldStunt) -> bool | None:
        return dict(self.answers).get(consent_key(stunt))

    def waives(self, problem: Problem) -> bool:
        return waiver_key(problem) in self.waivers


NO_CONTROL = Leave()


def consent_key(stunt: HeldStunt) -> str:
    """Consent to an invented stunt is to its rule, so rewriting that asks again."""
    return stunt.taken.key or f"own-{digest(stunt.rule)}"


def waiver_key(problem: Problem) -> str:
    return f"{problem.code}@{problem.place}"
