"""Finding a campaign's sessions."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Session


def diary_of(viewer: Viewer) -> QuerySet[Session]:
    """Those planned, by date, and then the rest in the order played."""
    return viewer.campaign.sessions.order_by("number", "starts_at")


def session_of(viewer: Viewer, session_id: UUID) -> Session:
    return get_object_or_404(diary_of(viewer), id=session_id)


def planned_sessions(viewer: Viewer) -> QuerySet[Session]:
    return diary_of(viewer).filter(status=Session.Status.PLANNED)


def played_sessions(viewer: Viewer) -> QuerySet[Session]:
    return diary_of(viewer).filter(status=Session.Status.PLAYED)


def in_play(viewer: Viewer) -> Session | None:
    return diary_of(viewer).filter(status=Session.Status.PLAYING).first()


def session_before(viewer: Viewer, session: Session) -> Session | None:
    return diary_of(viewer).filter(number__range=(1, session.number - 1)).last()


def sessions_after(viewer: Viewer, session: Session) -> QuerySet[Session]:
    return diary_of(viewer).filter(number__gt=session.number)


def next_opening(viewer: Viewer, session: Session) -> int | None:
    """The journal's entry at which the first of the later sessions was begun or logged."""
    openings = sessions_after(viewer, session).values_list("book__opened_at__0", flat=True)
    return min(openings, default=None)
