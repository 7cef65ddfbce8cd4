"""Files, threads and pictures, as one viewer may print them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import File, Thread
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import as_read
from campaigns.files.selectors.pictures import keys_seen_by, pictures_of
from campaigns.files.selectors.remarks import days_left
from swing.pictures.silhouettes import silhouette
from swing.printing.pictures import Album
from swing.prose.links import Link, for_anyone, picture_mark, pictures_in, with_links_as
from swing.rules.mechanics.clock import due_in_words
from swing.rules.sessions.story import StoryFile, StoryThread

# The server holds all of a document's pictures at once.
MOST_PICTURE_BYTES = 20_000_000
MOST_FACES = 1000


def as_the_team(viewer: Viewer) -> Viewer:
    """It knows what every player knows, and nothing that only some do."""
    return Viewer(viewer.user, viewer.campaign_id, as_player=True)


def album_of(viewer: Viewer) -> Album:
    return partial(_pictures, viewer)


def _pictures(viewer: Viewer, keys: Sequence[str]) -> dict[str, bytes]:
    """The first, for as many as there is room."""
    held = pictures_of(viewer.log_id)
    sizes = dict(held.filter(key__in=keys_seen_by(viewer, keys)).values_list("key", "size"))
    seen = [key for key in keys if key in sizes]
    totals = zip(seen, accumulate(sizes[key] for key in seen), strict=True)
    fitting = [key for key, total in totals if total <= MOST_PICTURE_BYTES]
    return {k: bytes(jpeg) for k, jpeg in held.filter(key__in=fitting).values_list("key", "jpeg")}


def without_unseen_pictures(viewer: Viewer, text: str) -> str:
    """For a text in which a player could have written a key, on paper that Control prints."""
    seen = keys_seen_by(viewer, pictures_in(text))

    def shown(link: Link) -> str:
        if not link.picture:
            return link.label
        return picture_mark(link.picture, link.caption) if link.picture in seen else link.caption

    return with_links_as(text, shown)


def faces_by_key(viewer: Viewer, files: Iterable[File]) -> dict[str, bytes]:
    """For files that the viewer is known to see. It costs no query if none has a picture."""
    keys = [file.picture for file in files if file.picture][:MOST_FACES]
    found = pictures_of(viewer.log_id).filter(key__in=keys).values_list("key", "face")
    return {key: bytes(face) for key, face in found}


def files_named_in(viewer: Viewer, texts: Iterable[str]) -> list[UUID]:
    """In order, and once each."""
    named = (subject for text in texts for subject in directory_of(viewer).named_in(text))
    return list(dict.fromkeys(each.id for each in named if each.kind in File.Kind.values))


def on_paper(viewer: Viewer, files: Sequence[File]) -> list[StoryFile]:
    """For files that the viewer is known to see."""
    faces, known = faces_by_key(viewer, files), directory_of(viewer).by_id
    return [
        StoryFile(
            name=file.name,
            kind=file.kind,
            aliases=file.aliases.splitlines(),
            secret_aliases=file.secret_aliases.splitlines() if viewer.is_control else [],
            place=known[file.place_id].name if file.place_id in known else "",
            summary=as_read(viewer, file, file.summary),
            aspects=as_read(viewer, file, file.aspects),
            text=as_read(viewer, file, file.text),
            photo=faces.get(file.picture, b""),
            silhouette=silhouette(file.id, file.kind),
            is_known=file.is_known_to_the_team,
        )
        for file in files
    ]


def thread_on_paper(viewer: Viewer, thread: Thread) -> StoryThread:
    signature = thread.signature  # type: ignore[attr-defined]
    return StoryThread(
        kind=thread.kind,
        by=", ".join(filter(None, (signature, due_in_words(days_left(viewer, thread))))),
        line=for_anyone(thread.line),
        is_settled=thread.settled_at is not None,
        outcome=for_anyone(thread.outcome),
    )
