"""Notebooks in, as files, and a campaign out, as a vault."""
