"""Opening a file of any format that the commands know."""

from collections.abc import Callable
from pathlib import Path

from swing.rules.files import agent_shape, mission_shape
from swing.rules.files.agents import ReadAgent, read_agent
from swing.rules.files.missions import ReadMission, read_mission
from swing.rules.files.reading import LARGEST_FILE, FilePart, Unreadable, read_file
from swing.rules.text import alike

ReadFile = ReadAgent | ReadMission

_READERS: dict[str, Callable[[bytes], ReadFile]] = {
    agent_shape.FORMAT: read_agent,
    mission_shape.FORMAT: read_mission,
}


class _AnyFile(FilePart):
    format: str = ""


def open_file(name: str) -> ReadFile:
    content = _content(name)
    written = read_file(content, _AnyFile).format[:40]
    for known, reader in _READERS.items():
        if alike(written, known):
            return reader(content)
    fault = f"is “{written}”" if written else "is missing"
    formats = " or ".join(f"“{known}”" for known in _READERS)
    raise Unreadable(f"“format” {fault}. It should be {formats}.")


def _content(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte past the limit is enough to refuse the file.
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be opened: {error.strerror}.") from error


def title(read: ReadFile) -> str:
    if isinstance(read, ReadAgent):
        return read.agent.known_as
    return read.mission.name or "Unnamed mission"
