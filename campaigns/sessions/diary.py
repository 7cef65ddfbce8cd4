"""Finding a campaign's sessions, and the plot stress that belongs to each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import Http404

from campaigns.core.access import Access, remembered
from campaigns.missions.models import Act
from campaigns.sessions.models import Session


@remembered
def _rows(access: Access) -> list[Session]:
    rows = list(access.campaign.sessions.filter(deleted_at=None))
    access.hold(rows)
    return rows


def add_to_diary(access: Access, session: Session) -> None:
    _rows(access).append(session)
    access.hold([session])


def sessions_of(access: Access, *statuses: str) -> list[Session]:
    """In the order played, and then in the order planned."""
    wanted = (
        row
        for row in _rows(access)
        if not row.deleted_at and (not statuses or row.status in statuses)
    )
    return sorted(wanted, key=lambda row: (not row.number, row.number, row.starts_at))


def session_of(access: Access, session_id: UUID) -> Session:
    for session in _rows(access):
        if session.id == session_id and not session.deleted_at:
            return session
    raise Http404


def in_play(access: Access) -> Session | None:
    return next(iter(sessions_of(access, Session.Status.PLAYING)), None)


@dataclass(frozen=True)
class Earned:
    mark: str
    mission: UUID
    stress: int
    shown: bool


@remembered
def all_earned(access: Access) -> list[Earned]:
    """Every mark in the campaign, without loading the missions. Surplus counts for nothing."""
    acts = Act.objects.filter(
        mission__campaign=access.campaign, mission__deleted_at=None, deleted_at=None
    )
    return list(_earned(acts.exclude(marks=[]).values_list("mission", "stress", "shown", "marks")))


def _earned(acts: Iterable[tuple[UUID, int, bool, Any]]) -> Iterator[Earned]:
    for mission, room, shown, marks in acts:
        for mark in marks:
            stress = min(mark["stress"], room)
            room -= stress
            yield Earned(mark["id"], mission, stress, shown)


def unclaimed(access: Access) -> list[Earned]:
    """A session claims, as it ends, all that has been marked since the one before."""
    claimed = {mark for session in sessions_of(access) for mark in session.book.get("marks", ())}
    return [each for each in all_earned(access) if each.mark not in claimed]


def earned_in(access: Access, session: Session) -> list[Earned]:
    own = set(session.book.get("marks", ()))
    claimed = [each for each in all_earned(access) if each.mark in own]
    return claimed if session.status == Session.Status.PLAYED else claimed + unclaimed(access)
