"""The shape of a `swing-campaign` file.

Its sheets are as stored, each with its own version, because consents, wars and the table refer to
the ids inside them. A part's other keys are named after its row's columns.
"""

from datetime import date
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import AfterValidator, Field, field_validator

from campaigns.core.models import LONGEST_PITCH, MOST_AGENTS
from campaigns.files.models import File, Note, Pin, Thread
from campaigns.missions.models import Mission
from campaigns.organisations.models import MOST_ORGANISATIONS, MOST_WARS, MOST_WEEKS
from campaigns.sessions.models import Answer, Jotting, Register, Session
from swing.formats.common_shape import (
    ANY_CASE,
    Figure,
    History,
    HistoryPart,
    Marks,
    Moment,
    Name,
    Picture,
    RulesInFile,
    StressPart,
    WholeFile,
    may_be_shelved,
)
from swing.formats.documents import LARGEST_FIGURE, document
from swing.formats.file_shape import (
    MOST_PICTURES,
    Names,
    PictureKey,
    PicturePart,
    StoryPart,
    with_each_key_once,
)
from swing.formats.mission_shape import HandoutPart as HandoutWords
from swing.formats.options import read_records, read_states
from swing.formats.people import SheetInFile
from swing.formats.reading import FilePart, Line, LongList, Number, Prose
from swing.journal.models import Recorded
from swing.rules.agents.agent import Agent
from swing.rules.agents.items import MOST_ITEMS
from swing.rules.basics.text import FilledProse
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.kit.recalls import Recalled
from swing.rules.opposition.opponent import MOST_OPPONENTS
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.sheet import Organisation
from swing.rules.plots import plot
from swing.rules.sessions.repeats import Repeat
from swing.rules.table.state.tabletop import Tabletop
from swing.rules.wars.turns_taken import WarMove, WarTurn
from swing.rules.wars.war_week import SIDES

FORMAT = "swing-campaign"
VERSION = 1

_LAST_ENTRY = 100_000_000
_MOST_MOVES = len(SIDES) * len(WarTurn)

_Count = Annotated[Number, Field(ge=0, le=LARGEST_FIGURE)]
_Day = Annotated[Number, Field(ge=-_LAST_ENTRY, le=_LAST_ENTRY)]
_Key = Annotated[str, Field(pattern=r"^[^\x00]{1,500}$")]
_Hundredths = Annotated[float, Field(ge=0, le=100)]
_BothSides = Annotated[list[StressPart], Field(min_length=2, max_length=2)]


class RowPart(FilePart):
    """An id means something only inside its file. Importing gives each thing a new one."""

    id: UUID


class CharacterPart(RowPart):
    """Its `history` is from outside the campaign."""

    sheet: Annotated[Agent, document(Agent)]
    portrait: Picture = b""
    history: History = []

    @field_validator("sheet")
    @classmethod
    def _with_sound_records(cls, sheet: Agent) -> Agent:
        return sheet.but(options=read_records("sheet.options", sheet.options))


class AgentPart(CharacterPart):
    posting: UUID
    posted_at: Moment
    retired: bool = False
    unmasked: bool = False
    points_brought: Annotated[Number, Field(ge=0, le=_LAST_ENTRY)] = 0
    asks_as_veteran: bool = False
    caught_up: bool = False
    on_offer: bool = False
    answers: dict[_Key, bool] = {}
    waivers: LongList[_Key] = []


class OrganisationPart(RowPart):
    """It has a `sheet`, or is an `alliance`. One that is deleted was once an ally."""

    created_at: Moment
    deleted_at: Moment | None = None
    sheet: Annotated[Organisation, document(Organisation)] | None = None
    alliance: Annotated[Alliance, document(Alliance)] | None = None
    revealed: LongList[_Key] = []


class OpponentPart(RowPart):
    """It has a `sheet`, or is a `villain`. A person who has no `file` is given one."""

    created_at: Moment
    sheet: SheetInFile | None = None
    villain: CharacterPart | None = None
    organisation: UUID | None = None
    holding: Annotated[Line, Field(max_length=40)] = ""
    file: UUID | None = None
    revealed: LongList[_Key] = []


class WeekPart(FilePart):
    moves: LongList[Annotated[WarMove, document(WarMove)]] = Field(
        default=[], max_length=_MOST_MOVES
    )
    closing: _BothSides | None = None


class WarPart(RowPart):
    created_at: Moment
    first: UUID
    second: UUID
    opening: _BothSides
    exposed: LongList[Annotated[Number, Field(ge=0, le=1)]] = []
    week_began_on: _Day = 0
    weeks: LongList[WeekPart] = Field(min_length=1, max_length=MOST_WEEKS)


class ScenePart(RowPart):
    name: Name
    text: Prose = ""
    place: Line = ""
    aspects: Prose = ""
    zones: Prose = ""
    cast: Prose = ""
    played: bool = False


class CluePart(RowPart):
    name: Name
    stress: Annotated[Number, Field(ge=1, le=plot.MOST_CLUE_STRESS)] = 1
    times: Annotated[Number, Field(ge=1, le=plot.MOST_CLUE_TIMES)] = 1
    skill: Line = ""
    difficulty: Figure = 0
    learned: Prose = ""
    notes: Prose = ""
    scene: UUID | None = None
    handout: UUID | None = None


class ActPart(RowPart):
    name: Name
    stress: Marks = 0
    shown: bool = False
    notes: Prose = ""
    clues: LongList[CluePart] = Field(default=[], max_length=plot.MOST_CLUES)
    marks: LongList[Annotated[plot.Mark, document(plot.Mark)]] = Field(
        default=[], max_length=plot.MOST_MARKS
    )
    cast: LongList[UUID] = []
    scenes: LongList[ScenePart] = Field(default=[], max_length=plot.MOST_SCENES)


class HandoutPart(HandoutWords, RowPart):
    created_at: Moment
    scene: UUID | None = None
    confided_to: LongList[UUID] = Field(default=[], max_length=MOST_AGENTS)


class MissionPart(RowPart):
    name: Name
    created_at: Moment
    updated_at: Moment
    status: Annotated[plot.Status, ANY_CASE] = plot.Status.PLANNED
    briefing: Prose = ""
    notes: Prose = ""
    organisation: UUID | None = None
    debriefed: bool = False
    recalled: LongList[Annotated[Recalled, document(Recalled)]] = Field(
        default=[], max_length=MOST_AGENTS * MOST_ITEMS
    )
    leads_to: LongList[UUID] = []
    acts: LongList[ActPart] = Field(min_length=1, max_length=plot.MOST_ACTS)
    handouts: LongList[HandoutPart] = Field(default=[], max_length=plot.MOST_HANDOUTS)


class SessionPart(RowPart):
    number: _Count = 0
    title: Line = ""
    starts_at: Moment
    venue: Line = ""
    repeat: Annotated[Repeat, document(Repeat)] | None = None
    status: Annotated[Session.Status, ANY_CASE] = Session.Status.PLANNED
    points_for: Annotated[Session.PointsFor, ANY_CASE] = Session.PointsFor.SERVING
    days_passed: _Count = 0
    notes: Prose = ""
    recap: Prose = ""
    book: Annotated[Register, document(Register, largest=_LAST_ENTRY)] = Register()


class AnswerPart(RowPart):
    """Whether an agent's player can come to the session that `starts_at` that time."""

    agent: UUID
    starts_at: Moment
    is_coming: bool
    answered_at: Moment


class IntentionPart(RowPart):
    """What an agent will try next."""

    agent: UUID
    line: Line
    said_at: Moment


class JottingPart(RowPart):
    created_at: Moment
    line: FilledProse
    session: UUID | None = None
    became: Annotated[Line, Field(max_length=10)] = ""


class PinPart(RowPart):
    """It is `on` the map of a file or a handout."""

    on: UUID
    file: UUID
    across: _Hundredths
    down: _Hundredths


class WritingPart(RowPart):
    """A player's is `kept_with` their agent, until Control hands that agent over."""

    created_at: Moment
    kept_with: UUID | None = None


class FiledPart(WritingPart, StoryPart):
    """A file on someone or something. It is `known_to` the team, or to agents."""

    name: Name
    kind: Annotated[File.Kind, ANY_CASE] = File.Kind.NOTE
    secret_aliases: Names = []
    map: PictureKey | None = None
    place: UUID | None = None
    known_to: LongList[Literal["team"] | UUID] = Field(default=[], max_length=MOST_AGENTS + 1)
    known_at: Moment | None = None


class RemarkPart(WritingPart):
    """A player's is signed by its `agent`."""

    by_player: bool = False
    agent: UUID | None = None
    is_private: bool = False


class NotePart(RemarkPart):
    about: UUID
    text: FilledProse


class ThreadPart(RemarkPart):
    kind: Annotated[Thread.Kind, ANY_CASE]
    line: FilledProse
    due_on: _Day | None = None
    outcome: Line = ""
    settled_at: Moment | None = None


class KeptPicturePart(PicturePart):
    kept_with: UUID | None = None


class EntryDetails(FilePart):
    """Those that decide who may read an entry, and that a recap or a correction reads."""

    agent: UUID | None = None
    clue: UUID | None = None
    handout: UUID | None = None
    skill: Line | None = None
    level: Figure | None = None
    days: _Count | None = None
    refreshed: bool | None = None


class EntryPart(HistoryPart, EntryDetails):
    number: Annotated[Number, Field(ge=1, le=_LAST_ENTRY)]
    kind: Annotated[str, Field(pattern=r"^[a-z_.]{1,60}$")]
    subject: UUID


class CampaignFile(WholeFile):
    expected_format = FORMAT
    newest_version = VERSION

    id: UUID
    name: Name
    pitch: Annotated[Prose, Field(max_length=LONGEST_PITCH)] = ""
    day: _Day = 0
    day_zero: date | None = None
    house_rules: RulesInFile = BY_THE_BOOK
    control_fate: _Count | None = None
    agents: LongList[AgentPart] = Field(default=[], max_length=MOST_AGENTS)
    organisations: LongList[OrganisationPart] = Field(
        default=[], max_length=10 * MOST_ORGANISATIONS
    )
    opponents: LongList[OpponentPart] = Field(default=[], max_length=MOST_OPPONENTS)
    wars: LongList[WarPart] = Field(default=[], max_length=MOST_WARS)
    missions: LongList[MissionPart] = Field(default=[], max_length=Mission.most_in_a_log)
    sessions: LongList[SessionPart] = Field(default=[], max_length=Session.most_in_a_log)
    files: Annotated[
        LongList[FiledPart],
        Field(max_length=File.most_in_a_log),
        may_be_shelved(FiledPart, "“files.{}”", File.most_in_a_log),
    ] = []
    notes: Annotated[
        LongList[NotePart],
        Field(max_length=Note.most_in_a_log),
        may_be_shelved(NotePart, "“notes.{}”", Note.most_in_a_log),
    ] = []
    threads: Annotated[
        LongList[ThreadPart],
        Field(max_length=Thread.most_in_a_log),
        may_be_shelved(ThreadPart, "“threads.{}”", Thread.most_in_a_log),
    ] = []
    jottings: LongList[JottingPart] = Field(default=[], max_length=Jotting.most_in_a_log)
    answers: LongList[AnswerPart] = Field(default=[], max_length=Answer.most_in_a_log)
    intentions: LongList[IntentionPart] = Field(default=[], max_length=MOST_AGENTS)
    pins: LongList[PinPart] = Field(default=[], max_length=Pin.most_in_a_log)
    pictures: Annotated[
        LongList[KeptPicturePart],
        Field(max_length=MOST_PICTURES),
        AfterValidator(with_each_key_once),
    ] = []
    table: Annotated[Tabletop, document(Tabletop, largest=_LAST_ENTRY)] = Tabletop()
    journal: Annotated[LongList[EntryPart], may_be_shelved(EntryPart)] = []

    @field_validator("table")
    @classmethod
    def _with_sound_options(cls, table: Tabletop) -> Tabletop:
        return table.but(options=read_states("table.options", table.options))


# The keys of each part that are a column of its row, and hold the same.
COLUMNS: dict[type[FilePart], tuple[str, ...]] = {
    AgentPart: (
        "posted_at", "retired", "unmasked", "points_brought", "asks_as_veteran", "caught_up",
        "on_offer",
    ),
    OrganisationPart: ("created_at", "deleted_at"),
    OpponentPart: ("created_at", "holding"),
    WarPart: ("created_at", "week_began_on"),
    MissionPart: (
        "name", "created_at", "updated_at", "status", "briefing", "notes", "debriefed", "recalled",
    ),
    ActPart: ("name", "stress", "shown", "notes"),
    CluePart: ("name", "stress", "times", "skill", "difficulty", "learned", "notes"),
    HandoutPart: ("name", "created_at", "text", "revealed", "is_map"),
    ScenePart: ("name", "text", "place", "aspects", "zones", "cast", "played"),
    JottingPart: ("created_at", "line", "became"),
    AnswerPart: ("starts_at", "is_coming", "answered_at"),
    IntentionPart: ("line", "said_at"),
    PinPart: ("across", "down"),
    SessionPart: (
        "number", "title", "starts_at", "status", "points_for", "days_passed", "notes", "recap",
        "venue", "repeat",
    ),
    FiledPart: ("name", "kind", "created_at", "summary", "text", "aspects", "known_at"),
    NotePart: ("created_at", "by_player", "is_private", "text"),
    ThreadPart: (
        "created_at", "by_player", "is_private", "kind", "line", "due_on", "outcome", "settled_at",
    ),
    CampaignFile: ("name", "pitch", "control_fate", "day", "day_zero"),
}  # fmt: skip


def columns(source: object, part: type[FilePart]) -> dict[str, Any]:
    """From a row for its part, or from a part for its row."""
    return {name: getattr(source, name) for name in COLUMNS[part]}


def part_of(row: Recorded, part: type[FilePart]) -> dict[str, Any]:
    """Its id and its `COLUMNS`."""
    return {"id": row.id, **columns(row, part)}
