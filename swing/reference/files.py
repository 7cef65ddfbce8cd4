from pathlib import Path

from swing.rules.files.agents import ReadAgent, read_agent
from swing.rules.files.reading import LARGEST_FILE, Unreadable


def open_agent(name: str) -> ReadAgent:
    try:
        with Path(name).open("rb") as file:
            # One byte past the limit is enough to refuse the file.
            return read_agent(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error
