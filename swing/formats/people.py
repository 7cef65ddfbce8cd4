"""The people and hazards that travel in an organisation's file, or in a mission's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from swing.formats.agent_shape import AgentFile
from swing.formats.agents import agent_in
from swing.formats.common_shape import HistoryPart
from swing.formats.documents import document
from swing.formats.file_shape import StoryPart
from swing.formats.reading import FilePart, Number, Unreadable
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem
from swing.rules.careers.carrying_over import carry_over
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.opponent import MOST_OPPONENTS, Sheet
from swing.rules.organisations.sheet import Organisation

SheetInFile = Annotated[Sheet, Field(discriminator="kind"), document(Sheet)]


class PersonPart(FilePart):
    """It is a `villain`, or has a `sheet`. `holding` counts from 1 among its organisation's."""

    villain: AgentFile | None = None
    sheet: SheetInFile | None = None
    independent: bool = False
    holding: Number | None = None
    file: StoryPart | None = None


People = Annotated[list[PersonPart], Field(max_length=MOST_OPPONENTS, fail_fast=True)]


@dataclass(frozen=True)
class Person:
    """`rules` are those that it was made under. `holding` is a number, as in its file."""

    figure: Agent | Sheet
    rules: HouseRules = BY_THE_BOOK
    portrait: bytes = b""
    history: Sequence[HistoryPart] = field(default=(), compare=False)
    is_independent: bool = True
    holding: int | None = None
    problems: Sequence[Problem] = field(default=(), compare=False)
    story: StoryPart | None = None

    def under(self, rules: HouseRules) -> Agent | Sheet:
        figure = self.figure
        return carry_over(figure, self.rules, rules) if isinstance(figure, Agent) else figure


def read_people(
    key: str, parts: Sequence[PersonPart], organisation: Organisation | None, rules: HouseRules
) -> list[Person]:
    """The file's house rules serve for each villain that has none of its own."""
    numbered = enumerate(parts, start=1)
    return [_read(f"{key}.{number}", part, organisation, rules) for number, part in numbered]


def _read(
    place: str, part: PersonPart, organisation: Organisation | None, rules: HouseRules
) -> Person:
    holdings = organisation.holdings if organisation and not part.independent else ()
    if part.holding is not None and not 1 <= part.holding <= len(holdings):
        raise Unreadable(f"“{place}.holding” should be the number of its organisation’s holding.")
    is_independent = part.independent or organisation is None
    if part.file and isinstance(part.sheet, Hazard):
        raise Unreadable(f"“{place}” is a hazard, so it should have no “file”.")
    if part.sheet and not part.villain:
        return Person(
            part.sheet, is_independent=is_independent, holding=part.holding, story=part.file
        )
    if part.sheet or not part.villain:
        raise Unreadable(f"“{place}” should have either a “sheet” or a “villain”.")
    if not part.villain.villain:
        raise Unreadable(f"“{place}.villain.villain” should be true.")
    if "house_rules" in part.villain.model_fields_set:
        rules = part.villain.house_rules
    try:
        read = agent_in(part.villain.model_copy(update={"house_rules": rules}))
    except Unreadable as fault:
        raise Unreadable(f"In “{place}.villain”: {fault}") from None
    problems = list(enclosed_at(f"{place}.villain", read.agent.known_as, read.review.problems))
    return Person(
        read.agent,
        rules,
        read.portrait,
        read.history,
        is_independent,
        part.holding,
        problems,
        part.file,
    )


def enclosed_at(place: str, name: str, problems: Iterable[Problem]) -> Iterator[Problem]:
    """The problems of a sheet inside another's file. To that file, they are only notes."""
    return (Problem(n.code, f"{place}.{n.place}", f"{name}: {n.message}") for n in problems)
