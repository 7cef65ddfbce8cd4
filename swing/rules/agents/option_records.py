"""Where an optional rule can add to an agent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals, ConsentRequest
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Problem
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Option, options_on

_Record = TypeVar("_Record", bound=Frozen)


@dataclass(frozen=True)
class PossibleAnswer:
    """Those with a `summary` are drawn as cards, each headed by its `figure`."""

    value: str
    label: str
    summary: str = ""
    figure: str = ""


@dataclass(frozen=True)
class Question:
    """One that the builder asks. Without `choices`, its answer is a line of text."""

    name: str
    label: str
    answer: str = ""
    hint: str = ""
    choices: tuple[PossibleAnswer, ...] = ()
    is_settled: bool = False
    # Another answer may bring it out.
    is_hidden: bool = False


@dataclass(frozen=True)
class Particular:
    """A line of the dossier. A headline also goes beside the agent's name in a list."""

    label: str
    text: str
    why: str = ""
    is_headline: bool = False


@dataclass(frozen=True)
class AspectLine:
    """The label is "Section", "Past", "Cover", a granting stunt's name, an option's, or empty."""

    label: str
    text: str
    secret: bool = False
    only_compels: bool = False


@dataclass(frozen=True)
class ExtraModifier:
    """A switch on a roll. `when` finishes the sentence "This applies ..."."""

    id: str
    source: str
    amount: int
    when: str


class RecordOption(Option, Generic[_Record]):
    """An optional rule that keeps a `record` for each agent, under its key in `Agent.options`.

    The record stays while the option is off, and goes wherever the agent does. Whoever can read
    the sheet can read it. A villain has none.
    """

    record: type[_Record]
    # Those that its particulars and aspects have, by which a stat block's reader finds them.
    labels: ClassVar[tuple[str, ...]] = ()

    def record_in(self, agent: Agent) -> _Record:
        return self.record.model_validate(agent.options.get(self.key, {}))

    def with_record(self, agent: Agent, record: _Record) -> Agent:
        if record == self.record_in(agent):
            return agent
        return agent.but(options=agent.options | {self.key: record.model_dump(mode="json")})

    def field_of(self, question: str) -> str:
        """Its name in the builder's form."""
        return f"{self.key}-{question}"

    def place_of(self, question: str) -> str:
        """For a problem or a request, so that the builder can link to it."""
        return f"identity.{self.field_of(question)}"

    # Hooks

    def questions(
        self, agent: Agent, rules: HouseRules, approvals: Approvals
    ) -> Iterable[Question]:
        """The same names every time, whatever has been answered."""
        return ()

    def answered(self, agent: Agent, name: str, text: str, rules: HouseRules) -> Agent:
        """Unless this is replaced, each question is named for a text of the record."""
        return self.with_record(agent, self.record_in(agent).but(**{name: text}))

    def budgets(self, agent: Agent, rules: HouseRules) -> HouseRules:
        """The creation budgets, which end once the agent has served."""
        return rules

    def problems(self, agent: Agent, rules: HouseRules) -> Iterable[Problem]:
        return ()

    def notes(self, agent: Agent, rules: HouseRules) -> Iterable[Problem]:
        """Loose ends, which leave the agent legal."""
        return ()

    def requests(self, agent: Agent, rules: HouseRules) -> Iterable[ConsentRequest]:
        return ()

    def commissioned(self, agent: Agent) -> Agent:
        """As the agent enters service."""
        return agent

    def vet(
        self, before: Agent, after: Agent, rules: HouseRules, approvals: Approvals, *, undoing: bool
    ) -> None:
        """Raises a Refusal for a change to its record that the problems alone would allow."""

    def particulars(self, agent: Agent, rules: HouseRules) -> Iterable[Particular]:
        return ()

    def aspects(self, agent: Agent) -> Iterable[AspectLine]:
        return ()

    def record_from(self, lines: Sequence[tuple[str, str]]) -> _Record:
        """From the label and text of its particulars and aspects. It may raise a ValueError."""
        return self.record()

    def modifiers(self, agent: Agent, skill: str, rules: HouseRules) -> Iterable[ExtraModifier]:
        """On the agent's rolls of this skill."""
        return ()


def records_on(agent: Agent, rules: HouseRules) -> Iterator[RecordOption[Any]]:
    if not agent.villain:
        yield from (each for each in options_on(rules) if isinstance(each, RecordOption))


def extra_aspects(agent: Agent, rules: HouseRules) -> list[AspectLine]:
    return [each for option in records_on(agent, rules) for each in option.aspects(agent)]


def particulars(agent: Agent, rules: HouseRules) -> tuple[Particular, ...]:
    options = records_on(agent, rules)
    return tuple(each for option in options for each in option.particulars(agent, rules))


def record_in_words(agent: Agent, rules: HouseRules) -> list[tuple[str, str]]:
    """The label and text of all that the options add, for a plain listing."""
    lines = [(each.label, each.text) for each in particulars(agent, rules)]
    return lines + [(each.label, each.text) for each in extra_aspects(agent, rules)]
