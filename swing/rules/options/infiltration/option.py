from collections.abc import Iterable, Mapping
from typing import ClassVar

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals
from swing.rules.agents.option_records import Particular, Question, RecordOption
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Dial
from swing.rules.options.infiltration import outcomes, rounds
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import MOST_STEPS, CodenameRecord, InfiltrationState
from swing.rules.table.state.events import Roll
from swing.rules.table.state.hooks import TableOption
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Tabletop

_STEPS = range(1, MOST_STEPS + 1)


class Infiltration(TableOption[InfiltrationState], RecordOption[CodenameRecord]):
    key = "infiltration"
    name = "Infiltration"
    summary = (
        "Lay out a facility, and let the team creep through it, area by area: "
        "hidden, exposed or noticed, while the Threat mounts."
    )
    source = "BLACK SEVEN"
    state = InfiltrationState
    record = CodenameRecord
    dials: ClassVar[Mapping[str, Dial]] = {
        "steps_to_a_target": Dial("Positioning actions to a target", 2, _STEPS, is_ours=False),
        "steps_to_a_guard": Dial("Positioning actions for a takedown", 1, _STEPS, is_ours=False),
        "takedown_stress": Dial("A takedown’s extra stress", 1, range(6)),
        "rise_if_noticed": Dial("Threat’s rise if anyone is noticed", 1, range(4)),
        "rise_if_exposed": Dial("Threat’s rise if anyone is only exposed", 0, range(4)),
    }

    def questions(self, agent: Agent, rules: HouseRules, leave: Approvals) -> Iterable[Question]:
        hint = "What the team calls them on a raid, such as Magpie or Teaspoon."
        yield Question("codename", "Codename", self.record_in(agent).codename, hint)

    def particulars(self, agent: Agent, rules: HouseRules) -> Iterable[Particular]:
        if codename := self.record_in(agent).codename:
            yield Particular("Codename", codename, is_headline=True)

    def in_the_open(self, top: Tabletop) -> object:
        state = self.state_in(top)
        return state.raid, state.raided

    def roll_accepted(self, stage: Stage, roll: Roll) -> Stage:
        inside = Inside.find(self, stage)
        return outcomes.follow(inside, roll).stored() if inside else stage

    def round_ended(self, stage: Stage) -> Stage:
        inside = Inside.find(self, stage)
        return rounds.next_round(inside).stored() if inside else stage

    def scene_ended(self, stage: Stage) -> Stage:
        inside = Inside.find(self, stage)
        return rounds.between_areas(inside).stored() if inside else stage

    def has_threat(self, stage: Stage) -> bool:
        return Inside.find(self, stage) is not None

    def lower_threat(self, stage: Stage, amount: int) -> Stage:
        inside = Inside.find(self, stage)
        return inside.with_threat(inside.threat - amount).stored() if inside else stage


INFILTRATION = Infiltration()
