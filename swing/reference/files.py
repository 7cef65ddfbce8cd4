"""Opening a file of any format that the commands know."""

from pathlib import Path

from swing.reference.formats import READERS, Document
from swing.rules.files.reading import LARGEST_FILE, FilePart, Unreadable, read_file
from swing.rules.text import alike


class _AnyFile(FilePart):
    format: str = ""


def open_file(name: str) -> Document:
    content = _content(name)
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
