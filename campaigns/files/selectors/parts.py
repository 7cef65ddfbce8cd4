"""Files and pictures as they are written in an export."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from campaigns.files.models import File, Picture
from campaigns.files.selectors.pictures import pictures_called
from swing.formats.common_shape import filled
from swing.formats.writing import write_picture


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
