"""Turns, attacks and chases."""
