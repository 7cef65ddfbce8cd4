"""The pictures in a file, which are its only bytes."""

from typing import Any

from swing.formats.file_shape import PicturePart
from swing.formats.mission_shape import HandoutPart
from swing.formats.reading import MEGABYTE, FilePart, Unreadable
from swing.journal.picture_allowance import ALLOWANCE
from swing.pictures.uploads import as_stored, face_of, likeness_of
from swing.rules.basics.problems import Refusal


def with_sound_pictures(file: FilePart) -> Any:
    """Each is as it would be stored, and together they are no more than a campaign holds."""
    total = 0

    def sound(value: Any, place: tuple[str, ...], is_map: bool = False) -> Any:
        nonlocal total
        if isinstance(value, list):
            return [sound(each, (*place, str(n))) for n, each in enumerate(value, start=1)]
        if isinstance(value, PicturePart):
            # Any of these may be a place's map, and any handout may have been one.
            jpeg = sound(value.jpeg, (*place, "jpeg"), is_map=True)
            return value.model_copy(update={"jpeg": jpeg, "face": face_of(jpeg)})
        if isinstance(value, FilePart):
            is_map = isinstance(value, HandoutPart)
            inner = {n: sound(each, (*place, n), is_map) for n, each in _holders(value).items()}
            return value.model_copy(update=inner) if inner else value
        if not isinstance(value, bytes):
            return value
        picture = _sound_picture(value, place, is_map)
        if (total := total + len(picture)) > ALLOWANCE:
            limit = f"{ALLOWANCE // MEGABYTE} MB"
            raise Unreadable(f"The file’s pictures are larger than the limit of {limit}.")
        return picture

    return sound(file, ())


def _holders(part: FilePart) -> dict[str, Any]:
    values = {name: getattr(part, name) for name in type(part).model_fields}
    return {n: v for n, v in values.items() if v and isinstance(v, bytes | list | FilePart)}


def _sound_picture(written: bytes, place: tuple[str, ...], is_map: bool) -> bytes:
    try:
        stored = as_stored(written, is_map=is_map)
        # Most come back as they were, and need not be held twice.
        jpeg = written if stored == written else stored
        return likeness_of(jpeg) if place[-1] == "portrait" else jpeg
    except Refusal as fault:
        raise Unreadable(f"“{'.'.join(place)}” {fault}") from None
