"""The plot stress that belongs to each session."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.core.access import Access, remembered
from campaigns.missions.models import Act
from campaigns.missions.plots import Plot, acts_in, plots_with
from campaigns.sessions.diary import sessions_of
from campaigns.sessions.models import Register, Session
from swing.compiled import compiled
from swing.rules.plots.plot import Status, circles_filled
from swing.rules.sessions.session_tally import NightsMarks

_JUST_ENDED = timedelta(days=1)


@dataclass(frozen=True)
class Earned:
    mark: str
    mission: str
    stress: int
    shown: bool


_Track = tuple[UUID, int, bool, Any]


def _tracks(log_id: UUID, condition: Q) -> QuerySet[Act, _Track]:
    acts = Act.objects.filter(condition, log=log_id, mission__deleted_at=None, deleted_at=None)
    return acts.values_list("mission", "stress", "shown", "marks")


@compiled
def _tracks_changed(log_id: UUID, since: datetime) -> QuerySet[Act, _Track]:
    return _tracks(log_id, Q(updated_at__gt=since))


def earned_where(access: Access, condition: Q) -> list[Earned]:
    """The marks on these acts, without loading their missions."""
    return _earned_on(_tracks(access.campaign.log_id, condition))


def _earned_on(tracks: Iterable[_Track]) -> list[Earned]:
    earned = []
    for mission, track, shown, marks in tracks:
        filled = circles_filled(track, (mark["stress"] for mark in marks))
        for mark, stress in zip(marks, filled, strict=True):
            earned.append(Earned(mark["id"], str(mission), stress, shown))
    return earned


@remembered
def unclaimed(access: Access) -> list[Earned]:
    """A session claims, as it ends, all that has been marked since the one before."""
    closings = [when for session in sessions_of(access) if (when := session.book.get("closed_on"))]
    if closings:
        since = max(map(datetime.fromisoformat, closings))
        marked = _earned_on(_tracks_changed(access.campaign.log_id, since))
    else:
        marked = earned_where(access, Q())
    if not marked:
        return []
    missions = (Q(book__missions__icontains=id_) for id_ in {each.mission for each in marked})
    claimants = access.campaign.sessions.filter(reduce(or_, missions), deleted_at=None)
    claimed = {mark for marks in claimants.values_list("book__marks", flat=True) for mark in marks}
    return [each for each in marked if each.mark not in claimed]


def marks_of(access: Access, session: Session | None) -> tuple[set[str], set[str]]:
    """The ids of a session's marks, and of their missions. One not yet over has the unclaimed."""
    register = session.register if session else Register()
    is_over = session is not None and session.status == Session.Status.PLAYED
    more = [] if is_over else unclaimed(access)
    marks = {*register.marks, *(each.mark for each in more)}
    return marks, {*register.missions, *(each.mission for each in more)}


def claim_of(access: Access, session: Session | None) -> NightsMarks:
    """With no session, it is of what has been marked since the last one."""
    marks, _ = marks_of(access, session)
    if session is None:
        return NightsMarks(f"since{access.read_at}", timezone.localdate(), marks)
    return NightsMarks(session.id.hex[:12], timezone.localdate(session.starts_at), marks)


def missions_to_tally(access: Access, session: Session | None) -> list[Plot]:
    """Those not yet over, any just ended, and any that this session had a part in."""
    _, ids = marks_of(access, session)
    if night := session and session.register.reckoning:
        ids |= night.found.running
    not_over = Q(mission__status__in=[Status.PLANNED, Status.RUNNING])
    # Control may well close the mission first, and log the night after.
    just_ended = Q(mission__updated_at__gt=timezone.now() - _JUST_ENDED)
    acts = acts_in(access.campaign_id).filter(not_over | just_ended | Q(mission__in=ids))
    return plots_with(access, acts)
