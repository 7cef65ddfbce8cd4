"""Infiltration: the team creeps through a facility, one area at a time."""

from swing.rules.options.infiltration.option import INFILTRATION

__all__ = ["INFILTRATION"]
