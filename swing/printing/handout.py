"""A handout, to pass across the table."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from io import BytesIO

from PIL import Image

from swing.printing.press import Data, Paper, print_document


@dataclass(frozen=True)
class Run:
    text: str
    is_bold: bool = False
    is_stressed: bool = False


@dataclass
class Passage:
    """A heading, a paragraph or a list item. `depth` counts the lists and quotes around it."""

    runs: list[Run] = field(default_factory=list)
    is_heading: bool = False
    depth: int = 0
    marker: str = ""


def print_handout(name: str, passages: Sequence[Passage], jpeg: bytes, *, paper: Paper) -> bytes:
    data = {
        "title": name,
        "passages": [asdict(each) for each in passages],
        "picture": _picture(jpeg) if jpeg else None,
    }
    return print_document("handout", data, paper=paper)


def _picture(jpeg: bytes) -> Data:
    width, height = Image.open(BytesIO(jpeg)).size
    return {"encoded": b64encode(jpeg).decode(), "shape": width / height}
