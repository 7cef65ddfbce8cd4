"""Cut-paper pictures for whatever has no photograph. An id always gives the same one."""

from random import Random
from uuid import UUID

_BLACK, _CREAM = "#17161a", "#f5efe2"
# Each ground, and the lighter shade of its spotlight.
_GROUNDS = (
    ("#e9a820", "#eebb52"),
    ("#c9251c", "#d5524b"),
    ("#2a62c0", "#5583ce"),
    ("#3b8574", "#62a092"),
    ("#e0702a", "#e78f58"),
    ("#8a5aa0", "#a37eb4"),
    ("#6fa8c0", "#92bed0"),
)
_SPOTLIGHTS = ("M0 0h58A58 58 0 0 1 0 58z", "M100 0v58A58 58 0 0 1 42 0z", "M30 0h40l30 100H0z")

# Nothing here says whether its wearer is a man or a woman, since an id cannot know.
_SHOULDERS = (
    "M12 100q2-22 29-27v-12h18v12q27 5 29 27z",
    "M8 100l5-19 28-8v-12h18v12l28 8 5 19z",
    "M18 100q1-20 25-26v-13h14v13q24 6 25 26z",
)
_HEADS = (
    "M34 42a16 19 0 0 1 32 0q0 25-16 25t-16-25z",
    "M35 40a15 17 0 0 1 30 0v12l-9 15h-12l-9-15z",
)
_HAIR_AND_HATS = (
    "M20 36l14-5 3-18 13 3 13-3 3 18 14 5-30 3z",
    "M29 60v-18a21 23 0 0 1 42 0v18l-8 3h-26z",
    "M28 32q4-15 27-14t20 12q-8 6-47 6zM53 14h3v6h-3z",
    "M24 34l10-2a16 19 0 0 1 32 0l10 2v3h-52z",
    "M26 36a24 22 0 1 1 48 0q0 12-9 15h-30q-9-3-9-15z",
    "M27 70q3-14 3-30a20 21 0 0 1 40 0q0 16 3 30l-14-4h-18z",
    "M32 44q-3-16 8-21a11 11 0 1 1 20 0q11 5 8 21z",
    "M32 40q-5-20 10-21 10-10 24-3 7 8 2 24z",
    "M14 38q18-6 20-10 2-12 16-12t16 12q2 4 20 10-36 6-72 0z",
    "M33 34q-1-15 19-15 14 0 16 12l14 5z",
    "M31 36l2-22h34l2 22z",
)
_EYES = (
    "",
    "M37 42h11v7h-11zM52 42h11v7h-11zM48 43h4v2h-4z",
    "M37 45a5 5 0 1 1 0 .1zM53 45a5 5 0 1 1 0 .1z",
    "M35 41l14 3q-2 7-8 6t-6-9zM65 41l-14 3q2 7 8 6t6-9z",
    "",
)
_COLLARS = (
    "M40 75l10 5 10-5-10 15z",
    "M39 74l11 6-6 7zM61 74l-11 6 6 7z",
    "M37 75q13 14 26 0l2 2q-15 16-30 0z",
    "M40 72h20v4h-20z",
    "M38 74q12 9 24 0l-2 6-6 2 4 16h-8l-1-16-9-2z",
)

# For each other kind: its black shapes, each with the cream marks on it.
_EMBLEMS = {
    "place": (
        (
            "M0 100v-34h14v-16h16v22h8v-40l12-16 12 16v30h12v-14h14v20h12v32z",
            "M47 38h6v9h-6zM19 57h6v6h-6zM78 56h6v6h-6zM45 82h10v18h-10z",
        ),
        (
            "M0 100v-22h16v-22h14a20 22 0 0 1 18-21v-13h4v13a20 22 0 0 1 18 21h14v22h16v22z",
            "M27 68h6v14h-6zM47 68h6v14h-6zM67 68h6v14h-6z",
        ),
        (
            "M0 100v-44l22-16v16l22-16v16l22-16v16h6v-38h11v38h17v44z",
            "M10 68h10v8h-10zM30 68h10v8h-10zM50 68h10v8h-10zM72 76h14v24h-14z",
        ),
    ),
    "thing": (
        ("M16 38h20v-13h28v13h20v42h-68zM41 30v8h18v-8z", "M16 54h68v2h-68zM45 51h10v9h-10z"),
        (
            "M14 50a17 17 0 0 1 33-5h40v21h-8v-11h-6v8h-8v-8h-18a17 17 0 0 1-33-5z",
            "M22 50a6 6 0 1 1 0 .1z",
        ),
    ),
    "note": (("M26 16h34l15 15v53h-49z", "M35 42h30v3h-30zM35 53h30v3h-30zM35 64h19v3h-19z"),),
    "organisation": (
        (
            "M50 14l32 10v26q0 24-32 38-32-14-32-38v-26z",
            "M50 31l5 13h13l-11 8 4 14-11-8-11 8 4-14-11-8h13z",
        ),
        (
            "M50 12l33 19v38l-33 19-33-19v-38z",
            "M28 50q22-22 44 0-22 22-44 0zM43 50a7 7 0 1 0 0-.1z",
        ),
    ),
    "handout": (("M14 28h72v46h-72z", "M14 28l36 25 36-25v4l-36 25-36-25z"),),
    "hazard": (("M50 14l40 68h-80z", "M47 38h6v24h-6zM47 68h6v6h-6z"),),
    "mission": (("M14 26h26l6 8h40v44h-72z", "M40 56a10 10 0 1 1 0 .1zM46 56a4 4 0 1 0 0-.1z"),),
    "session": (
        ("M22 22h56v56h-56z", "M31 36a5 5 0 1 1 0 .1zM45 50a5 5 0 1 1 0 .1zM59 64a5 5 0 1 1 0 .1z"),
    ),
}


def _cut(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>' if path else ""


def _person(dice: Random) -> str:
    shapes = (_cut(dice.choice(each), _BLACK) for each in (_SHOULDERS, _HEADS, _HAIR_AND_HATS))
    return "".join(shapes) + _cut(dice.choice(_EYES) + dice.choice(_COLLARS), _CREAM)


def silhouette(id_: UUID, kind: str) -> str:
    """As SVG. A kind with no emblem of its own is drawn as a note."""
    # Importing a campaign keeps only the start of each id.
    dice = Random(id_.time_low)
    ground, light = dice.choice(_GROUNDS)
    if kind in ("person", "agent"):
        figure = _person(dice)
    else:
        shape, marks = dice.choice(_EMBLEMS.get(kind, _EMBLEMS["note"]))
        figure = _cut(shape, _BLACK) + _cut(marks, _CREAM)
    backdrop = _cut("M0 0h100v100H0z", ground) + _cut(dice.choice(_SPOTLIGHTS), light)
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true"'
    return f"<svg {frame}>{backdrop}{figure}</svg>"
