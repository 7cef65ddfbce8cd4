"""Who and what a prepared scene's words name. It is all for Control."""

from collections.abc import Collection, Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from campaigns.core.viewer import Viewer
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import disguised_in
from campaigns.organisations.models import Opponent
from campaigns.organisations.selectors.opposition import opponents_present
from swing.prose.directory import Subject
from swing.prose.links import without_links
from swing.prose.lists import listed


class Role(NamedTuple):
    """One of a scene's cast. One who `waits` is not brought on when the scene is staged."""

    subject: Subject
    waits: bool


def _named(viewer: Viewer, words: str, kinds: Collection[str]) -> list[Subject]:
    viewer.require_control()
    directory = directory_of(viewer)
    found = directory.called(words)[:1] or directory.named_in(words)
    return [each for each in found if each.kind in kinds]


def _would_unmask(viewer: Viewer, words: str, subject: Subject) -> bool:
    file = disguised_in(viewer, words, subject)
    return bool(file and file.known_to)


def place_named(viewer: Viewer, place: str) -> Subject | None:
    """One that is written as hidden is not announced."""
    written = (each.words for each in listed(place) if not each.is_hidden)
    named = ((words, each) for words in written for each in _named(viewer, words, ["place"]))
    return next((each for words, each in named if not _would_unmask(viewer, words, each)), None)


def roles_in(viewer: Viewer, cast: str) -> list[Role]:
    return [
        Role(subject, each.is_hidden or _would_unmask(viewer, each.words, subject))
        for each in listed(cast, commas_too=True)
        for subject in _named(viewer, each.words, ["person", "hazard"])
    ]


def strangers_in(viewer: Viewer, cast: str) -> list[str]:
    """The names that are on no file."""
    written = (each.words for each in listed(cast, commas_too=True))
    return [without_links(words) for words in written if not roles_in(viewer, words)]


def figures_of(viewer: Viewer, roles: Iterable[Role]) -> dict[UUID, Opponent]:
    """By each role's subject. A person who has no figures is left out."""
    ids = [role.subject.id for role in roles]
    rows = opponents_present(viewer).filter(Q(file__in=ids) | Q(id__in=ids)).select_related("file")
    return {row.file_id or row.id: row for row in rows} if ids else {}


def opponents_named(viewer: Viewer, casts: Iterable[str]) -> list[Opponent]:
    roles = [role for cast in casts for role in roles_in(viewer, cast)]
    return list(figures_of(viewer, roles).values())
