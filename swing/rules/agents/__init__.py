"""Chapters 3 and 5: an agent's sheet, with its aspects, skills, stunts and figures."""
