"""An invented agent in the book's layout, and what a PDF does to such text."""

import textwrap

from swing.formats.stat_blocks.lines import Corrections
from swing.formats.stat_blocks.reading import find_blocks, read_stat_blocks
from swing.rules.house.house_rules import BY_THE_BOOK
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


def lines_of(text, corrections=None):
    blocks = find_blocks(text, BY_THE_BOOK, corrections or Corrections())
    return [line for block in blocks for line in block.lines]


def corrections_to(text, cuts=(), roles=None):
    """A cut before each of these phrases, and then a role for the line that begins with each."""
    places = frozenset(
        line.at + line.text.index(phrase)
        for phrase in cuts
        for line in lines_of(text)
        if phrase in line.text
    )
    lines = lines_of(text, Corrections(cuts=places))
    chosen = {
        next(line.id for line in lines if line.text.startswith(phrase)): role
        for phrase, role in (roles or {}).items()
    }
    return Corrections(chosen, places)


def corrected(text, cuts=(), roles=None):
    return read(text, corrections=corrections_to(text, cuts, roles))


def notes_of(block, code):
    return " ".join(note.message for note in block.review.notes if note.code == code)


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
