"""Opening a file of any format that the commands know."""

from pathlib import Path

from swing.reference.formats import READERS, Document
from swing.reference.stat_blocks import stat_block_documents
from swing.rules.files.reading import LARGEST_FILE, FilePart, Unreadable, read_file
from swing.rules.files.stat_blocks.reading import text_of
from swing.rules.text import alike


class _AnyFile(FilePart):
    format: str = ""


def open_file(name: str) -> list[Document]:
    """JSON holds one document, and text as many as it has stat blocks."""
    content = _content(name)
    try:
        text = text_of(content).lstrip()
        if text and not text.startswith("{"):
            return stat_block_documents(text)
    except Unreadable:
        if Path(name).suffix.lower() != ".json":
            raise
    return [_open_json(content)]


def _open_json(content: bytes) -> Document:
    written = read_file(content, _AnyFile).format[:40]
    for known, reader in READERS.items():
        if alike(written, known):
            return reader(content)
    fault = f"is “{written}”" if written else "is missing"
    *others, last = (f"“{known}”" for known in READERS)
    raise Unreadable(f"“format” {fault}. It should be {', '.join(others)} or {last}.")


def _content(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte past the limit is enough to refuse the file.
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error
