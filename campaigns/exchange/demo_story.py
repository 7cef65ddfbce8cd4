"""The demo's script, as `fixtures/demo/` has it."""

from datetime import date

from swing.formats.agents import read_agent
from swing.formats.missions import read_mission
from swing.formats.organisations import read_organisation
from swing.paths import FIXTURES
from swing.rules.agents.agent import Agent
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import Prose
from swing.rules.opposition.opponent import Sheet
from swing.rules.organisations.sheet import Organisation
from swing.rules.plots.plot import Mission
from swing.rules.sessions.reckoning import Harm

FOLDER = FIXTURES / "demo"


class DemoFinding(Frozen):
    clue: str
    by: str
    times: int = 1


class DemoPurchase(Frozen):
    """One level of a skill."""

    agent: str
    skill: str
    reason: str


class Evening(Frozen):
    """A mission `starts` before play. One that the team `wins` ends after it."""

    title: str
    present: tuple[str, ...]
    notes: Prose
    recap: Prose = ""
    starts: str = ""
    wins: str = ""
    days_passed: int = 0
    found: tuple[DemoFinding, ...] = ()
    harm: dict[str, Harm] = {}
    bought: tuple[DemoPurchase, ...] = ()


class DemoHandout(Frozen):
    """Its `scene` and the `clue` that carries it go by their names."""

    mission: str
    name: str
    text: Prose
    revealed: bool = False
    scene: str = ""
    clue: str = ""


class DemoStory(Frozen):
    name: str
    pitch: str
    today: date
    agents: tuple[str, ...]
    sessions: tuple[Evening, ...]
    handouts: tuple[DemoHandout, ...]
    asks_for_draft: str
    next_session: str
    venue: str
    intentions: dict[str, str]
    scene: str


class DemoOpponent(Frozen):
    """It has a `sheet`, or else names the file of a `villain`."""

    organisation: str
    acts: tuple[str, ...]
    sheet: Sheet | None = None
    villain: str = ""
    holding: str = ""
    met: bool = False

    @property
    def figure(self) -> Agent | Sheet:
        return self.sheet or agent_called(self.villain)


class Pact(Frozen):
    name: str
    members: tuple[str, ...]


class Sequel(Frozen):
    name: str
    organisation: str
    follows: str = ""


class DemoOpposition(Frozen):
    known: dict[str, int]
    unknown: tuple[str, ...]
    alliance: Pact
    schemes: dict[str, str]
    at_war_with: str
    sequels: tuple[Sequel, ...]
    cast: tuple[DemoOpponent, ...]


class DemoFile(Frozen):
    """One with an opponent's name fills in theirs. `by` is an agent, or blank for Control."""

    name: str
    kind: str = "person"
    by: str = ""
    summary: str = ""
    place: str = ""
    aliases: tuple[str, ...] = ()
    secret_aliases: tuple[str, ...] = ()
    text: Prose = ""
    aspects: Prose = ""
    tags: str = ""
    known_to: tuple[str, ...] = ()


class DemoNote(Frozen):
    about: str
    text: Prose
    by: str = ""
    private: bool = False


class DemoThread(Frozen):
    """One with an `outcome` is settled."""

    kind: str
    line: str
    by: str = ""
    private: bool = False
    outcome: str = ""
    due_in_days: int | None = None


class DemoMap(Frozen):
    of: str
    picture: str
    pins: dict[str, tuple[float, float]]


class DemoFiles(Frozen):
    files: tuple[DemoFile, ...]
    notes: tuple[DemoNote, ...]
    threads: tuple[DemoThread, ...]
    maps: tuple[DemoMap, ...]


def read_files() -> DemoFiles:
    return DemoFiles.model_validate(read_fixtures("demo/files.toml"))


def read_opposition() -> DemoOpposition:
    return DemoOpposition.model_validate(read_fixtures("demo/opposition.toml"))


def read_story() -> DemoStory:
    return DemoStory.model_validate(read_fixtures("demo/story.toml"))


def agent_called(key: str) -> Agent:
    return read_agent((FOLDER / "agents" / f"{key}.json").read_bytes()).agent


def mission_called(key: str) -> Mission:
    return read_mission((FOLDER / "missions" / f"{key}.json").read_bytes()).mission


def organisation_called(key: str) -> Organisation:
    return read_organisation((FOLDER / "organisations" / f"{key}.json").read_bytes()).organisation
