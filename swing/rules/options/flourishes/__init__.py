"""Flourishes: spare shifts buy effects from a menu that fits the scene."""

from swing.rules.options.flourishes.option import FLOURISHES

__all__ = ["FLOURISHES"]
