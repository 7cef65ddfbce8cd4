"""Hits and perils, and how they are taken."""
