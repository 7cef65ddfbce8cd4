"""Finding a campaign's sessions."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.core.access import Access
from campaigns.sessions.models import Session


def diary_of(access: Access) -> QuerySet[Session]:
    """Those planned, by date, and then the rest in the order played."""
    return access.campaign.sessions.order_by("number", "starts_at")


def session_of(access: Access, session_id: UUID) -> Session:
    return get_object_or_404(diary_of(access), id=session_id)


def planned_sessions(access: Access) -> QuerySet[Session]:
    return diary_of(access).filter(status=Session.Status.PLANNED)


def played_sessions(access: Access) -> QuerySet[Session]:
    return diary_of(access).filter(status=Session.Status.PLAYED)


def in_play(access: Access) -> Session | None:
    return diary_of(access).filter(status=Session.Status.PLAYING).first()


def session_before(access: Access, session: Session) -> Session | None:
    return diary_of(access).filter(number__range=(1, session.number - 1)).last()


def sessions_after(access: Access, session: Session) -> QuerySet[Session]:
    return diary_of(access).filter(number__gt=session.number)


def next_opening(access: Access, session: Session) -> int | None:
    """The journal's entry at which the first of the later sessions was begun or logged."""
    openings = sessions_after(access, session).values_list("book__opened_at__0", flat=True)
    return min(openings, default=None)
