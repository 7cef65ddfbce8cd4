"""The pictures that texts embed, on their way to a template."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO

from PIL import Image

from swing.printing.passages import prose_in

# Of these keys, it gives the JPEGs that whoever is printing may have.
Album = Callable[[Sequence[str]], Mapping[str, bytes]]


def no_album(keys: Sequence[str]) -> Mapping[str, bytes]:
    return {}


def pictures_for(data: object, album: Album) -> Mapping[str, bytes]:
    """It asks only for those that stand in what will be printed."""
    keys = dict.fromkeys(key for prose in prose_in(data) for key in prose.picture_keys)
    return album(list(keys)) if keys else {}


def picture_data(jpeg: bytes) -> dict[str, object]:
    width, height = Image.open(BytesIO(jpeg)).size
    return {"encoded": b64encode(jpeg).decode(), "shape": width / height, "pixels": width}
