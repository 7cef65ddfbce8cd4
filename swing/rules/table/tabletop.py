"""All that lies on the table, as stored: the scene, and the latest events."""

from enum import StrEnum
from typing import Any, Literal

from swing.rules.agents.agent import Wear
from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.table.events import AnyEvent, ChaseRole, Roll, Term

TO_ALL = "all"


class SceneAspect(Frozen):
    """It is `on` an actor, or with none, on the scene itself."""

    id: str
    text: str
    is_hidden: bool = False
    on: str = ""


class CastMember(Frozen):
    """One of the opposition, by the `name` that the players use.

    A henchman or a squad is a copy, whose harm ends with the scene. A villain has no `minion`:
    its id is that of its own sheet. `known` has the aspects that the players have uncovered.
    """

    id: str
    name: str
    minion: Henchman | Goons | None = None
    weapon: str = ""
    armour: str = ""
    stress: int = 0
    fate: int = 0
    known: tuple[str, ...] = ()
    # The id of what a minion is a copy of.
    dossier: str = ""


class Place(Frozen):
    """How one actor stands in the scene. Of those who tie, the higher `precedence` goes first."""

    zone: str = ""
    is_away: bool = False
    is_unconscious: bool = False
    initiative: tuple[Term, ...] = ()
    precedence: int = 0
    has_acted: bool = False
    defers: bool = False
    on_full_defence: bool = False
    guards: str = ""


class Conflict(Frozen):
    arena: Arena
    turn: int = 1
    cutting_in: str = ""


class Peril(Frozen):
    """Harm that comes again each turn, for `turns` or until it is stopped."""

    id: str
    victim: str
    name: str
    kind: Literal["fire", "electricity", "poison"]
    level: int
    track: str = "physical"
    vehicle: ChaseRole | None = None
    turns: int | None = None


class Runner(Frozen):
    """On foot, at the controls of an `owner`'s `item`, or in an `article` from the catalogue."""

    actor: str
    owner: str = ""
    item: str = ""
    article: str = ""
    wear: Wear = Wear()
    slowed: int = 0
    blinded: int = 0


class Obstacle(Frozen):
    """What the pursuer must get past: a manoeuvre, a `defence` from the catalogue, or a skid."""

    id: str
    name: str
    difficulty: int
    track: str = "physical"
    defence: str = ""
    is_skid: bool = False


class Step(StrEnum):
    FLEE = "flee"
    EVADE = "evade"
    PURSUE = "pursue"
    AVOID = "avoid"
    CLOSE = "close"


class Chase(Frozen):
    """`hardest` is the highest difficulty of this turn's manoeuvres."""

    id: str = ""
    quarry: Runner
    pursuer: Runner
    distance: int
    terrain: int = 0
    turn: int = 1
    step: Step = Step.FLEE
    obstacles: tuple[Obstacle, ...] = ()
    hardest: int | None = None
    verdict: Literal["", "escaped", "caught"] = ""
    last_move: str = ""

    def runner(self, role: ChaseRole) -> Runner:
        return self.quarry if role is ChaseRole.QUARRY else self.pursuer


class Scene(Frozen):
    """`free_uses` says who may use an aspect once for nothing, by the aspect's id.

    `prepared` is the id of what was staged, and `place` that of a file. Both are for Control.
    """

    name: str = ""
    prepared: str = ""
    place: str = ""
    aspects: tuple[SceneAspect, ...] = ()
    zones: tuple[str, ...] = ()
    cast: tuple[CastMember, ...] = ()
    places: dict[str, Place] = {}
    free_uses: dict[str, str] = {}
    perils: tuple[Peril, ...] = ()
    conflict: Conflict | None = None
    chase: Chase | None = None


class Shown(Frozen):
    """What Control holds up. Of a file, that is only its `picture`, as it then was.

    With none, it is a silhouette of that `likeness`, which is the file's kind.
    """

    id: str
    kind: Literal["briefing", "handout", "face", "map", "picture"]
    subject: str = ""
    picture: str = ""
    likeness: str = ""


class Tabletop(Frozen):
    """Its sets are objects and not lists, so that each key can be undone alone."""

    version: Literal[1] = 1
    scene: Scene = Scene()
    events: tuple[AnyEvent, ...] = ()
    # Rolls that have left `events` with a clue that Control has yet to mark.
    unmarked: tuple[Roll, ...] = ()
    # By an agent's id, or under `TO_ALL`.
    shown: dict[str, Shown] = {}
    # Who throws real dice: agents by id, and the whole opposition as "control".
    real_dice: dict[str, bool] = {}
    # The consequences whose free use has gone, and who bears each.
    tagged: dict[str, str] = {}
    # Nothing writes this now. Stored tables hold it, and undoing an old entry changes it.
    made: dict[str, bool] = {}
    # Each optional rule's state, by its key. It stays while the rule is off.
    options: dict[str, dict[str, Any]] = {}

    @property
    def known_as(self) -> str:
        return "The table"
