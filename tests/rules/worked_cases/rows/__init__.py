"""The table of worked cases. Its figures come from the book's words, never from the catalogue."""

from tests.rules.worked_cases.rows import (
    armour_and_devices,
    assets,
    body,
    close_combat,
    companions,
    deception,
    firearms,
    hazards,
    house_effects,
    investigation,
    mind,
    science,
    social,
    stealth,
    superhuman,
    vehicles,
    weapons,
)

_THEMES = (
    armour_and_devices,
    assets,
    body,
    close_combat,
    companions,
    deception,
    firearms,
    hazards,
    house_effects,
    investigation,
    mind,
    science,
    social,
    stealth,
    superhuman,
    vehicles,
    weapons,
)
CASES = [case for theme in _THEMES for case in theme.ROWS]
