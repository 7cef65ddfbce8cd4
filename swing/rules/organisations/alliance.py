"""Alliances, and the Cohesion that holds them together until it runs out."""

from collections.abc import Collection, Mapping
from typing import Literal

from swing.rules.agents.figures import BASE_STRESS
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.totals import Part, Total
from swing.rules.organisations.sheet import Organisation

FEWEST_ALLIES = 2
MOST_ALLIES = 15


class Cohesion(Frozen):
    """Loyalty counts as it stood at the start, since Cohesion can never be regained."""

    loyalty: int
    lost: int = 0

    @property
    def track(self) -> Total:
        return Total.of(Part("to start", BASE_STRESS), Part("Loyalty", self.loyalty))

    @property
    def left(self) -> int:
        return self.track.value - self.lost

    def less_one(self) -> "Cohesion":
        return self.but(lost=self.lost + 1)


class Ally(Frozen):
    """The id is the organisation's."""

    id: str
    cohesion: Cohesion
    walked_out: bool = False

    @property
    def has_left(self) -> bool:
        return self.walked_out or not self.cohesion.left


class Alliance(Frozen):
    version: Literal[1] = 1
    name: str
    concept: str = ""
    notes: str = ""
    cohesion: Cohesion
    allies: tuple[Ally, ...]

    @property
    def known_as(self) -> str:
        return self.name

    @property
    def why_it_collapsed(self) -> str:
        if not self.cohesion.left:
            return "Its Cohesion ran out."
        remaining = sum(not ally.has_left for ally in self.allies)
        return "Too few members remain." if remaining < FEWEST_ALLIES else ""

    @property
    def has_collapsed(self) -> bool:
        return bool(self.why_it_collapsed)

    @property
    def members(self) -> list[str]:
        return [] if self.has_collapsed else [ally.id for ally in self.allies if not ally.has_left]


def _ally(id_: str, organisation: Organisation) -> Ally:
    return Ally(id=id_, cohesion=Cohesion(loyalty=organisation.level("loyalty")))


def _check_it_stands(alliance: Alliance) -> None:
    if alliance.has_collapsed:
        raise Refusal(f"{alliance.name} has collapsed. Its members can form a new alliance.")


def form_alliance(name: str, founders: Mapping[str, Organisation]) -> Alliance:
    if not FEWEST_ALLIES <= len(founders) <= MOST_ALLIES:
        raise Refusal(f"An alliance needs from {FEWEST_ALLIES} to {MOST_ALLIES} organisations.")
    allies = tuple(_ally(id_, organisation) for id_, organisation in founders.items())
    best = max(ally.cohesion.loyalty for ally in allies)
    return Alliance(name=name, cohesion=Cohesion(loyalty=best), allies=allies)


def admit(alliance: Alliance, id_: str, organisation: Organisation) -> Alliance:
    _check_it_stands(alliance)
    if id_ in alliance.members:
        return alliance
    if any(ally.id == id_ for ally in alliance.allies):
        raise Refusal(f"{organisation.known_as} has left {alliance.name}, and cannot come back.")
    if len(alliance.allies) >= MOST_ALLIES:
        raise Refusal(f"An alliance holds {MOST_ALLIES} organisations, past and present.")
    return alliance.but(allies=(*alliance.allies, _ally(id_, organisation)))


def walk_out(alliance: Alliance, id_: str) -> Alliance:
    leaving = {id_} & set(alliance.members)
    allies = (ally.but(walked_out=True) if ally.id in leaving else ally for ally in alliance.allies)
    return alliance.but(allies=tuple(allies))


def foil_plot(alliance: Alliance, involved: Collection[str]) -> Alliance:
    """It costs 1 from the whole, and 1 from each member that had a hand in it."""
    _check_it_stands(alliance)
    blamed = set(involved) & set(alliance.members)
    allies = (
        ally.but(cohesion=ally.cohesion.less_one()) if ally.id in blamed else ally
        for ally in alliance.allies
    )
    return alliance.but(cohesion=alliance.cohesion.less_one(), allies=tuple(allies))
