"""Which notes and threads a viewer may read."""

from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce, NullIf
from django.shortcuts import get_object_or_404

from campaigns.core.viewer import Viewer
from campaigns.files.models import Note, Remark, Thread
from campaigns.files.selectors.directory import subject_of
from campaigns.files.selectors.files import is_privy, written_by

_Remark = TypeVar("_Remark", bound=Remark)

_SIGNATURE = Case(
    When(by_player=False, then=Value("Control")),
    default=Coalesce(
        # An agent who has left may have been renamed since, for another table.
        Case(When(agent__log=F("log"), then="agent__name")),
        NullIf("writer__name", Value("")),
        Value("A player"),
    ),
)


def _readable(viewer: Viewer, model: type[_Remark], *, signed: bool = True) -> QuerySet[_Remark]:
    """If `signed`, each has its `signature`."""
    remarks: QuerySet[_Remark] = model.objects.filter(log=viewer.log_id)
    remarks = remarks.annotate(signature=_SIGNATURE) if signed else remarks
    return (
        remarks if viewer.is_control else remarks.filter(Q(is_private=False) | written_by(viewer))
    )


def notes_if_subject_known(viewer: Viewer) -> QuerySet[Note]:
    """The caller must leave out those on what the viewer does not know of."""
    return _readable(viewer, Note)


def notes_on(viewer: Viewer, subject_id: UUID) -> list[Note]:
    """For something that the viewer is known to see. The oldest comes first."""
    return list(notes_if_subject_known(viewer).filter(about=subject_id).order_by("created_at"))


def threads_for(viewer: Viewer, *, signed: bool = True) -> QuerySet[Thread]:
    return _readable(viewer, Thread, signed=signed).order_by("-created_at")


def open_threads(viewer: Viewer, *, signed: bool = True) -> QuerySet[Thread]:
    """Those that fall due come first, the soonest of all."""
    soonest = F("due_on").asc(nulls_last=True)
    return (
        threads_for(viewer, signed=signed).filter(settled_at=None).order_by(soonest, "-created_at")
    )


def days_left(viewer: Viewer, thread: Thread) -> int | None:
    """None if it is settled, or has no deadline."""
    if thread.settled_at or thread.due_on is None:
        return None
    return thread.due_on - viewer.campaign.day


def note_of(viewer: Viewer, note_id: UUID) -> Note:
    note = get_object_or_404(notes_if_subject_known(viewer), id=note_id)
    subject_of(viewer, note.about)
    return note


def thread_of(viewer: Viewer, thread_id: UUID) -> Thread:
    return get_object_or_404(threads_for(viewer), id=thread_id)


def is_own(viewer: Viewer, remark: Remark) -> bool:
    return is_privy(viewer, remark) and remark.by_player != viewer.is_control


def own_remark(viewer: Viewer, remark: _Remark) -> _Remark:
    """Control may delete a player's words, but not put others in their mouth."""
    if not is_own(viewer, remark):
        raise PermissionDenied
    return remark
