"""What stunts do, as data. These change the sheet, and `roll_effects` and `deeds` have the rest.

Each take of a repeatable stunt adds its effects again, except that an aspect or a skill is
granted once.
"""

from typing import Annotated, Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.articles import Figure, Kind, Origin
from swing.rules.catalogue.deeds import AnyDeed
from swing.rules.catalogue.roll_effects import RollEffect
from swing.rules.mechanics.harm import Track


class ExtraStress(Frozen):
    kind: Literal["extra_stress"]
    track: Track
    circles: int


class ExtraSlot(Frozen):
    """One more consequence on this track. The stunt's choice is its severity."""

    kind: Literal["extra_slot"]
    track: Track


class SwingDice(Frozen):
    kind: Literal["swing_dice"]
    held: int
    each_session: int = 0


class Languages(Frozen):
    kind: Literal["languages"]
    count: int


class GrantsAspect(Frozen):
    kind: Literal["grants_aspect"]
    text: str


class OpensSkill(Frozen):
    """With `levels_may_move`, buying the stunt in service lets other skills' levels move in."""

    kind: Literal["opens_skill"]
    skill: str
    levels_may_move: bool = False


class GrantsKit(Frozen):
    """An item of one of these `kinds`, or this one `article`, and `advances` to spend on it.

    A further take adds `again` advances. Where `takes_part` it may go to another item instead,
    and one item has `most_takes` at most. `what` finishes the sentence "The stunt grants ...".
    """

    kind: Literal["grants_kit"]
    what: str
    kinds: tuple[Kind, ...] = ()
    skill: str = ""
    article: str = ""
    advances: int = 0
    again: int = 0
    takes_part: bool = False
    most_takes: int = 0
    for_issued: bool = False
    adds: dict[Figure, int] = {}
    origin: Origin | None = None
    costs_fate_to_use: bool = False


class FasterHealing(Frozen):
    kind: Literal["faster_healing"]
    steps: int


class LeadsOrganisation(Frozen):
    """A bonus to one of its rolls in a war."""

    kind: Literal["leads_organisation"]
    bonus: int


Effect = Annotated[
    ExtraStress
    | ExtraSlot
    | SwingDice
    | Languages
    | GrantsAspect
    | OpensSkill
    | GrantsKit
    | FasterHealing
    | LeadsOrganisation
    | RollEffect
    | AnyDeed,
    Field(discriminator="kind"),
]
