"""Which files a viewer knows, and how much of each."""

from collections.abc import Iterable
from typing import Protocol
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.expressions import Combinable
from django.shortcuts import get_object_or_404

from campaigns.core.viewer import Viewer
from campaigns.files.models import TEAM, File, Writing
from swing.prose.directory import Subject, key_of
from swing.prose.page import Privy
from swing.prose.secrets import without_secrets
from swing.rules.basics.problems import Refusal


class Written(Protocol):
    """A file, a note or a thread, or some of its columns."""

    @property
    def writer_id(self) -> UUID | None: ...


def written_by(viewer: Viewer) -> Q:
    return Q(writer=viewer.player_id) if viewer.player_id else Q(pk__in=[])


def is_privy(viewer: Viewer, writing: Written) -> bool:
    """A secret is its writer's and Control's."""
    return viewer.is_control or (
        writing.writer_id is not None and writing.writer_id == viewer.player_id
    )


def secrets_label(viewer: Viewer, writing: Writing) -> str:
    """Blank for whoever may not see its secrets."""
    if not is_privy(viewer, writing):
        return ""
    if not writing.is_a_players:
        return Privy().label
    return "For its writer and Control" if viewer.is_control else "For you and Control"


def as_read(viewer: Viewer, writing: Written, text: str) -> str:
    return text if is_privy(viewer, writing) else without_secrets(text)


def index_for(viewer: Viewer) -> Combinable:
    if viewer.is_control:
        return F("words")
    return Case(When(written_by(viewer), then="words"), default="open_words")


def files_for(viewer: Viewer) -> QuerySet[File]:
    files = File.objects.filter(log=viewer.log_id)
    if viewer.is_control:
        return files
    told = [TEAM, *map(str, viewer.own_agent_ids)]
    return files.filter(Q(known_to__has_any_keys=told) | written_by(viewer))


def file_of(viewer: Viewer, file_id: UUID) -> File:
    return get_object_or_404(files_for(viewer), id=file_id)


def file_to_change(viewer: Viewer, file_id: UUID) -> File:
    file = file_of(viewer, file_id)
    if not is_privy(viewer, file):
        raise PermissionDenied
    return file


def knows_all_of(file: File, other: File) -> bool:
    """Whether every player who knows the other file knows this one."""
    return file.is_known_to_the_team or other.known_to.keys() <= file.known_to.keys()


def kept_and_absorbed(this: File, other: File) -> tuple[File, File]:
    """A merger keeps this file's name, unless the other is more widely known."""
    is_wider = knows_all_of(other, this) and not knows_all_of(this, other)
    return (other, this) if is_wider else (this, other)


def disguised_in(viewer: Viewer, words: str, subject: Subject) -> File | None:
    """Its file, if these words call it by a secret alias. Using it would tell its true name."""

    def is_among(names: Iterable[str]) -> bool:
        return any(f" {key_of(name)} " in f" {key_of(words)} " for name in names)

    if key_of(words) == key_of(subject.name) or not is_among(subject.aliases):
        return None
    file = files_for(viewer).filter(id=subject.id).first()
    return file if file and is_among(file.secret_aliases.splitlines()) else None


def check_is_no_disguise(viewer: Viewer, name: str, subject: Subject) -> None:
    if file := disguised_in(viewer, name, subject):
        raise Refusal(f"“{name}” is a secret name of {file}. If they may know, use that name.")
