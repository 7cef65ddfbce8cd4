"""Every name that a viewer knows, and where each leads."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import all_records
from swing.prose.directory import Directory, Subject, key_of
from swing.prose.page import Addresses, Page

MOST_NAMES_LIKE = 30


def _lines(text: str) -> Sequence[str]:
    return text.strip().splitlines() or ()


def _read_directory(viewer: Viewer) -> Directory:
    first, *others = (rows for records in all_records() for rows in records.names(viewer))
    subjects = [
        Subject(id_, kind, name, _lines(aliases), _lines(masks), within)
        for id_, kind, name, aliases, masks, within in first.union(*others, all=True)
    ]
    # The same on every page, whatever order the database gave.
    subjects.sort(key=attrgetter("id.int"))
    kinds = [kind for records in all_records() for kind in records.addresses]
    subjects.sort(key=lambda subject: kinds.index(subject.kind))
    return Directory(subjects)


def address_of(campaign_id: UUID, subject: Subject) -> str:
    [records] = (each for each in all_records() if subject.kind in each.addresses)
    return records.addresses[subject.kind](campaign_id, subject)


def prose_for(viewer: Viewer) -> Page:
    """Settings name this, for `Viewer.prose`."""
    addresses = Addresses(
        of_subject=partial(address_of, viewer.campaign_id),
        of_picture=partial(viewer.url, "picture"),
        to_make_a_file=lambda name: f"{viewer.url('new_file')}?{urlencode({'name': name})}",
    )
    return Page(partial(_read_directory, viewer), addresses)


def directory_of(viewer: Viewer) -> Directory:
    return viewer.prose.directory


def subject_of(viewer: Viewer, subject_id: UUID) -> Subject:
    if subject := directory_of(viewer).by_id.get(subject_id):
        return subject
    raise Http404


def names_like(viewer: Viewer, typed: str) -> list[tuple[str, Subject]]:
    """Each name or alias with words that start as these do. Those that begin so come first."""
    directory, wanted = directory_of(viewer), key_of(typed)
    starts = [f" {word}" for word in wanted.split()]
    keys = [key for key in directory.by_key if all(start in f" {key}" for start in starts)]

    def is_a_sessions(key: str) -> bool:
        return directory.by_key[key][0].kind == "session"

    if wanted:
        keys.sort(key=lambda key: (is_a_sessions(key), not key.startswith(wanted), len(key), key))
    return [
        (next(name for name in subject.names if key_of(name) == key), subject)
        for key in keys[:MOST_NAMES_LIKE]
        for subject in directory.by_key[key]
    ]
