"""The moments at which a stunt or an item can matter, as far as the table can tell them."""

from enum import StrEnum

from swing.rules.basics.frozen import Frozen


class Occasion(StrEnum):
    # What a roll is for. A plain roll or a manoeuvre might be any of these, so its maker is asked.
    WORKING = "working"
    TALKING = "talking"
    MOVING = "moving"
    FALLING = "falling"
    BYPASSING = "bypassing"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    FIGHTING = "fighting"
    MANOEUVRING = "manoeuvring"
    READING = "reading"
    BEING_READ = "being_read"
    GUARDING_THE_MIND = "guarding_the_mind"
    SUPPRESSING = "suppressing"
    CHASING = "chasing"
    SWERVING_AWAY = "swerving_away"
    MELEE = "melee"
    RANGED = "ranged"
    THROWN = "thrown"
    ARROW = "arrow"
    BLAST = "blast"
    AT_A_VEHICLE = "at_a_vehicle"
    PHYSICAL = "physical"
    COMPOSURE = "composure"
    SOCIAL = "social"
    OUTNUMBERED = "outnumbered"
    POISONED = "poisoned"
    # How it stands, which is never in doubt.
    ACTING = "acting"
    WINNING = "winning"
    LOSING = "losing"
    FULL_DEFENCE = "full_defence"
    EXPLOITING = "exploiting"
    BEGUN_BY_THIS = "begun_by_this"
    BEGUN_BY_A_STUNT = "begun_by_a_stunt"
    # After a hit has been taken.
    WOUNDED = "wounded"
    WOUNDING = "wounding"
    # At any time.
    IN_CONFLICT = "in_conflict"
    TAKEN_OUT = "taken_out"


class Situational(Frozen):
    """It applies `on` all of some occasions, and `on_any` of others, `unless` ruled out.

    `when` is what only the people at the table can judge. It finishes the sentence "This
    applies ...". If it says no more than `on` does, the effect `is_certain`, and nobody is asked.
    """

    on: frozenset[Occasion] = frozenset()
    on_any: frozenset[Occasion] = frozenset()
    unless: frozenset[Occasion] = frozenset()
    when: str = ""
    is_certain: bool = False
    costs_fate: bool = False

    def suits(self, occasions: frozenset[Occasion]) -> bool:
        has_one = not self.on_any or bool(self.on_any & occasions)
        return has_one and self.on <= occasions and not self.unless & occasions

    def might_suit(self, known: frozenset[Occasion], possible: frozenset[Occasion]) -> bool:
        return self.suits(known | (self.on | self.on_any) & possible)
