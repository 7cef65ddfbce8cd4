"""Organisations, their people and hazards, their alliances and their wars."""
