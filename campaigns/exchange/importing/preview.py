"""Where an import is going, and what the page says of each thing in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from campaigns.core.viewer import Viewer
from swing.accounts.models import User
from swing.formats.stat_blocks.lines import Block
from swing.formats.stat_blocks.reading import ReadBlock
from swing.rules.basics.problems import Review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.opposition.cards import CardLine


class Need(Enum):
    NOTHING = auto()
    A_CAMPAIGN_TO_RUN = auto()
    AN_ACCOUNT = auto()


@dataclass(frozen=True)
class Destination:
    viewer: Viewer | None = None
    as_veteran: bool = False
    afresh: bool = False

    @property
    def rules(self) -> HouseRules:
        return self.viewer.rules if self.viewer else BY_THE_BOOK

    @property
    def campaign(self) -> Viewer:
        assert self.viewer, "The page has checked what each one needs."
        return self.viewer


@dataclass(frozen=True)
class Preview:
    """`outcome` says what importing would do. `offers` names the ticks that would change that."""

    kind: str
    name: str
    concept: str
    lines: Sequence[CardLine]
    review: Review
    outcome: str
    offers: tuple[str, ...] = ()


class Importable(Protocol):
    @property
    def need(self) -> Need: ...

    def preview(self, to: Destination) -> Preview: ...

    def store(self, user: User, to: Destination) -> str:
        """Gives the address of what it has made."""


@dataclass(frozen=True)
class ImportItem:
    """One thing. If it was pasted it has a `block`, and either what was `read` or a `fault`.

    It `follows` an organisation in the paste, by name, and may be one who `serves` it.
    """

    importable: Importable | None
    block: Block | None = None
    read: ReadBlock | None = None
    fault: str = ""
    is_left_out: bool = False
    follows: str = ""
    serves: bool = False


def written(**lines: str) -> list[CardLine]:
    return [
        CardLine(name.replace("_", " ").capitalize(), text) for name, text in lines.items() if text
    ]
