"""What every kind of deed is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from swing.rules.catalogue.deeds import Deed
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Roll
from swing.rules.table.state.knacks import Knack
from swing.rules.table.state.stage import Stage

_Deed = TypeVar("_Deed", bound=Deed, covariant=True)


@dataclass(frozen=True)
class Choice:
    """One way to use a stunt. `play` gets the table, with its FATE paid, and any words typed.

    The table is told its `news`, in which `{}` stands for those words. One that opens a roll or
    a hit speaks for itself. `fate` is its price, if that is not the stunt's usual one.
    """

    id: str
    label: str
    play: Callable[[Stage, str], Stage]
    news: str = ""
    asks: str = ""
    fate: int | None = None


@dataclass(frozen=True)
class Moment(Generic[_Deed]):
    """A follow-up has the `other` party, and perhaps the slot of their `wound`."""

    stage: Stage
    actor: Actor
    knack: Knack[_Deed]
    other: Actor | None = None
    wound: str = ""

    @property
    def deed(self) -> _Deed:
        return self.knack.effect

    def begun(self, roll: Roll, *, takes_action: bool) -> Roll:
        """The roll is the stunt's own, and its FATE comes back if the roll is called off."""
        return roll.but(
            begun_by=self.knack.source,
            is_free_action=not takes_action,
            paid_by=(self.actor.id,) * self.deed.costs_fate,
        )


def unchanged(stage: Stage, text: str) -> Stage:
    return stage
