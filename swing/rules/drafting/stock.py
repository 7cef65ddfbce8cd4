"""The tables that a draft is dealt from. `fixtures/drafting/beats.toml` explains their blanks."""

from functools import cache
from typing import Literal

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen


class Trace(Frozen):
    """A clue, which calls for whichever of its skills the team is best at."""

    name: str
    skills: tuple[str, ...] = ()
    learned: str


class SetPiece(Frozen):
    """`read` is for the players' ears, and `notes` for Control."""

    name: str
    read: str
    notes: str = ""
    aspects: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()


class Location(SetPiece):
    """A set piece whose place gets a file. The players hear only what it is `called`."""

    called: str
    summary: str


class Trap(Frozen):
    name: str
    read: str
    way_out: str
    skills: tuple[str, ...]


class Scheme(Frozen):
    """An expert in its `trade` has been taken to build its `device`, and knows the `flaw`."""

    name: str
    briefing: str
    truth: str
    trade: str
    device: str
    site: Location
    sign: Trace
    missing: Trace
    rumours: tuple[str, ...]
    boast: str
    trap: Trap
    flaw: str
    climax: SetPiece
    countdown: tuple[str, str, str]
    after: str


class Town(SetPiece):
    haunt: Location
    locals: tuple[str, ...]


class Front(Location):
    """A business that hides the enemy. Its `hint`, `gossip` and `token` point ever more plainly."""

    hint: str
    gossip: str
    token: Trace
    rumours: tuple[str, ...]
    office: SetPiece


class Lair(Location):
    """Its traces narrow the search, and the last one ends it."""

    traces: tuple[Trace, ...]
    rumours: tuple[str, ...]
    hall: SetPiece


class StockPerson(Frozen):
    name: str
    about: str
    aspects: tuple[str, ...]


class Expert(StockPerson):
    pronoun: Literal["he", "she"]


class Contact(Frozen):
    """The town gives the name."""

    about: str
    aspects: tuple[str, ...]
    price: str
    skills: tuple[str, ...]


class Legwork(Frozen):
    """One way to put a skill to use. Its `outcome` leads up to whichever rumour is learned."""

    name: str
    how: str
    outcome: str


class Compel(Frozen):
    """It suits the aspect in a `slot`, or one with any of its `cues`. With neither it suits all."""

    slot: str = ""
    cues: str = ""
    offer: str


class Weave(Frozen):
    """How a thread comes into the story, and how it is paid off."""

    planted: str
    paid: str


class Stock(Frozen):
    purposes: dict[str, str]
    lines: dict[str, str]
    straggler: Trace
    schemes: tuple[Scheme, ...]
    towns: tuple[Town, ...]
    fronts: tuple[Front, ...]
    lairs: tuple[Lair, ...]
    openings: tuple[SetPiece, ...]
    venues: tuple[SetPiece, ...]
    skirmishes: tuple[SetPiece, ...]
    stings: tuple[str, ...]
    masterminds: tuple[StockPerson, ...]
    experts: tuple[Expert, ...]
    contacts: tuple[Contact, ...]
    legwork: dict[str, tuple[Legwork, ...]]
    compels: tuple[Compel, ...]
    weaves: dict[str, tuple[Weave, ...]]


@cache
def stock() -> Stock:
    return Stock(**read_fixtures("drafting/*.toml"))
