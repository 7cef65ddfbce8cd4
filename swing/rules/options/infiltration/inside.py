"""The table while an area is in play."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from swing.rules.basics.problems import Refusal
from swing.rules.options.infiltration.state import (
    HIGHEST_THREAT,
    Area,
    AreaVisit,
    Cover,
    Footing,
    InfiltrationState,
    Prize,
    Raid,
    Target,
    Venture,
)
from swing.rules.table.accepting import takes_an_action
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Hit
from swing.rules.table.state.hooks import TableOption
from swing.rules.table.state.stage import Stage

_AT_THE_DOOR = Footing()


@dataclass(frozen=True)
class Inside:
    """Changes gather in `raid`, and `stored` puts them back on the stage."""

    option: TableOption[InfiltrationState]
    stage: Stage
    raid: Raid
    area: Area

    @classmethod
    def find(cls, option: TableOption[InfiltrationState], stage: Stage) -> Self | None:
        state = option.state_in(stage.top)
        raid, facility = state.raid, state.raided
        if not (raid and facility):
            return None
        area = next((each for each in facility.areas if each.id == raid.area), None)
        return cls(option, stage, raid, area) if area else None

    @classmethod
    def of(cls, option: TableOption[InfiltrationState], stage: Stage) -> Self:
        if inside := cls.find(option, stage):
            return inside
        raise Refusal("The team is not in an area. Control sends them into one.")

    def figure(self, name: str) -> int:
        return self.option.figure(self.stage.rules, name)

    @property
    def visit(self) -> AreaVisit:
        return self.raid.visit_to(self.area.id) or AreaVisit(
            id=self.area.id, threat=self.area.threat
        )

    @property
    def threat(self) -> int:
        return self.visit.threat

    @cached_property
    def agents(self) -> list[Actor]:
        return [actor for actor in self.stage.standing if actor.is_agent]

    @cached_property
    def watchers(self) -> list[Actor]:
        """Anyone in the cast can notice an agent, and not only the area's own guards."""
        return [actor for actor in self.stage.standing if not actor.is_team]

    @property
    def open_ventures(self) -> dict[str, Venture]:
        """By agent. One whose roll has been withdrawn counts for nothing."""
        ventures = {each.id: each for each in self.raid.ventures}
        rolls = self.stage.open_rolls
        return {roll.acting.id: ventures[roll.id] for roll in rolls if roll.id in ventures}

    @property
    def rolling(self) -> set[str]:
        """The agents whose action is still on the table."""
        rolls = self.stage.open_rolls
        acting = {n.acting.id for n in rolls if n.acting.is_team and takes_an_action(n)}
        return acting | self.open_ventures.keys()

    def check_no_hit_is_open(self) -> None:
        """Guards who are about to fall should neither attack nor be counted as standing."""
        for event in self.stage.top.events:
            if isinstance(event, Hit) and event.is_open and self.watcher(event.victim):
                raise Refusal(f"A hit on {event.name} is still open. Settle that first.")

    def footing(self, agent_id: str) -> Footing:
        """The last watcher may fall after the roll, to a hit that was left open."""
        if not self.watchers:
            return _AT_THE_DOOR
        return self.raid.footings.get(agent_id, _AT_THE_DOOR)

    def agents_who_are(self, cover: Cover) -> list[Actor]:
        return [each for each in self.agents if self.footing(each.id).cover is cover]

    def target(self, mark_id: str) -> Target | None:
        return next((each for each in self.area.targets if each.id == mark_id), None)

    def watcher(self, mark_id: str) -> Actor | None:
        return next((each for each in self.watchers if each.id == mark_id), None)

    def is_done(self, target_id: str) -> bool:
        return any(prize.id == target_id for prize in self.visit.prizes)

    def steps_needed(self, mark_id: str) -> int:
        return self.figure("steps_to_a_target" if self.target(mark_id) else "steps_to_a_guard")

    def steps_left(self, agent_id: str, mark_id: str) -> int:
        return max(self.steps_needed(mark_id) - self.footing(agent_id).steps_to(mark_id), 0)

    # Changes

    def on(self, stage: Stage) -> Self:
        return replace(self, stage=stage)

    def with_raid(self, **changes: Any) -> Self:
        return replace(self, raid=self.raid.but(**changes))

    def with_visit(self, **changes: Any) -> Self:
        return replace(self, raid=self.raid.with_visit(self.visit.but(**changes)))

    def with_threat(self, threat: int) -> Self:
        return self.with_visit(threat=min(max(threat, 0), HIGHEST_THREAT))

    def with_footing(self, agent_id: str, **changes: Any) -> Self:
        changed = {agent_id: self.footing(agent_id).but(**changes)}
        return self.with_raid(footings=self.raid.footings | changed)

    def without_prize(self, target_id: str) -> Self:
        others = {target.id for target in self.area.targets} - {target_id}
        return self.with_visit(prizes=tuple(n for n in self.visit.prizes if n.id in others))

    def with_prize(self, target_id: str, by: str) -> Self:
        if self.is_done(target_id):
            return self
        others = self.without_prize(target_id).visit.prizes
        return self.with_visit(prizes=(*others, Prize(id=target_id, by=by)))

    def stored(self) -> Stage:
        return self.option.with_changes(self.stage, raid=self.raid)
