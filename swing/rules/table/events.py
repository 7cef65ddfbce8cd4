"""What happens at the table, as stored: rolls, hits and offers. Each is open until it is settled.

An event keeps its own names and figures, so it still reads the same after a sheet has changed.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.articles import AttackKind
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import Dice

# Stands for the actor when it is a trap, a poison or a shock that attacks.
HAZARD = "hazard"


class Aim(StrEnum):
    """What accepting a roll goes on to do."""

    TASK = "task"
    ATTACK = "attack"
    MANOEUVRE = "manoeuvre"
    UNCOVER = "uncover"
    SPRINT = "sprint"
    FALL = "fall"
    STAY_AWAKE = "stay_awake"
    CHASE = "chase"


class ChaseRole(StrEnum):
    QUARRY = "quarry"
    PURSUER = "pursuer"


class Term(Frozen):
    """One part of a sum. On a roll, `stress` is what it adds to the hit.

    A roll has one term of each `group` at most. `stunt` is the take that it uses up. Only whoever
    plays `private_to` may read its source.
    """

    id: str
    source: str
    amount: int = 0
    stress: int = 0
    fate: int = 0
    group: str = ""
    stunt: str = ""
    private_to: str = ""


def sum_of(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


class Attempt(Frozen):
    """One actor's part in a roll. Its id is the actor's."""

    id: str
    name: str
    is_team: bool = False
    is_a_squad: bool = False
    skill: str = ""
    second_skill: str = ""
    terms: tuple[Term, ...] = ()
    dice: Dice | None = None
    uses_swing_die: bool = False
    blue: int | None = None
    is_typed: bool = False
    accepted: bool = False
    earned_swing_die: bool = False

    @property
    def is_thrown(self) -> bool:
        return self.dice is not None and (self.blue is not None or not self.uses_swing_die)

    @property
    def bonus(self) -> int:
        return sum_of(self.terms)

    @property
    def effort(self) -> int:
        """So far, if a die is still to be thrown."""
        if self.dice is None:
            return self.bonus
        return self.bonus + (self.dice.total_with(self.blue) if self.blue else self.dice.total)

    def has(self, term_id: str) -> bool:
        return any(term.id == term_id for term in self.terms)

    def with_term(self, term: Term) -> "Attempt":
        def is_replaced(old: Term) -> bool:
            return old.id == term.id or (bool(term.group) and old.group == term.group)

        return self.but(terms=(*(old for old in self.terms if not is_replaced(old)), term))

    def without_term(self, term_id: str) -> "Attempt":
        return self.but(terms=tuple(term for term in self.terms if term.id != term_id))


class Blow(Frozen):
    """How harm arrives. A `vehicle` is hit in place of its driver.

    `shock` is the difficulty of staying conscious. `vehicle_name` outlasts the chase.
    """

    track: str = "physical"
    attack: AttackKind | None = None
    pierces: bool = False
    knocks_out: bool = False
    shock: int = 0
    vehicle: ChaseRole | None = None
    vehicle_name: str = ""

    @property
    def attack_on_armour(self) -> AttackKind | None:
        """The kind of attack that armour has to stop, if it can help at all."""
        return self.attack if self.track == Track.PHYSICAL else None


class ClueSought(Frozen):
    """For Control alone. `nth` is the first finding of the clue that could be this roll's."""

    mission: str
    clue: str
    name: str
    nth: int


class Event(Frozen):
    id: str
    is_open: bool = True
    outcome: str = ""
    last_move: str = ""


class Roll(Event):
    """The first attempt acts. Any others defend, and the best of them counts.

    `target` is whom a manoeuvre's FATE goes to, the zone that a sprint makes for, or the row of
    the table that a fall began at. `paid_by` names the payer of each FATE point that no term of
    theirs accounts for.
    """

    kind: Literal["roll"] = "roll"
    aim: Aim = Aim.TASK
    about: str = ""
    attempts: tuple[Attempt, ...]
    difficulty: int | None = None
    is_secret: bool = False
    is_called: bool = False
    is_withdrawn: bool = False
    aspects_used: tuple[str, ...] = ()
    paid_by: tuple[str, ...] = ()
    target: str = ""
    blow: Blow | None = None
    clue: ClueSought | None = None

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.attempts)

    def fate_from(self, actor_id: str) -> int:
        terms = (term for each in self.attempts if each.id == actor_id for term in each.terms)
        return self.paid_by.count(actor_id) + sum(term.fate for term in terms)

    @property
    def acting(self) -> Attempt:
        return self.attempts[0]

    @property
    def defence(self) -> Attempt | None:
        return max(self.attempts[1:], key=lambda each: each.effort, default=None)

    @property
    def is_thrown(self) -> bool:
        return all(each.is_thrown for each in self.attempts)

    @property
    def shifts(self) -> int | None:
        """The acting side's. There are none on an open roll."""
        to_match = self.defence.effort if self.defence else self.difficulty
        return None if to_match is None else self.acting.effort - to_match

    @property
    def succeeds(self) -> bool:
        return self.shifts is not None and self.shifts >= 0

    @property
    def has_earned_a_clue(self) -> bool:
        is_settled = not (self.is_open or self.is_withdrawn) and self.is_thrown
        return bool(self.clue) and is_settled and self.succeeds

    def with_attempt(self, changed: Attempt) -> "Roll":
        return self.but(attempts=tuple(changed if n.id == changed.id else n for n in self.attempts))


class Hit(Event):
    """`chosen` has the slots that the victim means to fill. A fall has `forced` one on them.

    While it is `held_for` an attacker, by name, its damage may still change.
    """

    kind: Literal["hit"] = "hit"
    victim: str
    name: str
    cause: str
    blow: Blow = Blow()
    terms: tuple[Term, ...]
    forced: Severity | None = None
    chosen: tuple[str, ...] = ()
    held_for: str = ""

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.victim,)

    def fate_from(self, actor_id: str) -> int:
        """What the victim has paid to soften it. A term that adds damage was the attacker's."""
        softening = (term for term in self.terms if term.amount < 0 and actor_id == self.victim)
        return sum(term.fate for term in softening)

    @property
    def damage(self) -> int:
        return max(sum_of(self.terms), 0)


class Offer(Event):
    """FATE that moves without a roll. A private one touches a secret aspect."""

    kind: Literal["compel", "declaration", "guess", "stunt"]
    actor: str
    name: str
    text: str = ""
    aspect: str = ""
    by_control: bool = False
    is_private: bool = False

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.actor,)

    def fate_from(self, actor_id: str) -> int:
        return int(actor_id == self.actor and self.kind != "compel")


AnyEvent = Annotated[Roll | Hit | Offer, Field(discriminator="kind")]
