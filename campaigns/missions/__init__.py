"""Missions: acts, clues, plot stress and handouts."""
