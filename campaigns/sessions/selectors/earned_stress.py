"""The plot stress that belongs to each session."""

from dataclasses import dataclass
from datetime import timedelta
from functools import reduce
from operator import or_

from django.db.models import Q
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Act
from campaigns.missions.selectors.plots import Plot, plots_where
from campaigns.sessions.models import Register, Session
from campaigns.sessions.selectors.diary import played_sessions
from swing.rules.plots.plot import Status, circles_filled
from swing.rules.sessions.session_tally import NightsMarks

_JUST_ENDED = timedelta(days=1)


@dataclass(frozen=True)
class Earned:
    mark: str
    mission: str
    stress: int
    shown: bool


def earned_where(viewer: Viewer, condition: Q) -> list[Earned]:
    """The marks on these acts, without loading their missions."""
    acts = Act.objects.filter(log=viewer.log_id, mission__deleted_at=None)
    tracks = acts.filter(condition).values_list("mission", "stress", "shown", "marks")
    earned = []
    for mission, track, shown, marks in tracks:
        filled = circles_filled(track, (mark["stress"] for mark in marks))
        for mark, stress in zip(marks, filled, strict=True):
            earned.append(Earned(mark["id"], str(mission), stress, shown))
    return earned


def unclaimed(viewer: Viewer) -> list[Earned]:
    """A session claims, as it ends, all that has been marked since the one before."""
    last = played_sessions(viewer).last()
    since = last.register.closed_on if last else None
    marked = earned_where(viewer, Q(updated_at__gt=since) if since else Q())
    if not marked:
        return []
    missions = (Q(book__missions__icontains=id_) for id_ in {each.mission for each in marked})
    claimants = viewer.campaign.sessions.filter(reduce(or_, missions))
    claimed = {mark for marks in claimants.values_list("book__marks", flat=True) for mark in marks}
    return [each for each in marked if each.mark not in claimed]


@dataclass(frozen=True)
class Claim(NightsMarks):
    """A session's marks, with the ids of the missions that they are on."""

    missions: set[str]


def claim_of(viewer: Viewer, session: Session | None) -> Claim:
    """One not yet over has the unclaimed too. With no session, those are all that it has."""
    register = session.register if session else Register()
    is_over = session is not None and session.status == Session.Status.PLAYED
    more = [] if is_over else unclaimed(viewer)
    marks = {*register.marks, *(each.mark for each in more)}
    missions = {*register.missions, *(each.mission for each in more)}
    if session is None:
        key = f"since{viewer.campaign.log.last_number}"
        return Claim(key, timezone.localdate(), marks, missions)
    return Claim(session.id.hex[:12], timezone.localdate(session.starts_at), marks, missions)


def missions_to_tally(viewer: Viewer, session: Session | None, claim: Claim) -> list[Plot]:
    """Those not yet over, any just ended, and any that this session had a part in."""
    ids = set(claim.missions)
    if night := session and session.register.reckoning:
        ids |= night.found.running
    not_over = Q(mission__status__in=[Status.PLANNED, Status.RUNNING])
    # Control may well close the mission first, and log the night after.
    just_ended = Q(mission__updated_at__gt=timezone.now() - _JUST_ENDED)
    return plots_where(viewer, not_over | just_ended | Q(mission__in=ids))
