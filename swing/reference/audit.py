"""What `swing audit` says about a file."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

from swing.formats.notebooks.archive import NOTE_ENDINGS
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.reading import NoStatBlock
from swing.reference import notebooks
from swing.reference.files import open_file
from swing.reference.formats import Document
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import counted


class Verdict(IntEnum):
    """These are also the exit codes."""

    LEGAL = 0
    ILLEGAL = 1
    UNREADABLE = 2


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    data: dict[str, Any]
    text: str


def audit(file: str) -> Report:
    try:
        if notebooks.holds_a_zipped_notebook(Path(file)):
            return _of_a_notebook(file)
        try:
            return _of_documents(file, open_file(file))
        except NoStatBlock:
            if not (file.lower().endswith(NOTE_ENDINGS) and Path(file).is_file()):
                raise
            return _of_a_notebook(file)
    except Unreadable as error:
        data = {"file": file, "error": str(error)}
        return Report(Verdict.UNREADABLE, data, f"{file}: cannot be read. {error}")


def _of_a_notebook(file: str) -> Report:
    """No rule of the game applies to one."""
    notebook = notebooks.open_notebook(Path(file))
    files, remarks = notebooks.files_in(notebook), notebooks.remarks_on(notebook)
    data = {
        "file": file,
        "name": Path(file).stem,
        "legal": True,
        "problems": [],
        "notes": [_problem_data(remark) for remark in remarks],
        "files": files,
    }
    lines = [
        f"{file}: a notebook of {counted(len(files), 'file')}.",
        notebooks.kinds_in_words(files),
        *(f"Note: {remark.message}" for remark in remarks),
    ]
    return Report(Verdict.LEGAL, data, "\n  ".join(lines))


def _of_documents(file: str, documents: list[Document]) -> Report:
    verdict = Verdict.LEGAL if all(each.review.legal for each in documents) else Verdict.ILLEGAL
    parts = [_data(document) for document in documents]
    text = "\n".join(f"{file}: {_text(document)}" for document in documents)
    return Report(verdict, {"file": file, **(_together(parts) if parts[1:] else parts[0])}, text)


def _together(blocks: list[dict[str, Any]]) -> dict[str, Any]:
    """Several stat blocks still make one line, with the keys that every line has."""
    return {
        "name": ", ".join(block["name"] for block in blocks if block["name"]),
        "legal": all(block["legal"] for block in blocks),
        "problems": [problem for block in blocks for problem in block["problems"]],
        "notes": [note for block in blocks for note in block["notes"]],
        "blocks": blocks,
    }


def _data(document: Document) -> dict[str, Any]:
    return {
        "name": document.name,
        "legal": document.review.legal,
        "problems": [_problem_data(problem) for problem in document.review.problems],
        "notes": [_problem_data(note) for note in document.review.notes],
        **document.figures,
    }


def _text(document: Document) -> str:
    review = document.review
    verdict = "is legal" if review.legal else f"has {counted(len(review.problems), 'problem')}"
    return "\n  ".join(
        [
            f"{document.title} {verdict}.",
            *document.summary,
            *(f"Problem: {problem.message}" for problem in review.problems),
            *(f"Note: {note.message}" for note in review.notes),
        ]
    )


def _problem_data(problem: Problem) -> dict[str, str]:
    return {"code": problem.code, "place": problem.place, "message": problem.message}
