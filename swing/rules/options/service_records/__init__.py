"""Service records: an agent's rank, weaknesses, former profession and looks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals, ConsentRequest
from swing.rules.agents.budgets import rules_for, totals
from swing.rules.agents.option_records import (
    AspectLine,
    ExtraModifier,
    Particular,
    Question,
    RecordOption,
)
from swing.rules.basics.problems import Problem, Refusal
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Dial
from swing.rules.mechanics import ladder
from swing.rules.options.service_records.checks import blanks_in, faults_in
from swing.rules.options.service_records.printed_lines import LABELS, read_record
from swing.rules.options.service_records.questions import questions_about
from swing.rules.options.service_records.record import Rank, ServiceRecord
from swing.rules.options.service_records.vetting import vet_in_service

# When being easy to recognise tells against each skill.
_RECOGNISED = {"deceit": "when in disguise", "stealth": "when hiding in a crowd"}

_DIALS = {
    "rookies_handicap": Dial("Fewer skill points for a rookie", 10, range(20)),
    "veterans_lead": Dial("More skill points for a veteran", 10, range(31)),
    "youngest_age": Dial("Starting age with no former profession", 27, range(16, 61), False),
    "recognition": Dial("Penalty for each striking feature", 1, range(4)),
}


class ServiceRecords(RecordOption[ServiceRecord]):
    key = "service_records"
    name = "Service records"
    summary = (
        "Each agent has a rank, and may have weaknesses, a former profession and a face that "
        "people remember. Players fill it in on the builder’s first step."
    )
    source = "James Bond 007"
    dials = _DIALS
    record = ServiceRecord
    labels = LABELS

    def points_by_rank(self, rules: HouseRules) -> dict[Rank, int]:
        """The usual rank has the table's own budget, so switching this on puts nobody out."""
        usual = rules.skill_points
        return {
            Rank.ROOKIE: max(usual - self.figure(rules, "rookies_handicap"), 1),
            Rank.AGENT: usual,
            Rank.VETERAN: usual + self.figure(rules, "veterans_lead"),
        }

    def skill_points(self, record: ServiceRecord, rules: HouseRules) -> int:
        return self.points_by_rank(rules)[record.rank] + len(record.written_weaknesses)

    def starting_age(self, record: ServiceRecord, rules: HouseRules) -> int:
        return self.figure(rules, "youngest_age") + record.years

    def recognition(self, record: ServiceRecord, rules: HouseRules) -> int:
        return -self.figure(rules, "recognition") * len(record.striking_features)

    def tables(self, rules: HouseRules) -> Mapping[str, list[tuple[str, ...]]]:
        ranks = [(rank.capitalize(), str(n)) for rank, n in self.points_by_rank(rules).items()]
        return {"ranks": [("Rank", "Skill points"), *ranks]}

    # In the builder

    def questions(
        self, agent: Agent, rules: HouseRules, approvals: Approvals
    ) -> Iterable[Question]:
        record = self.record_in(agent)
        age = self.starting_age(record, rules)
        return questions_about(agent, record, approvals, self.points_by_rank(rules), age)

    def answered(self, agent: Agent, name: str, text: str, rules: HouseRules) -> Agent:
        old = self.record_in(agent)
        new = old.with_answer(name, text)
        gain = self.skill_points(new, rules) - self.skill_points(old, rules)
        if gain and agent.is_draft and agent.has_advanced:
            # Such a draft is held to its own totals, and not to the creation budgets.
            kept = agent.redraft_totals or totals(agent)
            agent = agent.but(redraft_totals=kept.but(skill_points=kept.skill_points + gain))
        return self.with_record(agent, new)

    def budgets(self, agent: Agent, rules: HouseRules) -> HouseRules:
        return rules.but(skill_points=self.skill_points(self.record_in(agent), rules))

    def problems(self, agent: Agent, rules: HouseRules) -> Iterable[Problem]:
        return map(self._placed, faults_in(self.record_in(agent), agent))

    def notes(self, agent: Agent, rules: HouseRules) -> Iterable[Problem]:
        return map(self._placed, blanks_in(self.record_in(agent)))

    def _placed(self, problem: Problem) -> Problem:
        return replace(problem, place=self.place_of(problem.place))

    def requests(self, agent: Agent, rules: HouseRules) -> Iterator[ConsentRequest]:
        rank, points = self.record_in(agent).rank, self.points_by_rank(rules)
        if rank is not Rank.AGENT:
            yield ConsentRequest(
                grounds=(f"rank-{rank}",),
                place=self.place_of("rank"),
                name=f"{rank.capitalize()} rank",
                reason="is not the usual one",
                detail=f"A {rank} starts with {counted(points[rank], 'skill point')}, "
                f"where an agent has {points[Rank.AGENT]}.",
            )

    def commissioned(self, agent: Agent) -> Agent:
        return self.with_record(agent, self.record_in(agent).but(filed=True))

    def vet(
        self, before: Agent, after: Agent, rules: HouseRules, approvals: Approvals, *, undoing: bool
    ) -> None:
        old, new = self.record_in(before), self.record_in(after)
        if before.commissioned and after.commissioned:
            vet_in_service(old, new, approvals, undoing=undoing)
        elif self.skill_points(new, rules) < self.skill_points(old, rules):
            spent, left = after.skill_points, rules_for(after, rules).skill_points
            if spent > left:
                raise Refusal(
                    f"That leaves {counted(left, 'skill point')}, and {spent} are spent. "
                    f"Take back {spent - left} under Skills first."
                )

    # On the dossier and at the table

    def particulars(self, agent: Agent, rules: HouseRules) -> Iterator[Particular]:
        record = self.record_in(agent)
        yield Particular("Rank", record.rank.capitalize(), is_headline=True)
        if record.profession or record.years:
            years = counted(record.years, "year") if record.years else ""
            yield Particular("Formerly", ", ".join(filter(None, [record.profession, years])))
            yield Particular("Starting age", str(self.starting_age(record, rules)))
        if fields := record.fields_of_experience:
            yield Particular("Experience", "; ".join(fields), why="Known without a roll.")
        if features := record.striking_features:
            penalty = ladder.signed(self.recognition(record, rules))
            rolls = (f"{rules.skill_name(skill)} {when}" for skill, when in _RECOGNISED.items())
            why = f"{penalty} to {', and to '.join(rolls)}."
            yield Particular("Stands out", " and ".join(features).capitalize(), why)

    def aspects(self, agent: Agent) -> Iterator[AspectLine]:
        for weakness in self.record_in(agent).written_weaknesses:
            yield AspectLine("Weakness", weakness, only_compels=True)

    def record_from(self, lines: Sequence[tuple[str, str]]) -> ServiceRecord:
        return read_record(lines)

    def modifiers(self, agent: Agent, skill: str, rules: HouseRules) -> Iterator[ExtraModifier]:
        if skill in _RECOGNISED and (penalty := self.recognition(self.record_in(agent), rules)):
            yield ExtraModifier("recognised", "Easy to recognise", penalty, _RECOGNISED[skill])


SERVICE_RECORDS = ServiceRecords()
