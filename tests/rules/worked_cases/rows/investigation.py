"""Stunts for noticing things, finding clues and following trails."""

from tests.rules.worked_cases.case import stunt
from tests.rules.worked_cases.shapes import adds, hurries, swaps
from tests.rules.worked_cases.steps import new_session, no_use, see, told, use

# fmt: off
ROWS = [
    adds("enhanced-sense", "alertness", 1),
    stunt("eye-for-detail", use(), see(skill="investigation"), fate=1),
    adds("focussed-senses", "alertness", 2),
    adds("focussed-senses", "alertness", -2, words="other senses"),
    swaps("forensic-medicine", "science", "investigation"),
    adds("lip-reading", "alertness", 2),
    stunt("photographic-memory", use("Art +0"), see(skill="art"), fate=1),
    hurries("quick-eye", "investigation", "a few hours"),
    hurries("scene-of-the-crime", "alertness", "instant"),
    hurries("take-it-all-in", "science", "instant", fate=1),
    swaps("track-the-soul", "empathy", "survival"),
    adds("tracker", "survival", 2),
    stunt(
        "uncanny-hunch", use(text="The butler"), told("folded note"), no_use(), new_session(),
        use(text="The cook"),
    ),
]
