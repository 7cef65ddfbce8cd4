"""A document that is too long for one worker is printed in volumes, which are then bound as one.

Typst holds a whole document's layout at once, at about 250 bytes a letter.
"""

import re
from collections.abc import Collection
from io import BytesIO
from itertools import chain

from swing.printing.passages import Prose
from swing.printing.pictures import Album, no_album, pictures_for
from swing.printing.press import UNPRINTABLE, Data, Paper, print_document, typeset
from swing.worker.jobs import run_long_job

# In letters. It is some 250 pages of prose, which take under a third of a long job's memory.
HEAVIEST_VOLUME = 1_000_000

# Each of these may start a line, a cell or a change of type, which costs as much as many letters.
_BREAK = re.compile(r"[\n|*_`~]")
_BREAK_WEIGHT = 20
# Each of these opens a list's item or a quote, which costs more again.
_MARGIN = re.compile(r"^[ ]*(?:>|[*+-] |\d{1,9}[.)] )", re.MULTILINE)
_MARGIN_WEIGHT = 150


def print_in_volumes(
    template: str, data: Data, *, divisible: Collection[str], paper: Paper, album: Album = no_album
) -> bytes:
    """`divisible` names the lists, at any depth, that may run on from one volume to the next."""
    volumes = divided(data, divisible, HEAVIEST_VOLUME)
    if len(volumes) == 1:
        return print_document(template, data, paper=paper, album=album)
    pictures, printed = pictures_for(data, album), []
    for number, volume in enumerate(volumes, start=1):
        job = (template, volume | {"volume": number}, paper, pictures)
        printed.append(run_long_job(typeset, *job, refusal=UNPRINTABLE))
    return run_long_job(_bind, printed, data["title"], refusal=UNPRINTABLE)


def divided(data: Data, divisible: Collection[str], heaviest: int) -> list[Data]:
    """Copies of the data, which share out its divisible lists in order."""
    lists = [name for name in data if name in divisible]
    if not lists or _weight(data) <= heaviest:
        return [data]
    volumes: list[Data] = []
    room = 0
    for name in lists:
        # A long item's pieces leave a little room, or what comes before would be a volume alone.
        pieces = (divided(item, divisible, heaviest * 9 // 10) for item in data[name])
        for piece in chain.from_iterable(pieces):
            weight = _weight(piece)
            if weight > room:
                volumes.append(data | {each: [] for each in lists})
                room = heaviest
            volumes[-1][name].append(piece)
            room -= weight
    return volumes or [data]


def _weight(value: object) -> int:
    match value:
        case str():
            return len(value) + _BREAK_WEIGHT * (1 + len(_BREAK.findall(value)))
        case dict():
            return sum(_weight(part) for name, part in value.items() if name != "photo")
        case list() | tuple():
            return sum(map(_weight, value))
        case Prose():
            return _weight(value.text) + _MARGIN_WEIGHT * len(_MARGIN.findall(value.text))
    return 1


def _bind(volumes: list[bytes], title: str) -> bytes:
    # Imported here, it costs the server nothing. It takes 11 MB.
    from pypdf import PdfWriter

    book = PdfWriter()
    for number, volume in enumerate(volumes, start=1):
        book.append(BytesIO(volume), outline_item=f"Volume {number}")
    book.add_metadata({"/Title": title})
    book.write(bound := BytesIO())
    return bound.getvalue()
