"""Shrinking a notebook's pictures to fit the campaign, a few at a time. They wait on disk."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from zipfile import ZipFile

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks.staged import Order, StagedNotebook
from campaigns.files.selectors.pictures import pictures_of as pictures_held
from swing.formats.notebooks.archive import stem_of, unpack
from swing.formats.notebooks.reading import pictures_of
from swing.formats.notebooks.shape import Attachment, Note, Notebook
from swing.formats.reading import MEGABYTE, Unreadable
from swing.journal.picture_allowance import room_for_pictures
from swing.pictures.decoding import LARGEST_STORED
from swing.pictures.uploads import as_stored, face_of, shrink_to
from swing.rules.basics.problems import Refusal

# About 500 px across. Any smaller, and a picture is not worth having.
SMALLEST = 30_000
# For portraits and handouts, when a notebook's pictures could fill the campaign.
LEFT_FREE = 3 * MEGABYTE
SECONDS_A_STEP = 2
NO_ROOM = "The campaign’s 25 MB of pictures are full."


def keys_held(viewer: Viewer) -> set[str]:
    return set(pictures_held(viewer.log_id).values_list("key", flat=True))


def pictures_to_bring(viewer: Viewer, notebook: Notebook, notes: list[Note]) -> list[Attachment]:
    """Files' own pictures come first, so that they are the last to go without."""
    keys = [*(note.picture for note in notes), *(n for note in notes for n in pictures_of(note))]
    held = keys_held(viewer)
    new = (key for key in dict.fromkeys(keys) if key in notebook.pictures and key not in held)
    return [notebook.pictures[key] for key in new]


def size_unshrunk(pictures: Iterable[Attachment]) -> int:
    return sum(min(picture.size, LARGEST_STORED) for picture in pictures)


def room_for(viewer: Viewer, pictures: list[Attachment]) -> int:
    room = room_for_pictures(viewer.log_id)
    return max(room if size_unshrunk(pictures) <= room else room - LEFT_FREE, 0)


def still_to_shrink(staged: StagedNotebook, order: Order) -> list[Attachment]:
    done = {path.stem for path in staged.folder.iterdir() if path.suffix in (".jpeg", ".refusal")}
    return [picture for picture in order.pictures if picture.key not in done]


def shrink_some(staged: StagedNotebook, order: Order) -> None:
    """Each gets an equal share of the room that is left."""
    waiting, until = still_to_shrink(staged, order), monotonic() + SECONDS_A_STEP
    room = order.room - sum(path.stat().st_size for path in staged.folder.glob("*.jpeg"))
    with ZipFile(staged.zip) as archive:
        while waiting and monotonic() < until:
            is_ample = size_unshrunk(waiting) <= room
            share = room if is_ample else max(room // len(waiting), SMALLEST)
            picture = waiting.pop(0)
            try:
                if share > room or room < min(picture.size, SMALLEST):
                    raise Refusal(NO_ROOM)
                jpeg = _shrunk(staged, archive, picture, min(max(share, SMALLEST), LARGEST_STORED))
                if len(jpeg) > room:
                    raise Refusal(NO_ROOM)
                staged.keep(f"{picture.key}.face", face_of(jpeg))
                staged.keep(f"{picture.key}.jpeg", jpeg)
                room -= len(jpeg)
            except (Refusal, Unreadable) as refusal:
                staged.keep(f"{picture.key}.refusal", str(refusal).encode())


def shrunk(staged: StagedNotebook, order: Order) -> dict[str, Path]:
    """By key. Each one's face lies beside it."""
    paths = {picture.key: staged.folder / f"{picture.key}.jpeg" for picture in order.pictures}
    return {key: path for key, path in paths.items() if path.exists()}


def refused(staged: StagedNotebook, order: Order) -> Iterator[tuple[str, str]]:
    """Why, and the picture's path."""
    for picture in order.pictures:
        if (path := staged.folder / f"{picture.key}.refusal").exists():
            yield path.read_bytes().decode(), picture.path


def _shrunk(staged: StagedNotebook, archive: ZipFile, picture: Attachment, largest: int) -> bytes:
    with TemporaryDirectory(dir=staged.folder) as folder:
        with (source := Path(folder) / "picture").open("wb") as out:
            unpack(archive, picture.number, out)
        if stem_of(picture.path) == picture.key and picture.size <= largest:
            # One from our own vault would only lose by being encoded again.
            with suppress(Refusal):
                return as_stored(source.read_bytes())
        return shrink_to(source, largest)
