"""Opening a file of any format that the commands know."""

from io import BytesIO
from pathlib import Path

from swing.formats.common_shape import format_among
from swing.formats.contents import Contents
from swing.formats.mission_notes.reading import is_a_missions_note, read_mission_note
from swing.formats.reading import LARGEST_FILE, Unreadable
from swing.reference.formats import READERS, Document, mission_document
from swing.reference.stat_blocks import stat_block_documents
from swing.rules.house.house_rules import BY_THE_BOOK


def open_file(name: str) -> list[Document]:
    """JSON or a mission's note holds one document, and other text as many as it has stat blocks."""
    try:
        with Path(name).open("rb") as file:
            # A pipe can be read only once. One byte past the limit is enough to refuse it.
            contents = Contents(file if file.seekable() else BytesIO(file.read(LARGEST_FILE + 1)))
            if not (contents.is_json or Path(name).suffix.lower() == ".json"):
                return _in_text(contents.text(), Path(name).stem)
            parsed = contents.parsed()
            return [READERS[format_among(parsed, READERS)](parsed)]
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error


def _in_text(text: str, name: str) -> list[Document]:
    if is_a_missions_note(text):
        return [mission_document(read_mission_note(text, BY_THE_BOOK, name))]
    return stat_block_documents(text)
