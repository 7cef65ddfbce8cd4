"""What Control says happened in one night. Whatever is not mentioned stays as it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from swing.rules.plots.plot import Status
from swing.rules.sessions.reckoning import Harm
from swing.rules.sessions.session_tally import NightTally


@dataclass(frozen=True)
class Night:
    """The mappings are by id: of missions, and of agents."""

    starts_at: datetime
    present: list[str]
    title: str = ""
    points_for: str = ""
    tally: NightTally = field(default_factory=NightTally)
    outcomes: Mapping[str, Status] = field(default_factory=dict)
    refresh_fate: bool = False
    harm: Mapping[str, Harm] = field(default_factory=dict)
    days_passed: int = 0
    notes: str = ""
    # What is to be revealed: handouts by id, and files by a list of names.
    handouts: Sequence[UUID] = ()
    met: str = ""
