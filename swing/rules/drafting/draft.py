"""What ERIC is told, and the draft that he makes of it. All its words are plain text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from swing.rules.agents.agent import Agent
from swing.rules.basics.frozen import Frozen
from swing.rules.opposition.opponent import Sheet
from swing.rules.plots.plot import Clue


class Enemy(Frozen):
    name: str
    concept: str = ""
    aspect: str = ""
    is_on_file: bool = True


class Person(Frozen):
    """One who `waits` is not brought on when a scene is staged, since that would name them.

    The `outline` is the start of their figures, if they need any.
    """

    name: str
    about: str = ""
    aspects: tuple[str, ...] = ()
    secret: str = ""
    outline: Agent | Sheet | None = None
    is_on_file: bool = False
    waits: bool = False


class Place(Frozen):
    name: str
    about: str
    aspects: tuple[str, ...]
    secret: str
    is_on_file: bool


class OpenThread(Frozen):
    kind: str
    line: str


class TeamMember(Frozen):
    """A serving agent. The rest of the team knows only the aspects in `open_slots`."""

    agent: Agent
    open_slots: tuple[str, ...]


@dataclass(frozen=True)
class Circumstances:
    """`staff` are the enemy's own people, by kind. With no `enemy`, ERIC makes one up."""

    team: Sequence[TeamMember] = ()
    enemy: Enemy | None = None
    staff: Sequence[tuple[str, Person]] = ()
    threads: Sequence[OpenThread] = ()
    is_on_file: Callable[[str], bool] = lambda name: False


class Note(Frozen):
    """A paragraph for Control. A `piece` is what deals it again."""

    words: str
    label: str = ""
    is_secret: bool = False
    piece: str = ""


class Scene(Frozen):
    name: str
    piece: str = ""
    read: tuple[str, ...]
    notes: tuple[Note, ...] = ()
    place: str = ""
    aspects: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    cast: tuple[Person, ...] = ()
    clues: tuple[Clue, ...] = ()


class Beat(Frozen):
    name: str
    purpose: str
    stress: int
    scenes: tuple[Scene, ...]
    notes: tuple[Note, ...] = ()


class Spotlight(Frozen):
    """What the draft holds for one agent. The clue's id is its piece."""

    name: str
    clue: Clue
    aspect: str
    compel: Note | None


class Draft(Frozen):
    """People and places go by their pieces. `next_turns` would deal each piece again."""

    name: str
    is_on_file: bool
    briefing: tuple[str, ...]
    notes: tuple[Note, ...]
    enemy: Enemy
    town: str
    people: dict[str, Person]
    trap: Person
    places: dict[str, Place]
    spotlights: tuple[Spotlight, ...]
    beats: tuple[Beat, ...]
    next_turns: dict[str, int]

    @property
    def digest(self) -> str:
        """It tells whether this is still the draft that Control read."""
        whole = self.model_dump_json(exclude={"next_turns"})
        return blake2s(whole.encode(), digest_size=12).hexdigest()
