"""All that lies on the table, as stored: the scene, and the latest events."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Literal

from swing.rules.agents.agent import Wear
from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.table.state.events import AnyEvent, Attempt, Blow, ChaseRole, Offer, Roll, Term

TO_ALL = "all"


class SceneAspect(Frozen):
    """It is `on` an actor, or with none, on the scene itself."""

    id: str
    text: str
    is_hidden: bool = False
    on: str = ""


class CastMember(Frozen):
    """Anyone in the scene but an agent, by the `name` that the players use.

    A henchman or a squad is a copy, whose harm ends with the scene unless it `keeps_stress`. A
    villain has no `minion`: its id is that of its own sheet. `known` has the aspects that the
    players have uncovered. A helper has a `leader`, and may be an `item` of their kit.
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
    keeps_stress: bool = False
    used_stunts: tuple[str, ...] = ()
    vehicle: str = ""
    leader: str = ""
    is_ally: bool = False
    item: str = ""
    stays_close: bool = False
    levels: dict[str, int] = {}
    summoned_by: str = ""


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
    extra_actions: int = 0
    loses_next_action: bool = False
    fights_on: bool = False
    corroded: int = 0
    empty_weapons: tuple[str, ...] = ()
    # Whom a garotte is round, and how many times running it has hit them.
    grips: str = ""
    grip: int = 0

    @property
    def is_done(self) -> bool:
        return self.has_acted and not self.extra_actions


class Conflict(Frozen):
    arena: Arena
    turn: int = 1
    cutting_in: str = ""


class Peril(Frozen):
    """Harm that comes again each turn, for `turns` or until it is stopped."""

    id: str
    victim: str
    name: str
    kind: Literal["fire", "electricity", "poison", "wound"]
    level: int
    track: str = "physical"
    vehicle: str | None = None
    turns: int | None = None
    hits_each: bool = False


class Barrage(Frozen):
    """A spray of fire over a zone, which lasts until its shooter next acts. The id is theirs."""

    id: str
    zone: str
    shot: Attempt
    blow: Blow


class Opening(Frozen):
    """A chance to follow up with a stunt, against an `other` or their `wound`."""

    id: str = ""
    actor: str
    knack: str = ""
    other: str = ""
    wound: str = ""
    is_stale: bool = False


class Runner(Frozen):
    """On foot, at the controls of an `owner`'s `item`, or in an `article` from the catalogue.

    `spread` is how much further they are from the other side than the nearest of their own.
    `tuned` is speed that has been bought with manoeuvre. A wreck still `runs_for` some turns.
    """

    actor: str
    owner: str = ""
    item: str = ""
    article: str = ""
    wear: Wear = Wear()
    slowed: int = 0
    blinded: int = 0
    decoys: int = 0
    corroded: int = 0
    tuned: int = 0
    runs_for: int = 0
    is_ruined: bool = False
    spread: int = 0
    outcome: Literal["", "escaped", "caught", "left behind", "stopped"] = ""


class Obstacle(Frozen):
    """What the pursuer must get past: a manoeuvre, a `defence` from the catalogue, or a skid."""

    id: str
    name: str
    difficulty: int
    track: str = "physical"
    defence: str = ""
    is_skid: bool = False
    passed_by: tuple[str, ...] = ()


class Step(StrEnum):
    FLEE = "flee"
    EVADE = "evade"
    PURSUE = "pursue"
    AVOID = "avoid"
    CLOSE = "close"


class Chase(Frozen):
    """`distance` is between the nearest two, and `hardest` is this turn's hardest manoeuvre.

    A runner's key is their role, with a number after it for any of the `others`: "pursuer-2".
    """

    id: str = ""
    quarry: Runner
    pursuer: Runner
    others: dict[str, Runner] = {}
    going: str = ""
    distance: int
    terrain: int = 0
    turn: int = 1
    step: Step = Step.FLEE
    obstacles: tuple[Obstacle, ...] = ()
    hardest: int | None = None
    verdict: Literal["", "escaped", "caught"] = ""
    last_move: str = ""

    @property
    def runners(self) -> dict[str, Runner]:
        return {"quarry": self.quarry, "pursuer": self.pursuer, **dict(sorted(self.others.items()))}

    def with_runners(self, runners: Mapping[str, Runner]) -> "Chase":
        others = {key: each for key, each in runners.items() if key not in list(ChaseRole)}
        return self.but(quarry=runners["quarry"], pursuer=runners["pursuer"], others=others)

    @property
    def whose_go(self) -> str:
        is_fleeing = self.step in (Step.FLEE, Step.EVADE)
        return self.going or ("quarry" if is_fleeing else "pursuer")

    @property
    def order(self) -> list[str]:
        """The runners' keys, as they take their goes."""
        return [key for role in ChaseRole for key in self.runners if role_of(key) is role]

    def obstacles_for(self, key: str) -> list[Obstacle]:
        return [each for each in self.obstacles if key not in each.passed_by]


def role_of(key: str) -> ChaseRole:
    return ChaseRole(key.partition("-")[0])


def first_step_of(key: str) -> Step:
    return Step.FLEE if role_of(key) is ChaseRole.QUARRY else Step.PURSUE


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
    # Companions who have fallen back, so that they cannot step forward again refreshed.
    at_heel: dict[str, CastMember] = {}
    places: dict[str, Place] = {}
    free_uses: dict[str, str] = {}
    perils: tuple[Peril, ...] = ()
    barrages: tuple[Barrage, ...] = ()
    openings: tuple[Opening, ...] = ()
    conflict: Conflict | None = None
    chase: Chase | None = None

    @property
    def runners(self) -> dict[str, Runner]:
        return self.chase.runners if self.chase else {}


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
    # The stress that Control keeps on a henchman or a squad, by the id of their dossier.
    kept_stress: dict[str, int] = {}
    # The agents who have dropped out of play, to come back as somebody else.
    in_disguise: dict[str, bool] = {}
    # They wait here, and not among the events, since one can stay open for weeks.
    hunches: tuple[Offer, ...] = ()
    # Nothing writes this now. Stored tables hold it, and undoing an old entry changes it.
    made: dict[str, bool] = {}
    # Each optional rule's state, by its key. It stays while the rule is off.
    options: dict[str, dict[str, Any]] = {}

    @property
    def known_as(self) -> str:
        return "The table"
