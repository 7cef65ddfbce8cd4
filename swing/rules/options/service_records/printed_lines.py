"""A service record from the lines that a stat block has for it."""

import re
from collections.abc import Sequence

from swing.rules.options.service_records.record import ServiceRecord

# The starting age follows from the years, so it is not read.
LABELS = ("Rank", "Formerly", "Starting age", "Experience", "Stands out", "Weakness")

_YEARS = re.compile(r"(?:^|,\s?)(\d) years?$", re.IGNORECASE)


def read_record(lines: Sequence[tuple[str, str]]) -> ServiceRecord:
    """Raises a ValueError for what no record can hold."""
    texts = dict(lines)
    profession, years, *_ = *_YEARS.split(texts.get("Formerly", "")), 0
    features = filter(None, texts.get("Stands out", "").lower().split(" and "))
    record = {
        "rank": texts.get("Rank", "agent").lower(),
        "weaknesses": [text for label, text in lines if label == "Weakness"],
        "profession": profession,
        "years": years,
        "experience": _fields(texts.get("Experience", ""), int(years)),
    }
    return ServiceRecord.model_validate(
        record | {what: how for how, what in map(str.split, features)}
    )


def _fields(text: str, years: int) -> list[str]:
    """There is one for each year, so any further semicolon is part of the last."""
    return text.split("; ", maxsplit=years - 1) if text else []
