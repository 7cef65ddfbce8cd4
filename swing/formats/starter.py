"""SWING's own sheet, for Control to start from. The book gives it no figures, so these are ours."""

from functools import cache

from swing.formats.organisations import read_organisation
from swing.paths import FIXTURES
from swing.rules.organisations.sheet import Organisation


@cache
def swing_itself() -> Organisation:
    return read_organisation((FIXTURES / "swing.json").read_bytes()).organisation
