"""The demo's script, as `fixtures/demo/` has it."""

from swing.paths import FIXTURES
from swing.rules.agent import Agent
from swing.rules.files.agents import read_agent
from swing.rules.files.missions import read_mission
from swing.rules.files.organisations import read_organisation
from swing.rules.fixtures import read_fixtures
from swing.rules.frozen import Frozen
from swing.rules.harm import Track
from swing.rules.opposition.opponent import Sheet
from swing.rules.organisations.sheet import Organisation
from swing.rules.plot import Mission
from swing.rules.text import Prose

FOLDER = FIXTURES / "demo"


class Finding(Frozen):
    clue: str
    by: str
    times: int = 1


class Injury(Frozen):
    agent: str
    fate: int | None = None
    stress: dict[Track, int] = {}
    consequences: dict[str, str] = {}


class Purchase(Frozen):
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
    found: tuple[Finding, ...] = ()
    harm: tuple[Injury, ...] = ()
    bought: tuple[Purchase, ...] = ()


class Paper(Frozen):
    mission: str
    name: str
    text: Prose
    revealed: bool = False


class Setting(Frozen):
    """A scene, whose `cast` go by their names."""

    name: str
    zones: tuple[str, ...]
    aspects: tuple[str, ...]
    hidden: tuple[str, ...]
    cast: tuple[str, ...]


class Story(Frozen):
    name: str
    agents: tuple[str, ...]
    sessions: tuple[Evening, ...]
    handouts: tuple[Paper, ...]
    asks_for_draft: str
    next_session: str
    scene: Setting


class Role(Frozen):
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


class Opposition(Frozen):
    known: dict[str, int]
    unknown: tuple[str, ...]
    alliance: Pact
    schemes: dict[str, str]
    at_war_with: str
    sequels: tuple[Sequel, ...]
    cast: tuple[Role, ...]


def read_opposition() -> Opposition:
    return Opposition.model_validate(read_fixtures("demo/opposition.toml"))


def read_story() -> Story:
    return Story.model_validate(read_fixtures("demo/story.toml"))


def agent_called(key: str) -> Agent:
    return read_agent((FOLDER / "agents" / f"{key}.json").read_bytes()).agent


def mission_called(key: str) -> Mission:
    return read_mission((FOLDER / "missions" / f"{key}.json").read_bytes()).mission


def organisation_called(key: str) -> Organisation:
    return read_organisation((FOLDER / "organisations" / f"{key}.json").read_bytes()).organisation
