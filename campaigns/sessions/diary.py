"""Finding a campaign's sessions."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.core.access import Access
from campaigns.sessions.models import Session

_NO_SESSION = UUID(int=0)


def _recent(campaign_id: UUID, also: UUID) -> QuerySet[Session]:
    sessions = Session.objects.filter(campaign=campaign_id)
    played = sessions.filter(status=Session.Status.PLAYED, deleted_at=None)
    latest = played.order_by("-number").values("id")[:2]
    ahead = Q(status__in=[Session.Status.PLANNED, Session.Status.PLAYING], deleted_at=None)
    return sessions.filter(ahead | Q(id__in=latest) | Q(id=also))


def _rows(access: Access, also: UUID = _NO_SESSION) -> list[Session]:
    """Those planned or in play, and the last two played. The first call can ask for one more."""
    if _rows not in access.memory:
        access.memory[_rows] = _recent(access.campaign_id, also)
        access.hold(access.memory[_rows])
    rows: list[Session] = access.memory[_rows]
    return rows


def _ids_of(campaign_id: UUID, session_id: UUID) -> QuerySet[Session, UUID]:
    sessions = Session.objects.filter(campaign=campaign_id, id=session_id)
    return sessions.values_list("id", flat=True)


def was_ever_made(access: Access, session_id: UUID) -> bool:
    if _rows in access.memory:
        return bool(_ids_of(access.campaign_id, session_id))
    return any(row.id == session_id for row in _rows(access, also=session_id))


def add_to_diary(access: Access, session: Session) -> None:
    _rows(access).append(session)
    access.hold([session])


def sessions_of(access: Access, *statuses: str) -> list[Session]:
    """The recent ones in the order played, and then those planned."""
    wanted = (
        row
        for row in _rows(access)
        if not row.deleted_at and (not statuses or row.status in statuses)
    )
    return sorted(wanted, key=lambda row: (not row.number, row.number, row.starts_at))


def whole_diary(access: Access) -> list[Session]:
    """Every session, in the same order."""
    rows = _rows(access)
    older = access.campaign.sessions.filter(deleted_at=None).exclude(id__in=[n.id for n in rows])
    for session in older:
        add_to_diary(access, session)
    return sessions_of(access)


def _find(access: Access, column: str, value: object) -> Session | None:
    recent = (row for row in _rows(access) if getattr(row, column) == value and not row.deleted_at)
    if session := next(recent, None):
        return session
    if session := access.campaign.sessions.filter(deleted_at=None, **{column: value}).first():
        add_to_diary(access, session)
    return session


def session_of(access: Access, session_id: UUID) -> Session:
    if session := _find(access, "id", session_id):
        return session
    raise Http404


def sessions_from(access: Access, first: Session) -> list[Session]:
    """This one, which has begun, and those after it."""
    if not is_latest(access, first):
        later = access.campaign.sessions.filter(deleted_at=None, number__gt=first.number)
        for session in later.exclude(id__in=[row.id for row in _rows(access)]):
            add_to_diary(access, session)
    return [each for each in sessions_of(access) if each.number >= first.number]


def session_before(access: Access, session: Session) -> Session | None:
    return _find(access, "number", session.number - 1) if session.number > 1 else None


def is_latest(access: Access, session: Session) -> bool:
    return all(each.number <= session.number for each in sessions_of(access))


def next_opening(access: Access, session: Session) -> int | None:
    """The journal's entry at which the first of the later sessions was begun or logged."""
    if is_latest(access, session):
        return None
    later = access.campaign.sessions.filter(deleted_at=None, number__gt=session.number)
    openings: list[int] = list(later.values_list("book__opened_at__0", flat=True))
    return min(openings)


def in_play(access: Access) -> Session | None:
    return next(iter(sessions_of(access, Session.Status.PLAYING)), None)


def last_played(access: Access) -> Session | None:
    return next(reversed(sessions_of(access, Session.Status.PLAYED)), None)
