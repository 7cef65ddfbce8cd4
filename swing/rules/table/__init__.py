"""Chapters 4 and 7 in play. Each move is a function from one `Stage` to the next."""
