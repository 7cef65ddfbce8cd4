"""The Ladder, which names every skill level, difficulty and result."""

LADDER = {
    8: "Out of Sight",
    7: "Far out",
    6: "Fab",
    5: "Groovy",
    4: "Neat",
    3: "Solid",
    2: "Hip",
    1: "Cool",
    0: "Yawn",
    -1: "Bent",
    -2: "Crummy",
    -3: "Bummer",
}
TOP = max(LADDER)
BOTTOM = min(LADDER)


def word(level: int) -> str:
    """Past either end, the end's word holds."""
    return LADDER[max(BOTTOM, min(TOP, level))]


def signed(level: int) -> str:
    return f"+{level}" if level >= 0 else f"−{-level}"


def rung(level: int) -> str:
    """A level as it is said at the table: "Groovy +5"."""
    return f"{word(level)} {signed(level)}"
