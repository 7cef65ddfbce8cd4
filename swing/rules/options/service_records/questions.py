"""The service record as the builder asks for it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals
from swing.rules.agents.option_records import PossibleAnswer, Question
from swing.rules.options.service_records.record import (
    MOST_WEAKNESSES,
    MOST_YEARS,
    Build,
    Looks,
    Rank,
    ServiceRecord,
)
from swing.rules.options.service_records.vetting import is_open

_RANKS = {
    Rank.ROOKIE: "Fresh from training. Needs Control’s consent.",
    Rank.AGENT: "Trusted in the field. The usual rank.",
    Rank.VETERAN: "Has seen it all. Needs Control’s consent.",
}
_YEARS = tuple(PossibleAnswer(str(years), str(years)) for years in range(MOST_YEARS + 1))
_LOOKS = tuple(PossibleAnswer(each, each.capitalize()) for each in Looks)
_BUILDS = tuple(PossibleAnswer(each, each.capitalize()) for each in Build)


def questions_about(
    agent: Agent, record: ServiceRecord, approvals: Approvals, points: Mapping[Rank, int], age: int
) -> Iterator[Question]:
    """`points` has what each rank starts with, and `age` is this agent's starting age."""
    asked = (*_about_points(agent, record, points), *_about_career(record, age), *_about_looks())
    for question in asked:
        is_settled = agent.commissioned and not is_open(question.name, record, approvals)
        yield replace(question, answer=record.answers[question.name], is_settled=is_settled)


def _about_points(
    agent: Agent, record: ServiceRecord, points: Mapping[Rank, int]
) -> Iterator[Question]:
    hint = "It sets the skill points that the agent starts with."
    if agent.commissioned:
        hint = "Rank and weaknesses set skill points, so go back to draft to change them."
        if not record.filed:
            hint += " The rest can be filled in now, once."
    ranks = tuple(PossibleAnswer(n, n.capitalize(), _RANKS[n], str(points[n])) for n in Rank)
    yield Question("rank", "Rank", hint=hint, choices=ranks)

    hint = "Optional, and worth a skill point. It is an aspect that can only be compelled."
    for number in range(1, MOST_WEAKNESSES + 1):
        name = f"weakness-{number}"
        yield Question(
            name,
            f"Weakness {number}",
            hint=hint if number == 1 else "Optional, and worth one more.",
            is_hidden=agent.commissioned and not record.answers[name],
        )


def _about_career(record: ServiceRecord, age: int) -> Iterator[Question]:
    yield Question("profession", "Former profession", hint="Optional. What came before SWING?")
    hint = f"Each adds a field of experience, and a year to the starting age, which is now {age}."
    yield Question("years", "Years in that profession", hint=hint, choices=_YEARS)

    hint = "Something that the agent simply knows, with no roll: tides, tax law or old silver."
    for number in range(1, MOST_YEARS + 1):
        name = f"field-{number}"
        yield Question(
            name,
            f"Field of experience {number}",
            hint=hint if number == 1 else "",
            is_hidden=number > record.years and not record.answers[name],
        )


def _about_looks() -> Iterator[Question]:
    hint = "Anything out of the ordinary makes it harder to wear a disguise or hide in a crowd."
    yield Question("looks", "Looks", hint=hint, choices=_LOOKS)
    yield Question("build", "Build", choices=_BUILDS)
