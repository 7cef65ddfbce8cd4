"""The shape of a `swing-agent` file."""

from datetime import date
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, field_validator

from swing.rules.agent import LedgerKind
from swing.rules.files.reading import LONGEST_LIST, FilePart, Line, Number, Prose, Unreadable
from swing.rules.harm import LONGEST_TRACK
from swing.rules.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.play import MOST_FATE, MOST_TEMPORARY_ASPECTS
from swing.rules.service import MOST_POINTS_AWARDED
from swing.rules.text import alike

FORMAT = "swing-agent"
VERSION = 1

Figure = Annotated[Number, Field(ge=-99, le=99)]
Marks = Annotated[Number, Field(ge=0, le=LONGEST_TRACK)]


class AspectsPart(FilePart):
    section: Line = ""
    past: Line = ""
    cover: Line = ""
    free: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    secret: list[Line] = Field(default=[], max_length=LONGEST_LIST)


class StuntPart(FilePart):
    name: Line
    choice: Line = ""
    rule: Prose = ""

    @field_validator("name")
    @classmethod
    def _not_blank(cls, name: str) -> str:
        if not name:
            raise ValueError("is blank")
        return name


def _bare_name(stunt: Any) -> Any:
    if not isinstance(stunt, str | dict | StuntPart):
        raise ValueError("should be a stunt’s name in quotes, or an object with a name")
    return {"name": stunt} if isinstance(stunt, str) else stunt


class StressPart(FilePart):
    physical: Marks = 0
    composure: Marks = 0
    social: Marks = 0


class ConsequencePart(FilePart):
    text: Line
    days_healed: Marks = 0
    steps_treated: Marks = 0


def _bare_text(consequence: Any) -> Any:
    return {"text": consequence} if isinstance(consequence, str) else consequence


class LedgerPart(FilePart):
    kind: LedgerKind
    points: Annotated[Number, Field(ge=-MOST_POINTS_AWARDED, le=MOST_POINTS_AWARDED)]
    on: date
    id: Line = ""
    what: Prose = ""
    order: Line = ""
    target: Line = ""
    reason: Line = ""


class ConditionPart(FilePart):
    fate: Annotated[Number, Field(ge=0, le=MOST_FATE)] | None = None
    swing_dice: Marks = 0
    stress: StressPart = StressPart()
    consequences: dict[Line, Annotated[ConsequencePart, BeforeValidator(_bare_text)]] = Field(
        default={}, max_length=LONGEST_LIST
    )
    temporary_aspects: list[Line] = Field(default=[], max_length=LONGEST_LIST)

    used_stunts: list[Line] = Field(default=[], max_length=LONGEST_LIST)

    @field_validator("temporary_aspects")
    @classmethod
    def _within_limit(cls, aspects: list[str]) -> list[str]:
        if len(aspects) > MOST_TEMPORARY_ASPECTS:
            raise ValueError(f"has more than {MOST_TEMPORARY_ASPECTS} items")
        return aspects


class PrintedPart(FilePart):
    """Figures copied from a printed sheet, to be checked against the rules."""

    physical: Figure | None = None
    composure: Figure | None = None
    social: Figure | None = None
    refresh: Figure | None = None


class AgentFile(FilePart):
    format: str
    version: Number
    villain: bool = False
    name: Line = ""
    player: Line = ""
    concept: Line = ""
    section: Figure | None = None
    cover_section: Figure | None = None
    aspects: AspectsPart = AspectsPart()
    skills: dict[Line, Figure] = Field(default={}, max_length=LONGEST_LIST)
    stunts: list[Annotated[StuntPart, BeforeValidator(_bare_name)]] = Field(
        default=[], max_length=LONGEST_LIST
    )
    languages: Line = ""
    appearance: Prose = ""
    background: Prose = ""
    notes: Prose = ""
    commissioned: bool | None = None
    sessions_played: Annotated[Number, Field(ge=0, le=9999)] = 0
    condition: ConditionPart = ConditionPart()
    session_points: dict[Line, date] = {}
    ledger: list[LedgerPart] = []
    house_rules: HouseRules = BY_THE_BOOK
    printed: PrintedPart = PrintedPart()

    @field_validator("format")
    @classmethod
    def _is_an_agent(cls, name: str) -> str:
        """Another format's other faults are beside the point, so this stops the reading."""
        if not alike(name[:40], FORMAT):
            raise Unreadable(f"“format” should be “{FORMAT}”, not “{name[:40]}”.")
        return FORMAT

    @field_validator("version")
    @classmethod
    def _is_not_newer(cls, version: int) -> int:
        if version > VERSION:
            raise Unreadable(
                f"“version” is {version}: the file is from a newer SWING HQ. "
                f"This one reads version {VERSION}, so upgrade it."
            )
        if version < 1:
            raise ValueError(f"should be {VERSION}")
        return version
