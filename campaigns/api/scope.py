"""What a token reaches. It goes by its own scope, and never by View as player."""

from dataclasses import replace
from functools import partial
from typing import cast
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from campaigns.api.models import Token
from campaigns.core.models import Seat
from campaigns.core.selectors.seats import seats_of
from campaigns.core.selectors.standing import in_any_campaign
from campaigns.core.viewer import Viewer
from characters.models import Character
from characters.selectors.standing import Role, Standing
from characters.viewer import AgentViewer


class OutOfScope(PermissionDenied):
    """The person could do it, but their token may not. It holds the words for that."""


def token_of(request: HttpRequest) -> Token:
    return cast(Token, request.auth)  # type: ignore[attr-defined]


def seats_reached(token: Token) -> QuerySet[Seat]:
    seats = seats_of(token.user)
    return seats.filter(campaign=token.campaign_id) if token.campaign_id else seats


def agents_owned(token: Token) -> QuerySet[Character]:
    owned = Character.objects.filter(owner=token.user)
    if token.campaign_id:
        return owned.filter(posting__campaign=token.campaign_id, posting__campaign__deleted_at=None)
    return owned


def viewer_to_read(token: Token, campaign_id: UUID) -> Viewer:
    _check_reaches(token, campaign_id)
    return Viewer(token.user, campaign_id, as_player=not token.sees_secrets)


def viewer_to_play(token: Token, campaign_id: UUID) -> Viewer:
    """It has the seat's own powers. Whatever is sent back must be read afresh."""
    _check_reaches(token, campaign_id)
    return Viewer(token.user, campaign_id, as_player=False)


def agent_reached(token: Token, agent_id: UUID) -> AgentViewer:
    """With the standing of the token's user, which `as_seen_by` narrows for an answer."""
    agent = Character.objects.filter(id=agent_id)
    viewer = AgentViewer(token.user, agent, partial(in_any_campaign, as_player=False))
    if viewer.character.is_villain and not token.sees_secrets:
        raise Http404
    links = viewer.standing.campaign_links
    _check_reaches(token, links.id if links else None)
    return viewer


def as_seen_by(token: Token, standing: Standing) -> Standing:
    return standing if token.sees_secrets else replace(standing, role=Role.TEAMMATE)


def _check_reaches(token: Token, campaign_id: UUID | None) -> None:
    if token.campaign_id not in (None, campaign_id):
        raise Http404
