"""Evenings of play, planned, live or logged afterwards."""
