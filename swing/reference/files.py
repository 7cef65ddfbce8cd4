"""Opening a file of any format that the commands know."""

from io import BytesIO
from pathlib import Path

from swing.formats.common_shape import format_among
from swing.formats.contents import Contents
from swing.formats.reading import LARGEST_FILE, Unreadable
from swing.reference.formats import READERS, Document
from swing.reference.stat_blocks import stat_block_documents


def open_file(name: str) -> list[Document]:
    """JSON holds one document, and text as many as it has stat blocks."""
    try:
        with Path(name).open("rb") as file:
            # A pipe can be read only once. One byte past the limit is enough to refuse it.
            contents = Contents(file if file.seekable() else BytesIO(file.read(LARGEST_FILE + 1)))
            if not (contents.is_json or Path(name).suffix.lower() == ".json"):
                return stat_block_documents(contents.text())
            parsed = contents.parsed()
            return [READERS[format_among(parsed, READERS)](parsed)]
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error
