"""An invented agent in the book's layout, and what a PDF does to such text."""

import textwrap

from swing.formats.stat_blocks.reading import read_stat_blocks
from tests.samples import DATA

INES = (DATA / "ines.txt").read_text(encoding="utf-8")
SKILLS = {"burglary": 6, "deceit": 4, "stealth": 4, "guns": 3, "resolve": 3}
STUNTS = ["acrobat", "cool-customer", "virtuoso", "Back Stairs"]

ORGANISATION = """The Lamplighters
Scale: Small (2)
Scope: Regional
Arenas: Gasworks, Local government
Aspects:
We decide when it gets dark
Sworn enemies of the light bulb
Skills: Sway +2, Arms (Ground) +1, SCIENCE! +2
Holdings: Number Four Retort House (Size 2, Fortified)
Physical Stress: OOOOOO
Composure Stress: OOOOOOO
Social Stress: OOOOO
"""
HENCHMAN = (
    "Example: Otto Wick is the man who winds the clocks. Physical: +3 Social: +1 Mental: +2 "
    "Skills: Might, Drive, Unarmed Combat Stunts: Brawler Stress: OOO FATE: OO\n"
)
GOONS = """Snuffers
Quality: +2
Skills: Athletics, Stealth.
Stress: O (each)
Stunt: Hush
Equipment: Ladders (+1 Athletics), poles.
"""


def read(text, **options):
    (block,) = read_stat_blocks(text, **options)
    return block


def stunts_of(sheet):
    return [stunt.key or stunt.name for stunt in sheet.stunts]


def with_stunts(text):
    """Ines, with this in place of her stunts and kit."""
    return INES[: INES.index("Acrobatic")] + text + "\n" + INES[INES.index("Physical") :]


def run_together(text):
    return " ".join(text.split())


def wrapped(text, width):
    lines = text.splitlines()
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in lines)
