"""What a hit leaves behind, beyond its stress. A weapon or a stunt can bring one."""

from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.harm import Track


class Affliction(Frozen):
    """One that is `resisted_by` a skill falls only on whoever fails that roll.

    Its `strength` is that roll's difficulty, or a poison's potency. With none, it is the attack's
    effort. `stress_a_turn` lasts for `turns`, or until it is stopped.
    """

    name: str
    resisted_by: str = ""
    strength: int | None = None
    needs_stress: bool = False
    fate_cancels: bool = False
    is_a_toxin: bool = False

    aspect: str = ""
    knocks_out: bool = False
    stuns: bool = False
    forces_a_consequence: bool = False
    corrodes: bool = False
    poisons: Track | None = None
    stress_a_turn: int = 0
    turns: int | None = None


_SLEEP = Affliction(name="The drug", resisted_by="endurance", is_a_toxin=True, knocks_out=True)
SLEEPING_DRUG, POISON, TRUTH_DRUG = "Sleeping drug", "Poison", "Truth drug"
# What a weapon with a potency can be filled with.
DOSES = {
    SLEEPING_DRUG: _SLEEP,
    "Sleeping gas": _SLEEP.but(name="The gas"),
    POISON: Affliction(name="Poison", poisons=Track.PHYSICAL),
    TRUTH_DRUG: Affliction(name="The drug", poisons=Track.COMPOSURE),
}
