"""Opening a file of any format that the commands know."""

from pathlib import Path

from swing.reference.formats import READERS, Document
from swing.reference.stat_blocks import stat_block_documents
from swing.rules.files.common_shape import format_among
from swing.rules.files.reading import LARGEST_FILE, Unreadable, is_json, parse
from swing.rules.files.stat_blocks.reading import text_of


def open_file(name: str) -> list[Document]:
    """JSON holds one document, and text as many as it has stat blocks."""
    content = _content(name)
    try:
        if not is_json(content):
            return stat_block_documents(text_of(content))
    except Unreadable:
        if Path(name).suffix.lower() != ".json":
            raise
    return [READERS[format_among(parse(content), READERS)](content)]


def _content(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte past the limit is enough to refuse the file.
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error
