"""What is stored, by mission and act. Whatever Control has not touched takes no room."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.house.options import Dial
from swing.rules.mechanics import ladder
from swing.rules.plots.plot import MOST_ACTS
from swing.rules.table.state.hooks import TableOption
from swing.rules.table.state.stage import Stage

RATINGS = range(ladder.TOP + 1)
MOST_DAYS = 99
MOST_DOCKETS = 30
# Room for acts that have since been deleted.
MOST_RATED_ACTS = 2 * MOST_ACTS
MOST_REASONS = 20

_Days = Annotated[int, Field(ge=0, le=MOST_DAYS)]


class Work(StrEnum):
    LEGWORK = "legwork"
    PLAN = "plan"
    RULING = "ruling"


class Reason(Frozen):
    """Why a rating has moved. `name` is the agent's. A ruling is for Control's eyes alone."""

    id: str
    work: Work
    amount: Annotated[int, Field(ge=-ladder.TOP, le=ladder.TOP)]
    text: str = ""
    name: str = ""
    skill: str = ""


class RatedAct(Frozen):
    """With no `start`, it climbs from the act before."""

    id: str
    start: Annotated[int, Field(ge=RATINGS[0], le=RATINGS[-1])] | None = None
    reasons: Annotated[tuple[Reason, ...], Field(max_length=MOST_REASONS)] = ()

    def with_reason(self, reason: Reason) -> "RatedAct":
        full = f"An act keeps {MOST_REASONS} reasons at most. Control can strike one on the board."
        return self.but(reasons=_with(self.reasons, reason, MOST_REASONS, full))


class Docket(Frozen):
    """One mission's. A `deadline` of 0 is none."""

    id: str
    acts: Annotated[tuple[RatedAct, ...], Field(max_length=MOST_RATED_ACTS)] = ()
    deadline: _Days = 0
    days_spent: _Days = 0
    is_shown: bool = False

    @property
    def days_left(self) -> int:
        return self.deadline - self.days_spent

    def act(self, act_id: str) -> RatedAct:
        return next((each for each in self.acts if each.id == act_id), None) or RatedAct(id=act_id)

    def with_act(self, act: RatedAct) -> "Docket":
        full = f"A mission keeps the ratings of {MOST_RATED_ACTS} acts at most."
        return self.but(acts=_with(self.acts, act, MOST_RATED_ACTS, full))


class RatingLedger(Frozen):
    """Of several running missions, the one `at_table` sets the difficulty there."""

    version: Literal[1] = 1
    dockets: Annotated[tuple[Docket, ...], Field(max_length=MOST_DOCKETS)] = ()
    at_table: str = ""

    def docket(self, mission_id: str) -> Docket:
        kept = (each for each in self.dockets if each.id == mission_id)
        return next(kept, None) or Docket(id=mission_id)

    def with_docket(self, docket: Docket) -> "RatingLedger":
        full = (
            f"Ratings are kept for {MOST_DOCKETS} missions at most. "
            "Control can forget those that are over, under Ratings."
        )
        return self.but(dockets=_with(self.dockets, docket, MOST_DOCKETS, full))


_Item = TypeVar("_Item", Reason, RatedAct, Docket)


def _with(items: tuple[_Item, ...], item: _Item, most: int, refusal: str) -> tuple[_Item, ...]:
    """Replaces the one with its id, or adds it."""
    by_id = {each.id: each for each in items} | {item.id: item}
    if len(by_id) > most:
        raise Refusal(refusal)
    return tuple(by_id.values())


class RisingOppositionBase(TableOption[RatingLedger]):
    """The option's state and figures. Its hooks are added last, since they need the rest."""

    key = "rising_opposition"
    state = RatingLedger
    dials: ClassVar[Mapping[str, Dial]] = {
        "opening_rating": Dial("The first act’s rating", 2, RATINGS),
        "rating_rise": Dial("The rise with each act", 1, range(4)),
        "rating_ceiling": Dial("The highest that it climbs by itself", 6, RATINGS),
        "work_triumph": Dial("Taken off by a significant success", 2, range(5)),
        "work_success": Dial("Taken off by a success", 1, range(5)),
        "work_failure": Dial("Added by a failure", 1, range(5)),
        "work_blunder": Dial("Added by a bad failure", 2, range(5), is_ours=False),
        "most_relief": Dial("The most that the team can take off an act", 3, RATINGS),
        "legwork_days": Dial("Days for each piece of legwork", 1, range(8)),
        "request_records": Dial("Difficulty of asking for records", 1, RATINGS),
        "request_transport": Dial("Difficulty of asking for transport", 2, RATINGS),
        "request_cover_up": Dial("Difficulty of asking for a cover-up", 4, RATINGS),
        "band_close": Dial("Penalty to shots at close range", 0, RATINGS),
        "band_short": Dial("Penalty to shots at short range", 1, RATINGS),
        "band_medium": Dial("Penalty to shots at medium range", 2, RATINGS),
        "band_long": Dial("Penalty to shots at long range", 3, RATINGS),
        "band_extreme": Dial("Penalty to shots at extreme range", 4, RATINGS),
    }

    def docket(self, stage: Stage, mission_id: str) -> Docket:
        return self.state_in(stage.top).docket(mission_id)

    def with_docket(self, stage: Stage, docket: Docket) -> Stage:
        if docket == self.docket(stage, docket.id):
            return stage
        return self.with_state(stage, self.state_in(stage.top).with_docket(docket))


BASE = RisingOppositionBase()
