"""The kit, as the sheet shows it."""

from dataclasses import dataclass
from functools import cached_property

from characters.forms.kit import harm_form
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.lines import KitLine, kit_lines
from swing.web.autosave import AutosaveForm


@dataclass(frozen=True)
class KitInPlay:
    """It is worked out only if drawn, which most answers to a tap on the sheet are not."""

    _agent: Agent
    _rules: HouseRules

    @cached_property
    def _lines(self) -> list[KitLine]:
        return kit_lines(self._agent, self._rules)

    @cached_property
    def items_of_note(self) -> list[tuple[KitLine, AutosaveForm | None]]:
        return [
            (line, harm_form(line.held.id, line.slots) if line.slots else None)
            for line in self._lines
            if not line.is_plain
        ]

    @cached_property
    def sundries(self) -> list[KitLine]:
        return [line for line in self._lines if line.is_plain]
