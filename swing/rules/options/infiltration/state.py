"""As stored: the facilities that Control has laid out, and the raid on one of them.

A raid never changes its facility, which can therefore be raided again.
"""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.table.state.events import ClueSought

HIGHEST_THREAT = ladder.TOP
LAST_ROUND = 999
MOST_STEPS = 5

Line = Annotated[str, Field(max_length=LONGEST_LINE)]
Rung = Annotated[int, Field(ge=0, le=ladder.TOP)]
Headcount = Annotated[int, Field(ge=0, le=LONGEST_TRACK)]
# Looser than the moves allow, since undoing a removal can put a list over their limit.
_BOUNDED = Field(max_length=100)


class CodenameRecord(Frozen):
    """Kept on an agent's own sheet."""

    version: Literal[1] = 1
    codename: Line = ""


class Target(Frozen):
    """Something fixed, such as a safe. With no `skill`, it needs no roll once it is reached."""

    id: str
    name: Line
    skill: str = "burglary"
    difficulty: Rung = 2
    clue: ClueSought | None = None


class Guards(Frozen):
    name: Line = "Guards"
    count: Headcount = 2
    quality: Rung = 1
    weapon: str = ""


class Area(Frozen):
    id: str
    name: Line
    position: int = 0
    notes: Line = ""
    threat: Rung = 1
    guards: Guards = Guards()
    targets: Annotated[tuple[Target, ...], _BOUNDED] = ()


class Facility(Frozen):
    id: str
    name: Line
    areas: Annotated[tuple[Area, ...], _BOUNDED] = ()

    @property
    def in_order(self) -> list[Area]:
        return sorted(self.areas, key=lambda area: area.position)


class Cover(StrEnum):
    HIDDEN = "hidden"
    EXPOSED = "exposed"
    NOTICED = "noticed"


class Footing(Frozen):
    """How one agent stands. They have taken `steps` `toward` one target, or one of the cast."""

    cover: Cover = Cover.HIDDEN
    toward: str = ""
    steps: Annotated[int, Field(ge=0, le=MOST_STEPS)] = 0
    has_acted: bool = False

    def steps_to(self, mark_id: str) -> int:
        return self.steps if self.toward == mark_id else 0


class Prize(Frozen):
    """The target with this id is dealt with. It `is_claimed` once its clue has been marked."""

    id: str
    by: str = ""
    is_claimed: bool = False


class AreaVisit(Frozen):
    """What has become of the area with this id."""

    id: str
    threat: Rung
    guards_down: Headcount = 0
    prizes: Annotated[tuple[Prize, ...], _BOUNDED] = ()


class RaidAction(StrEnum):
    CREEP = "creep"
    RUSH = "rush"
    HIDE = "hide"
    WORK = "work"
    TAKEDOWN = "takedown"


class Venture(Frozen):
    """What the open roll with this id is for."""

    id: str
    deed: RaidAction
    mark: str = ""


class Raid(Frozen):
    """With no `area`, the team is between two. `squad` is its guards' id in the cast."""

    facility: str
    area: str = ""
    squad: str = ""
    round: Annotated[int, Field(ge=1, le=LAST_ROUND)] = 1
    visits: Annotated[tuple[AreaVisit, ...], _BOUNDED] = ()
    footings: Annotated[dict[str, Footing], _BOUNDED] = {}
    ventures: Annotated[tuple[Venture, ...], _BOUNDED] = ()

    def visit_to(self, area_id: str) -> AreaVisit | None:
        return next((each for each in self.visits if each.id == area_id), None)

    def with_visit(self, visit: AreaVisit) -> "Raid":
        if self.visit_to(visit.id) is None:
            return self.but(visits=(*self.visits, visit))
        return self.but(visits=tuple(visit if n.id == visit.id else n for n in self.visits))


class InfiltrationState(Frozen):
    version: Literal[1] = 1
    facilities: Annotated[tuple[Facility, ...], _BOUNDED] = ()
    raid: Raid | None = None

    @property
    def raided(self) -> Facility | None:
        wanted = self.raid and self.raid.facility
        return next((each for each in self.facilities if each.id == wanted), None)

    @property
    def unclaimed(self) -> list[tuple[Target, Prize]]:
        """The clues that this raid has won, and that Control has yet to mark as found."""
        if not (self.raid and self.raided):
            return []
        clues = {n.id: n for area in self.raided.areas for n in area.targets if n.clue}
        prizes = (prize for visit in self.raid.visits for prize in visit.prizes)
        return [(clues[n.id], n) for n in prizes if n.id in clues and not n.is_claimed]
