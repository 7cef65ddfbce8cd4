"""What is wrong with a service record, or still blank. Each place is the name of a question."""

from collections.abc import Iterator

from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Breach, Problem
from swing.rules.basics.text import alike, counted
from swing.rules.options.service_records.record import ServiceRecord


def faults_in(record: ServiceRecord, agent: Agent) -> Iterator[Problem]:
    written = list(agent.aspects.values())
    for number, weakness in enumerate(record.weaknesses, start=1):
        if weakness and any(alike(weakness, other) for other in written):
            message = f"Weakness {number} is the same as another aspect. Change one."
            yield Problem("repeated_weakness", f"weakness-{number}", message)
        written.append(weakness)

    fields = len(record.fields_of_experience)
    if fields > record.years:
        tally = f"{counted(fields, 'field')} of experience for {counted(record.years, 'year')}"
        yield Breach(
            "too_much_experience",
            "years",
            f"The record has {tally}. Add a year, or clear a field.",
            refusal=f"That makes {tally}, and each takes a year. Add a year, or clear a field.",
            excess=fields - record.years,
        )


def blanks_in(record: ServiceRecord) -> Iterator[Problem]:
    if record.years and not record.profession:
        yield Problem("no_profession", "profession", "Name the former profession.")
    if (owed := record.years - len(record.fields_of_experience)) > 0:
        first_blank = [*record.experience, ""].index("") + 1
        message = f"Name {counted(owed, 'more field')} of experience."
        yield Problem("too_little_experience", f"field-{first_blank}", message)
