"""The shape of a `swing-agent` file."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from swing.formats.common_shape import (
    ConsequenceInFile,
    Figure,
    History,
    Marks,
    Name,
    Picture,
    PrintedTracks,
    RulesInFile,
    StressPart,
    WholeFile,
    bare,
)
from swing.formats.documents import document
from swing.formats.kit_shape import ItemPart
from swing.formats.reading import LONGEST_LIST, FilePart, Line, LongList, Number, Prose
from swing.rules.agents.agent import LONGEST_LEDGER, MOST_SESSIONS_PLAYED, LedgerKind, Totals
from swing.rules.careers.service import MOST_POINTS_AWARDED
from swing.rules.condition.ailments import MOST_AILMENTS
from swing.rules.condition.healing import MOST_DAYS
from swing.rules.condition.play import MOST_FATE, MOST_TEMPORARY_ASPECTS
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.mechanics.harm import LONGEST_TRACK, Track

FORMAT = "swing-agent"
VERSION = 1


class AspectsPart(FilePart):
    section: Line = ""
    past: Line = ""
    cover: Line = ""
    free: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    secret: list[Line] = Field(default=[], max_length=LONGEST_LIST)


class StuntPart(FilePart):
    name: Name
    choice: Line = ""
    rule: Prose = ""


class LedgerPart(FilePart):
    kind: LedgerKind
    points: Annotated[Number, Field(ge=-MOST_POINTS_AWARDED, le=MOST_POINTS_AWARDED)]
    on: date
    id: Line = ""
    what: Prose = ""
    order: Line = ""
    target: Line = ""
    reason: Line = ""


class AilmentPart(FilePart):
    id: Annotated[str, Field(pattern=r"^[-a-zA-Z0-9_]{1,100}$")]
    kind: Literal["disease", "poison"]
    potency: Annotated[Number, Field(ge=-LONGEST_TRACK, le=MOST_FATE)]
    harm: Literal["", "stress", "consequence"] = ""
    track: Track = Track.PHYSICAL
    every_days: Annotated[Number, Field(ge=1, le=MOST_DAYS)] = 1
    symptoms: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    symptoms_shown: Annotated[Number, Field(ge=0)] = 0
    has_taken_hold: bool = False
    days: Annotated[Number, Field(ge=0)] = 0
    strikes: Annotated[Number, Field(ge=0)] = 0


class ConditionPart(FilePart):
    fate: Annotated[Number, Field(ge=0, le=MOST_FATE)] | None = None
    swing_dice: Marks = 0
    stress: StressPart = StressPart()
    consequences: dict[Line, ConsequenceInFile] = Field(default={}, max_length=LONGEST_LIST)
    temporary_aspects: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    ailments: list[AilmentPart] = Field(default=[], max_length=MOST_AILMENTS)
    used_stunts: list[Line] = Field(default=[], max_length=LONGEST_LIST)

    @field_validator("temporary_aspects")
    @classmethod
    def _within_limit(cls, aspects: list[str]) -> list[str]:
        if len(aspects) > MOST_TEMPORARY_ASPECTS:
            raise ValueError(f"has more than {MOST_TEMPORARY_ASPECTS} items")
        return aspects


class PrintedPart(PrintedTracks):
    refresh: Figure | None = None


class AgentFile(WholeFile):
    expected_format = FORMAT
    newest_version = VERSION

    villain: bool = False
    name: Line = ""
    player: Line = ""
    concept: Line = ""
    section: Figure | None = None
    cover_section: Figure | None = None
    aspects: AspectsPart = AspectsPart()
    skills: dict[Line, Figure] = Field(default={}, max_length=LONGEST_LIST)
    stunts: list[Annotated[StuntPart, bare(StuntPart, "name", "a stunt’s name")]] = Field(
        default=[], max_length=LONGEST_LIST
    )
    kit: LongList[Annotated[ItemPart, bare(ItemPart, "item", "an item’s name")]] = Field(
        default=[], max_length=LONGEST_LIST
    )
    languages: Line = ""
    appearance: Prose = ""
    background: Prose = ""
    notes: Prose = ""
    commissioned: bool | None = None
    sessions_played: Annotated[Number, Field(ge=0, le=MOST_SESSIONS_PLAYED)] = 0
    condition: ConditionPart = ConditionPart()
    session_points: dict[Line, date] = {}
    ledger: LongList[LedgerPart] = Field(default=[], max_length=LONGEST_LEDGER)
    redraft_totals: Annotated[Totals, document(Totals)] | None = None
    options: dict[Line, Any] = Field(default={}, max_length=LONGEST_LIST)
    house_rules: RulesInFile = BY_THE_BOOK
    printed: PrintedPart = PrintedPart()
    history: History = []
    portrait: Picture = b""
