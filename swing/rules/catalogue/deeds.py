"""Effects that are something to do. Each is on offer at will, or just after its occasion."""

from typing import Literal

from swing.rules.catalogue.occasions import Situational


class Deed(Situational):
    """`does` is the offer's own words, where its stunt's summary would not tell it apart.

    With `after_skills`, it follows a roll of those alone.
    """

    does: str = ""
    after_skills: tuple[str, ...] = ()


class Attacks(Deed):
    """By any means of that `reach`, or only by those that use this `skill`."""

    kind: Literal["attacks"]
    skill: str = ""
    reach: Literal["melee", "ranged", "any"] = "any"
    bonus: int = 0
    adds_worst_wound: bool = False
    at_the_crowd: bool = False
    takes_action: bool = False


class Rolls(Deed):
    """With no `skills`, any will do. `results` are by shifts, and the last stands for any more."""

    kind: Literal["rolls"]
    skills: tuple[str, ...] = ()
    aim: Literal["task", "uncover", "manoeuvre"] = "task"
    is_opposed: bool = False
    results: tuple[str, ...] = ()
    takes_action: bool = False


class DealsStress(Deed):
    kind: Literal["deals_stress"]
    stress: int


class WorsensWound(Deed):
    kind: Literal["worsens_wound"]


class Reveals(Deed):
    """One of the other party's aspects."""

    kind: Literal["reveals"]


class MakesAspect(Deed):
    """The answer to what it `asks` takes the place of `{}`. One that `lasts` is on the sheet."""

    kind: Literal["makes_aspect"]
    aspect: str = "{}"
    asks: str = ""
    lasts: bool = False


class ActsAgain(Deed):
    """Once for each take."""

    kind: Literal["acts_again"]


class FightsOn(Deed):
    kind: Literal["fights_on"]


class Leaves(Deed):
    kind: Literal["leaves"]
    in_disguise: bool = False


class Summons(Deed):
    """Their advances go on quality. Each further FATE buys as many again, to `most_advances`."""

    kind: Literal["summons"]
    name: str
    number: int = 1
    advances: int = 2
    most_advances: int = 0
    weapon: str = ""
    or_own_minions: bool = False


class HealsStress(Deed):
    kind: Literal["heals_stress"]
    stress: int = 1


class Treats(Deed):
    """Each shift takes a step off a consequence's healing."""

    kind: Literal["treats"]
    skill: str


class MendsMachine(Deed):
    """For a turn, or one for each level of the `skill`."""

    kind: Literal["mends_machine"]
    skill: str = ""
    ruins_it: bool = False


class PushesMachine(Deed):
    """Trades a vehicle's speed against its manoeuvre."""

    kind: Literal["pushes_machine"]


class AsksControl(Deed):
    """A hunch waits in secret, and earns 1 FATE if it comes true."""

    kind: Literal["asks_control"]
    asks: str
    is_a_hunch: bool = False


class Tells(Deed):
    """It changes only the story, so the table is told."""

    kind: Literal["tells"]


AnyDeed = (
    Attacks
    | Rolls
    | DealsStress
    | WorsensWound
    | Reveals
    | MakesAspect
    | ActsAgain
    | FightsOn
    | Leaves
    | Summons
    | HealsStress
    | Treats
    | MendsMachine
    | PushesMachine
    | AsksControl
    | Tells
)
