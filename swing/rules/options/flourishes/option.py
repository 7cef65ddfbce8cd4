from collections.abc import Mapping
from typing import ClassVar

from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Dial
from swing.rules.options.flourishes import modifiers, spares
from swing.rules.options.flourishes.fitting import spare_shifts
from swing.rules.options.flourishes.menus import Flourish, shipped
from swing.rules.options.flourishes.state import MOST_SPARES, FlourishLedger
from swing.rules.table.state.events import Roll
from swing.rules.table.state.hooks import TableOption
from swing.rules.table.state.stage import Stage


def _row_for(flourish: Flourish) -> tuple[str, ...]:
    effect = f" {flourish.effect_words}." if flourish.effect_words else ""
    return flourish.name, str(flourish.cost), flourish.text + effect


class Flourishes(TableOption[FlourishLedger]):
    key = "flourishes"
    name = "Flourishes"
    summary = "Spare shifts on an accepted roll buy effects from a menu that fits the scene."
    source = "AGE System stunt lists"
    dials: ClassVar[Mapping[str, Dial]] = {
        "shifts_to_flourish": Dial("Fewest shifts that open a menu", 1, range(1, 7)),
    }
    state = FlourishLedger

    def tables(self, rules: HouseRules) -> Mapping[str, list[tuple[str, ...]]]:
        menus = shipped()
        suits: list[tuple[str, ...]] = [(kind.label, menu.suits) for kind, menu in menus.items()]
        return {"menus": [("Menu", "Suits"), *suits]} | {
            kind.value: [("Flourish", "Shifts", "What happens"), *map(_row_for, menu.flourishes)]
            for kind, menu in menus.items()
        }

    def _opens_a_menu(self, stage: Stage, roll: Roll) -> bool:
        is_enough = spare_shifts(roll) >= self.figure(stage.rules, "shifts_to_flourish")
        return is_enough and roll.acting.id in stage.actors

    def roll_parts(self, stage: Stage, roll: Roll) -> tuple[Stage, Roll]:
        """A secret roll leaves a modifier alone, since its going would show."""
        ledger = self.state_in(stage.top)
        if roll.is_secret or not ledger.modifiers:
            return stage, roll
        ledger, roll = modifiers.put_on(stage, ledger, roll)
        return self.with_state(stage, ledger), roll

    def holds_hit(self, stage: Stage, roll: Roll) -> bool:
        """The opposition's hits wait for their victims as it is."""
        return roll.acting.is_team and self._opens_a_menu(stage, roll)

    def roll_accepted(self, stage: Stage, roll: Roll) -> Stage:
        if roll.is_secret:
            return stage
        ledger = self.state_in(stage.top)
        fresh = spares.spare_from(stage, roll) if self._opens_a_menu(stage, roll) else None
        kept = []
        for spare in ledger.spares:
            if not spares.is_live(stage, spare):
                continue
            if spares.lapses(stage, spare, roll):
                stage = spares.with_hit_landed(stage, spare)
            else:
                kept.append(spare)
        # Landing a hit can open a roll, which may have taken a modifier.
        ledger = self.state_in(stage.top).but(
            spares=tuple([*kept, fresh] if fresh else kept)[-MOST_SPARES:]
        )
        return self.with_state(stage, ledger.but(modifiers=tuple(modifiers.unspent(stage, ledger))))

    def scene_ended(self, stage: Stage) -> Stage:
        return self.with_changes(stage, spares=(), modifiers=(), purchases=())


FLOURISHES = Flourishes()
