"""What is written in a file on someone or something, and the pictures that texts show."""

from typing import Annotated

from pydantic import AfterValidator, Field
from pydantic.json_schema import SkipJsonSchema

from swing.formats.common_shape import Name, Picture
from swing.formats.reading import FilePart, Line, LongList, Prose

MOST_PICTURES = 10_000
# Merging files can take one past the limit on those that are typed.
_MOST_NAMES = 1000

PictureKey = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Names = Annotated[LongList[Name], Field(max_length=_MOST_NAMES)]


class PicturePart(FilePart):
    """A text shows it by `![[<key>.jpg]]`."""

    key: PictureKey
    jpeg: Picture
    # Importing cuts it afresh, before any lock is taken.
    face: SkipJsonSchema[bytes] = b""


def with_each_key_once(pictures: list[PicturePart]) -> list[PicturePart]:
    if len({each.key for each in pictures}) < len(pictures):
        raise ValueError("has two with the same key")
    if not all(each.jpeg for each in pictures):
        raise ValueError("has one whose “jpeg” is blank")
    return pictures


Pictures = Annotated[
    LongList[PicturePart], Field(max_length=MOST_PICTURES), AfterValidator(with_each_key_once)
]


class StoryPart(FilePart):
    """Its `picture` is the key of one of the `pictures`."""

    summary: Line = ""
    aliases: Names = []
    text: Prose = ""
    tags: Names = []
    aspects: Prose = ""
    picture: PictureKey | None = None
