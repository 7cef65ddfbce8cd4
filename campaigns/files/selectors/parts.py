"""Files and pictures as they are written in an export."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet

from campaigns.files.models import File, Picture, Writing
from campaigns.files.selectors.pictures import pictures_called
from swing.formats.common_shape import filled
from swing.formats.writing import write_picture

_Row = TypeVar("_Row", bound=Writing)

_ROWS_AT_A_TIME = 500


def in_order(rows: QuerySet[_Row], column: str = "created_at") -> Iterator[_Row]:
    """Only a few are held at a time, so read them in a `snapshot`."""
    ordered = rows.defer("words", "open_words").order_by(column, "id")
    for page in Paginator(ordered, _ROWS_AT_A_TIME):
        yield from page


def story_part(file: File) -> dict[str, Any]:
    """What goes with a person to another campaign, whose players have unmasked no alias."""
    aliases = [*file.aliases.splitlines(), *file.secret_aliases.splitlines()]
    texts = {name: getattr(file, name) for name in ("summary", "text", "aspects", "picture")}
    return filled(texts | {"aliases": sorted(aliases), "tags": file.tag_list})


def picture_part(picture: Picture) -> dict[str, Any]:
    return {"key": picture.key, "jpeg": write_picture(bytes(picture.jpeg))}


def pictures_part(log_id: UUID, keys: Collection[str]) -> dict[str, Any]:
    """They are read only as they are written."""
    return {"pictures": map(picture_part, pictures_called(log_id, keys))} if keys else {}
