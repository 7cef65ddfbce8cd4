"""What happens at the table, as stored: rolls, hits and offers. Each is open until it is settled.

An event keeps its own names and figures, so it still reads the same after a sheet has changed.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from swing.rules.agents.agent import Ailment
from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.afflictions import Affliction
from swing.rules.catalogue.articles import AttackKind
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import Dice

# Stands for the actor when it is a trap, a poison or a shock that attacks.
HAZARD = "hazard"
# The groups of terms for a skill that is swapped in, and for a second one.
SWAP, SUPPORT = "swap", "support"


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
    RESIST = "resist"
    INFECT = "infect"
    BYPASS = "bypass"
    TREAT = "treat"
    BACKUP = "backup"


class ChaseRole(StrEnum):
    QUARRY = "quarry"
    PURSUER = "pursuer"


class Term(Frozen):
    """One part of a sum. On a roll, `stress` is what it adds to the hit.

    A roll has one term of each `group` at most. `stunt` is the take that it uses up. Only whoever
    plays `private_to` may read its source. A swap has its `skill`, and an aspect its `bearer`.
    """

    id: str
    source: str
    amount: int = 0
    stress: int = 0
    fate: int = 0
    group: str = ""
    stunt: str = ""
    private_to: str = ""
    skill: str = ""
    bearer: str = ""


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
    def skill_in_use(self) -> str:
        return next((term.skill for term in self.terms if term.skill), self.skill)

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
    """How harm arrives. A `vehicle`, by its place in the chase, is hit instead of its driver.

    `shock` is the difficulty of staying conscious. `vehicle_name` outlasts the chase. One that
    `hits_each` reaches every defender, and every goon of a squad. `weapon` is the attacker's item.
    """

    track: str = "physical"
    attack: AttackKind | None = None
    pierces: bool = False
    knocks_out: bool = False
    shock: int = 0
    vehicle: str | None = None
    vehicle_name: str = ""
    hits_each: bool = False
    most_stress: int | None = None
    afflictions: tuple[Affliction, ...] = ()
    weapon: str = ""
    empties: bool = False
    tightens: bool = False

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
    """`aside` is the part of its outcome that only Control may read."""

    id: str
    is_open: bool = True
    outcome: str = ""
    aside: str = ""
    last_move: str = ""


class Roll(Event):
    """The first attempt acts. Any others defend: each for themselves in an area, or else the best.

    `target` is whatever its aim needs, such as whom a manoeuvre's FATE goes to or the zone that a
    sprint makes for. `paid_by` names the payer of each FATE point that no term of theirs accounts
    for. `begun_by` is a stunt's key, and `usual_time` a step of the time table.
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
    begun_by: str = ""
    is_free_action: bool = False
    usual_time: int | None = None
    # What it comes to, by its shifts.
    results: tuple[str, ...] = ()
    # What is being resisted or got past.
    affliction: Affliction | None = None
    ailment: Ailment | None = None
    security: tuple[str, ...] = ()

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.attempts)

    @property
    def payers(self) -> tuple[str, ...]:
        """Someone can put FATE into a roll that they have no part in."""
        return tuple(dict.fromkeys((*self.parties, *self.paid_by)))

    @property
    def is_over_an_area(self) -> bool:
        return bool(self.blow and self.blow.hits_each)

    def as_met_by(self, actor_id: str) -> "Roll":
        """Someone who is caught in an area has a roll of their own against the attacker."""
        own = [each for each in self.attempts[1:] if each.id == actor_id]
        return self.but(attempts=(self.acting, *own)) if own and self.is_over_an_area else self

    def rivals_of(self, actor_id: str) -> tuple[Attempt, ...]:
        return self.attempts[1:] if actor_id == self.acting.id else self.attempts[:1]

    def fate_from(self, actor_id: str) -> int:
        terms = (term for each in self.attempts if each.id == actor_id for term in each.terms)
        return self.paid_by.count(actor_id) + sum(term.fate for term in terms)

    @property
    def acting(self) -> Attempt:
        return self.attempts[0]

    @property
    def defence(self) -> Attempt | None:
        """The one that the attacker has to match, to succeed at all."""
        pick = min if self.is_over_an_area else max
        return pick(self.attempts[1:], key=lambda each: each.effort, default=None)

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

    While it is `held_for` an attacker, by name, its damage may still change. `attacker_paid` is
    the FATE behind its afflictions. Once it `has_landed`, `wounds` are the victim's own slots
    that it filled.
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
    attacker: str = ""
    attacker_paid: int = 0
    has_landed: bool = False
    stress_taken: int = 0
    wounds: tuple[str, ...] = ()

    def has(self, term_id: str) -> bool:
        return any(term.id == term_id for term in self.terms)

    @property
    def least_consequence(self) -> Severity | None:
        is_forced = any(each.forces_a_consequence for each in self.blow.afflictions)
        return self.forced or (Severity.MINOR if is_forced else None)

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.victim,)

    @property
    def payers(self) -> tuple[str, ...]:
        return (self.victim, self.attacker)

    def fate_from(self, actor_id: str) -> int:
        """What the victim has paid to soften it. A term that adds damage was the attacker's."""
        softening = (term for term in self.terms if term.amount <= 0 and actor_id == self.victim)
        paid = self.attacker_paid if actor_id == self.attacker else 0
        return paid + sum(term.fate for term in softening)

    @property
    def damage(self) -> int:
        return max(sum_of(self.terms), 0)


class Offer(Event):
    """Whatever is said or settled without a roll. Only its actor and Control see a private one.

    A reading lets Control reveal as many aspects as it has `left`, of the actor that it is `of`.
    """

    kind: Literal["compel", "declaration", "guess", "stunt", "reading", "question", "hunch", "news"]
    actor: str
    name: str
    text: str = ""
    aspect: str = ""
    by_control: bool = False
    is_private: bool = False
    of: str = ""
    left: int = 0
    paid: int = 0

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.actor,)

    @property
    def payers(self) -> tuple[str, ...]:
        return self.parties

    def fate_from(self, actor_id: str) -> int:
        price = 1 if self.kind in ("declaration", "guess") else self.paid
        return price if actor_id == self.actor else 0


AnyEvent = Annotated[Roll | Hit | Offer, Field(discriminator="kind")]
