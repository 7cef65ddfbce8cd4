"""How things stand: everything on the sheets and the missions that a night can change."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Self, TypeVar

from pydantic import NonNegativeInt

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, Ailment, Condition, Consequence, Wear
from swing.rules.basics.frozen import Frozen
from swing.rules.condition import play
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.plots.plot import Status

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class FateAndHarm(Frozen):
    """One agent's FATE and harm."""

    fate: NonNegativeInt
    stress: dict[Track, NonNegativeInt] = Condition().stress
    consequences: dict[str, Consequence] = {}
    wear: dict[str, Wear] = {}
    ailments: tuple[Ailment, ...] = ()

    @classmethod
    def of(cls, agent: Agent) -> Self:
        marked = agent.condition
        return cls(
            fate=figures.fate(agent),
            stress=marked.stress,
            consequences=marked.consequences,
            wear=marked.wear,
            ailments=marked.ailments,
        )

    def onto(self, agent: Agent) -> Agent:
        harmed = agent.with_condition(
            stress=Condition().stress | self.stress,
            consequences=self.consequences,
            wear=self.wear,
            ailments=self.ailments,
        )
        return play.set_fate(harmed, self.fate)


@dataclass(frozen=True)
class CampaignFacts:
    """What the rules must look up, as it is today. `sequels` are the missions that each opens."""

    sheets: Mapping[str, Agent]
    sequels: Mapping[str, Collection[str]]
    rules: HouseRules


class Situation(Frozen):
    """The mappings are by id. Those in `refresh` are serving, and a planned mission is left out."""

    agents: dict[str, FateAndHarm] = {}
    refresh: dict[str, NonNegativeInt] = {}
    pool: NonNegativeInt = 0
    missions: dict[str, Status] = {}

    def status(self, mission: str) -> Status:
        return self.missions.get(mission, Status.PLANNED)

    @property
    def running(self) -> set[str]:
        return {id_ for id_, status in self.missions.items() if status is Status.RUNNING}

    def starting(self, missions: Collection[str]) -> Self:
        return self.but(missions=dict.fromkeys(missions, Status.RUNNING) | self.missions)

    def changing(
        self, agents: Collection[str], change: Callable[[Agent], Agent], facts: CampaignFacts
    ) -> Self:
        """An agent who has since left the campaign has no sheet here, and stays as they were."""
        changed = {
            id_: FateAndHarm.of(change(fate_and_harm.onto(facts.sheets[id_])))
            for id_, fate_and_harm in self.agents.items()
            if id_ in agents and id_ in facts.sheets
        }
        return self.but(agents=self.agents | changed)

    def refreshed(self) -> Self:
        team = {
            id_: fate_and_harm.but(fate=play.refreshed_fate(fate_and_harm.fate, self.refresh[id_]))
            for id_, fate_and_harm in self.agents.items()
            if id_ in self.refresh
        }
        pool = play.fresh_pool([fate_and_harm.fate for fate_and_harm in team.values()])
        return self.but(agents=self.agents | team, pool=pool)

    def unharmed(self) -> Self:
        team = {id_: FateAndHarm(fate=refresh) for id_, refresh in self.refresh.items()}
        return self.but(agents=self.agents | team)

    def with_changes(self, before: "Situation", after: "Situation") -> Self:
        """Takes on each box that differs between those two, and keeps its own for the rest."""
        agents = {
            id_: _fate_and_harm_with_changes(
                self.agents.get(id_, new), before.agents.get(id_, new), new
            )
            for id_, new in after.agents.items()
        }
        return self.but(
            agents=self.agents | agents,
            refresh=after.refresh,
            pool=self.pool if before.pool == after.pool else after.pool,
            missions=_with_changes(self.missions, before.missions, after.missions),
        )


def _fate_and_harm_with_changes(
    own: FateAndHarm, before: FateAndHarm, after: FateAndHarm
) -> FateAndHarm:
    consequences = _with_changes(own.consequences, before.consequences, after.consequences)
    for slot, old in before.consequences.items():
        new, mine = after.consequences.get(slot), own.consequences.get(slot)
        if new and new != old and new.but(steps_treated=old.steps_treated) == old:
            # It was only treated, which does not make it another wound.
            del consequences[slot]
            consequences |= {slot: mine.but(steps_treated=new.steps_treated)} if mine else {}
    ailments = ({each.id: each for each in one.ailments} for one in (own, before, after))
    return FateAndHarm(
        fate=own.fate if before.fate == after.fate else after.fate,
        stress=_with_changes(own.stress, before.stress, after.stress),
        consequences=consequences,
        wear=_with_changes(own.wear, before.wear, after.wear),
        ailments=tuple(_with_changes(*ailments).values()),
    )


def _with_changes(
    own: dict[_Key, _Value], before: dict[_Key, _Value], after: dict[_Key, _Value]
) -> dict[_Key, _Value]:
    kept = {key: value for key, value in own.items() if key in after or key not in before}
    return kept | {key: value for key, value in after.items() if before.get(key) != value}
