"""Each act's rating, from where it starts and all that has moved it."""

from collections.abc import Sequence
from dataclasses import dataclass

from swing.rules.house.house_rules import HouseRules
from swing.rules.options.rising_opposition.ledger import (
    BASE,
    RATINGS,
    Docket,
    RatingLedger,
    Reason,
    Work,
)
from swing.rules.plots.plot import Act, Mission
from swing.rules.table.state.stage import Stage


@dataclass(frozen=True)
class ActRating:
    """`is_set` says that Control chose its start."""

    start: int
    is_set: bool
    reasons: tuple[Reason, ...]
    most_relief: int

    @property
    def ruled(self) -> int:
        """Before the team's work. To the players, this is where it started."""
        return self.start + sum(n.amount for n in self.reasons if n.work is Work.RULING)

    @property
    def worked(self) -> int:
        return sum(n.amount for n in self.reasons if n.work is not Work.RULING)

    @property
    def value(self) -> int:
        moved = self.ruled + max(self.worked, -self.most_relief)
        return max(RATINGS[0], min(moved, RATINGS[-1]))

    @property
    def held_back(self) -> int:
        """What its limits add to the plain sum."""
        return self.value - self.ruled - self.worked


def ratings_of(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> dict[str, ActRating]:
    """By act. Each climbs from the one before, so no rating tells of the acts to come."""
    docket, most_relief = ledger.docket(mission.id), BASE.figure(rules, "most_relief")
    rise, ceiling = BASE.figure(rules, "rating_rise"), BASE.figure(rules, "rating_ceiling")
    usual, ratings = BASE.figure(rules, "opening_rating"), {}
    for act in mission.acts:
        kept = docket.act(act.id)
        start = usual if kept.start is None else kept.start
        ratings[act.id] = ActRating(start, kept.start is not None, kept.reasons, most_relief)
        usual = max(start, min(start + rise, ceiling))
    return ratings


def with_ratings(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> Mission:
    """A clue with a skill and no difficulty of its own takes its act's."""
    ratings = ratings_of(mission, ledger, rules)

    def rated(act: Act) -> Act:
        value = ratings[act.id].value
        clues = (n.but(difficulty=value) if n.skill and not n.difficulty else n for n in act.clues)
        return act.but(clues=tuple(clues))

    return mission.but(acts=tuple(map(rated, mission.acts)))


@dataclass(frozen=True)
class CurrentAct:
    """The act that a mission has reached, and how it stands."""

    mission: Mission
    act: Act
    rating: ActRating
    docket: Docket


def current_act_of(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> CurrentAct:
    act = mission.unlocked[-1]
    rating = ratings_of(mission, ledger, rules)[act.id]
    return CurrentAct(mission, act, rating, ledger.docket(mission.id))


def mission_at_table(running: Sequence[Mission], ledger: RatingLedger) -> Mission | None:
    """The one that Control has chosen, or else the newest."""
    chosen = [each for each in running if each.id == ledger.at_table] or running
    return chosen[-1] if chosen else None


def current_act_at(stage: Stage) -> CurrentAct | None:
    ledger = BASE.state_in(stage.top)
    mission = mission_at_table(stage.missions(), ledger)
    return current_act_of(mission, ledger, stage.rules) if mission else None
