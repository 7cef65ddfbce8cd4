"""What a house stunt does at the table: one of the book's effects, with the table's own figures."""

from collections.abc import Mapping
from functools import cache
from typing import Self

from pydantic import Field, model_validator

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import Line
from swing.rules.catalogue.effects import Effect
from swing.rules.mechanics import ladder

# The only amounts that make sense below 1.
_MAY_BE_A_PENALTY = "bonus"


class Pattern(Frozen):
    """`skill` and `amount` name the fields of its effect that can be filled in."""

    name: str
    effect: Effect
    skill: str = ""
    amount: str = ""
    asks_when: bool = False
    always_free: bool = False


@cache
def patterns() -> Mapping[str, Pattern]:
    return {key: Pattern(**table) for key, table in read_fixtures("house-effects.toml").items()}


class HouseEffect(Frozen):
    """Whatever is left blank stays as its pattern has it."""

    pattern: Line
    skill: Line = ""
    amount: int | None = Field(default=None, ge=-ladder.TOP, le=ladder.TOP)
    when: Line = ""
    costs_fate: bool = False

    @model_validator(mode="after")
    def _fits_its_pattern(self) -> Self:
        pattern = patterns().get(self.pattern)
        if pattern is None:
            raise ValueError(f"has no effect called “{self.pattern}”")
        is_below_one = self.amount is not None and self.amount < 1
        misfits = {
            "takes no skill": self.skill and not pattern.skill,
            "takes no number": self.amount is not None and not pattern.amount,
            "needs a number of 1 or more": is_below_one and pattern.amount != _MAY_BE_A_PENALTY,
            "has a moment of its own, so leave “when” blank": self.when and not pattern.asks_when,
            "cannot cost FATE": self.costs_fate and pattern.always_free,
        }
        for misfit, applies in misfits.items():
            if applies:
                raise ValueError(f"“{pattern.name}” {misfit}")
        return self

    def check_can_be_rationed(self) -> None:
        """One that works without being asked for would never be used up."""
        pattern = patterns()[self.pattern]
        if pattern.always_free:
            raise ValueError(f"“{pattern.name}” always applies, so it cannot be limited to once")

    @property
    def effect(self) -> Effect:
        pattern = patterns()[self.pattern]
        skill = self.skill if pattern.skill == "skill" else (self.skill,)
        filled = {
            pattern.skill: skill if self.skill else None,
            pattern.amount: self.amount,
            "when": self.when or None,
            "costs_fate": self.costs_fate or None,
        }
        changes = {field: value for field, value in filled.items() if field and value is not None}
        return pattern.effect.but(**changes)
