"""Stunts that are something to do: what each kind offers, and what comes of it."""
