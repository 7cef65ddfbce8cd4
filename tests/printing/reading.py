"""Printing a sheet and reading it back."""

from datetime import date
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from swing.formats.agents import read_agent
from swing.printing.agent_sheet import print_agent
from swing.printing.press import Paper
from swing.rules.house.house_rules import BY_THE_BOOK

_INES = Path(__file__).parents[1] / "data" / "ines.json"


def ines(**changes):
    return read_agent(_INES.read_bytes()).agent.but(**changes)


def opened(pdf):
    return PdfReader(BytesIO(pdf))


def printed(agent, paper=Paper.A4, **options):
    pdf = print_agent(agent, BY_THE_BOOK, paper=paper, today=date(1967, 12, 25), **options)
    return opened(pdf)


def _read(page):
    """A page's text and its runs. They are kept on it, since reading is slower than printing."""
    if not hasattr(page, "as_read"):
        runs = []

        def note(text, matrix, *_):
            runs.append((text, matrix[4], matrix[5]))

        page.as_read = page.extract_text(visitor_text=note), runs
    return page.as_read


def words_on(*pages):
    """The text, with each line break or run of spaces as one space."""
    return " ".join(word for page in pages for word in _read(page)[0].split())


def words_in(sheet):
    return words_on(*sheet.pages)


def sides_of(pdf):
    return [words_on(page) for page in opened(pdf).pages]


def placed_on(page):
    """Each run of text, and how far across and up the page it starts."""
    return _read(page)[1]


def round_marks(sheet, page=0):
    """How many circles and dice a page outlines, and how many it fills."""
    outlined = filled = 0
    curved = False
    for _, operator in sheet.pages[page].get_contents().operations:
        if operator == b"c":
            curved = True
        elif operator in (b"S", b"f"):
            outlined += curved and operator == b"S"
            filled += curved and operator == b"f"
            curved = False
    return outlined, filled


def in_order(words, *phrases):
    """Fails at the first phrase that does not follow the one before."""
    for phrase in phrases:
        assert phrase in words
        words = words.split(phrase, 1)[1]
