"""Notebooks, for `swing audit`."""

from io import BytesIO
from pathlib import Path
from typing import Any

from swing.formats.notebooks.archive import is_a_zip, is_a_zipped_notebook, pack
from swing.formats.notebooks.reading import mentions_in, read_notebook
from swing.formats.notebooks.shape import KINDS, Notebook
from swing.rules.basics.problems import Problem


def holds_a_zipped_notebook(path: Path) -> bool:
    """A pipe can be read only once, so it is left for the other formats."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return is_a_zipped_notebook(file)
    except OSError:
        return False


def open_notebook(path: Path) -> Notebook:
    """A zip, or one note."""
    with path.open("rb") as file:
        if is_a_zip(file):
            return read_notebook(file)
        pack([(path.name, file)], packed := BytesIO())
        return read_notebook(packed)


def files_in(notebook: Notebook) -> list[dict[str, Any]]:
    found = mentions_in(notebook)
    return [{"name": note.name, "kind": note.kind, "mentions": names} for note, names in found]


def kinds_in_words(files: list[dict[str, Any]]) -> str:
    kinds = [file["kind"] for file in files]
    return "; ".join(f"{kind.capitalize()} {kinds.count(kind)}" for kind in KINDS) + "."


def remarks_on(notebook: Notebook) -> tuple[Problem, ...]:
    return tuple(
        Problem(why.name.lower(), place, f"{place}. {why}.")
        for why, places in notebook.remarks.items()
        for place in places
    )
