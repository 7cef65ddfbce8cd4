"""What Control says happened in one night. Whatever is not mentioned stays as it is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from swing.rules.harm import Track
from swing.rules.plot import Status
from swing.rules.session_tally import Found


@dataclass(frozen=True)
class Harm:
    fate: int | None = None
    stress: Mapping[Track, int] = field(default_factory=dict)
    consequences: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Night:
    """The mappings are by id: of clues, acts, missions and agents."""

    key: str
    starts_at: datetime
    present: list[str]
    title: str = ""
    points_for: str = ""
    clues: Mapping[str, Found] = field(default_factory=dict)
    other_stress: Mapping[str, int] = field(default_factory=dict)
    reached: Collection[str] = ()
    outcomes: Mapping[str, Status] = field(default_factory=dict)
    refresh_fate: bool = False
    harm: Mapping[str, Harm] = field(default_factory=dict)
    days_passed: int = 0
    notes: str = ""
    notes_began_from: str | None = None
    # Of all that the form held, which tells a repeat from a form that has been altered since.
    digest: str = ""
