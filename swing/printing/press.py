"""The press, which turns a Typst template and some data into a PDF."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import typst

_FONTS = Path(__file__).with_name("fonts")
_TEMPLATES = Path(__file__).with_name("templates")

# Documents take turns on one thread. The allocator keeps memory for each thread that has
# compiled, which came to 100 MB more across eight.
_PRINTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="press")

# Typst holds each layout, 4 MB for a page and far more for a long one, for this many compilations.
_CACHE_LIFETIME = 10

# What a template is given, or a part of it.
Data = dict[str, Any]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def dateline(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def print_document(template: str, data: Mapping[str, object], *, paper: Paper) -> bytes:
    """Print `templates/<template>.typ`. The data travels as JSON, so it is never read as markup."""
    inputs = {"data": json.dumps(data), "paper": paper.value}
    printing = _PRINTER.submit(_compile, _TEMPLATES / f"{template}.typ", inputs)
    # Tidying up after a pack takes a quarter as long as printing it, so the caller does not wait.
    _PRINTER.submit(_forget_layouts)
    return printing.result()


def wait_until_idle() -> None:
    """Return once the press has printed, and tidied up after, all that it has been given."""
    _PRINTER.submit(lambda: None).result()


def _compile(template: Path, inputs: dict[str, str]) -> bytes:
    pdf = _compiler().compile(template, root=_TEMPLATES, format="pdf", sys_inputs=inputs)
    assert isinstance(pdf, bytes)
    return pdf


def _forget_layouts() -> None:
    """Age Typst's cache out with empty documents: no two of ours share a layout worth keeping."""
    for _ in range(_CACHE_LIFETIME + 1):
        _compiler().compile(b"", format="svg")


@cache
def _compiler() -> typst.Compiler:
    """Fonts are found once: ours, Typst's own, and the machine's for scripts that those lack."""
    return typst.Compiler(root=_TEMPLATES, font_paths=typst.Fonts(font_paths=[_FONTS]))
