"""Five names for a chase's distance, and what each does to a shot."""

from dataclasses import dataclass

from swing.rules.catalogue.articles import AttackKind
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.tables import ESCAPE_DISTANCE
from swing.rules.options.rising_opposition.ledger import BASE
from swing.rules.table.state.events import Aim, Roll, Term
from swing.rules.table.state.runners import verdict_of
from swing.rules.table.state.stage import Stage


@dataclass(frozen=True)
class Band:
    name: str
    nearest: int
    furthest: int

    @property
    def distances(self) -> str:
        is_one = self.nearest == self.furthest
        return str(self.nearest) if is_one else f"{self.nearest} to {self.furthest}"

    def modifier(self, rules: HouseRules) -> int:
        return -BASE.figure(rules, f"band_{self.name.lower()}")


BANDS = (
    Band("Close", 0, 1),
    Band("Short", 2, 2),
    Band("Medium", 3, 4),
    Band("Long", 5, 6),
    Band("Extreme", 7, ESCAPE_DISTANCE),
)


def band_at(stage: Stage) -> Band | None:
    """While a chase is on. In the middle of a turn, its distance can run past either end."""
    chase = stage.scene.chase
    if chase is None or verdict_of(stage):
        return None
    return next((each for each in BANDS if chase.distance <= each.furthest), BANDS[-1])


def with_range(stage: Stage, roll: Roll) -> Roll:
    """The table does not know who rides with whom, so every shot is taken to cross the gap."""
    is_shot = (
        roll.aim is Aim.ATTACK and roll.blow and roll.blow.attack not in (None, AttackKind.MELEE)
    )
    band = band_at(stage) if is_shot else None
    if band is None or not band.modifier(stage.rules):
        return roll
    term = Term(id="range-band", source=f"{band.name} range", amount=band.modifier(stage.rules))
    return roll.with_attempt(roll.acting.with_term(term))
