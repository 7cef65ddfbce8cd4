"""Who can come. Everyone with a seat may know."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.selectors.team import Member, serving
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import THE_SAME_NIGHT, Answer, Session
from campaigns.sessions.selectors.diary import soonest_of, unfinished_sessions


def answers_around(viewer: Viewer, starts_at: datetime) -> QuerySet[Answer]:
    night = (starts_at - THE_SAME_NIGHT, starts_at + THE_SAME_NIGHT)
    return viewer.campaign.answers.filter(starts_at__range=night).order_by("answered_at", "id")


def answers_for(viewer: Viewer, starts_at: datetime) -> list[Answer]:
    """Each person's latest. An imported one gives way to that of its agent's player."""
    rows = answers_around(viewer, starts_at).select_related("seat__user")
    latest = {each.seat_id or each.kept_with_id: each for each in rows}.values()
    spoken_for = {id_ for each in latest if each.seat for id_ in agents_of(viewer, each)}
    waiting = {member.id for member in serving(viewer)} - spoken_for
    return [each for each in latest if each.seat or each.kept_with_id in waiting]


def agents_of(viewer: Viewer, answer: Answer) -> list[UUID]:
    """Those whom it speaks for. Control's own agents are there whenever there is a game."""
    if not answer.seat:
        return [answer.kept_with_id] if answer.kept_with_id else []
    player = None if answer.seat.is_control else answer.seat.user_id
    return [member.id for member in serving(viewer) if member.character.owner_id == player]


def absent_among(viewer: Viewer, answers: Iterable[Answer]) -> set[UUID]:
    """An agent is expected until their player says otherwise."""
    return {id_ for each in answers if not each.is_coming for id_ in agents_of(viewer, each)}


def absent_at(viewer: Viewer, starts_at: datetime) -> set[UUID]:
    return absent_among(viewer, answers_for(viewer, starts_at))


def expected_next(viewer: Viewer) -> list[Member]:
    """Whom to prepare for. In play, or if nobody can come, it is all who serve.

    Settings name this, for the plot check.
    """
    sessions = unfinished_sessions(viewer.campaign)
    coming = soonest_of(sessions)
    if not coming or any(each.status == Session.Status.PLAYING for each in sessions):
        return serving(viewer)
    absent = absent_at(viewer, coming.next_date.starts_at)
    return [member for member in serving(viewer) if member.id not in absent] or serving(viewer)
