"""The press, which turns a Typst template and some data into a PDF."""

import json
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import typst

from swing.printing.passages import Prose
from swing.printing.pictures import Album, no_album, picture_data, pictures_for
from swing.rules.basics.text import PASTED_SIGNS
from swing.worker.jobs import run_job

_FONTS = Path(__file__).with_name("fonts")
_TEMPLATES = Path(__file__).with_name("templates")

UNPRINTABLE = (
    "This document is too long or too intricate to print. Print its parts one at a time, or look "
    "in it for a very long or strange piece of pasted text, and shorten that."
)

# What a template is given, or a part of it.
Data = dict[str, Any]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def dateline(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def print_document(
    template: str, data: Mapping[str, object], *, paper: Paper, album: Album = no_album
) -> bytes:
    """Print `templates/<template>.typ`, in a worker."""
    return run_job(typeset, template, data, paper, pictures_for(data, album), refusal=UNPRINTABLE)


def typeset(
    template: str, data: Mapping[str, object], paper: Paper, pictures: Mapping[str, bytes]
) -> bytes:
    """The worker's job. The data reaches Typst as JSON, so it is never read as markup."""
    words = json.dumps(data, default=Prose.passages, ensure_ascii=False).translate(PASTED_SIGNS)
    # Each is sent once, however many times it is shown.
    embedded = json.dumps({key: picture_data(jpeg) for key, jpeg in pictures.items()})
    # The template says so if no font has one of these.
    letters = "".join(sorted(each for each in set(words) if not each.isascii()))
    inputs = {"data": words, "pictures": embedded, "letters": letters, "paper": paper.value}
    source = _TEMPLATES / f"{template}.typ"
    pdf = _compiler().compile(source, root=_TEMPLATES, format="pdf", sys_inputs=inputs)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _compiler() -> typst.Compiler:
    """Fonts are found once: ours, Typst's own, and the machine's for scripts that those lack."""
    return typst.Compiler(root=_TEMPLATES, font_paths=typst.Fonts(font_paths=[_FONTS]))
