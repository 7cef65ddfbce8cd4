"""A handout, to pass across the table."""

from base64 import b64encode
from functools import partial
from io import BytesIO

from PIL import Image

from swing.printing.passages import passages_data
from swing.printing.press import Data, Paper, print_document


def print_handout(name: str, markdown: str, jpeg: bytes, *, paper: Paper) -> bytes:
    data = {
        "title": name,
        "passages": partial(passages_data, markdown),
        "picture": _picture(jpeg) if jpeg else None,
    }
    return print_document("handout", data, paper=paper)


def _picture(jpeg: bytes) -> Data:
    width, height = Image.open(BytesIO(jpeg)).size
    return {"encoded": b64encode(jpeg).decode(), "shape": width / height}
