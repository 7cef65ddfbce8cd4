"""The campaigns in which a token's user has a seat."""

from datetime import date
from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from campaigns.api.models import Token
from campaigns.api.scope import seats_reached, token_of
from campaigns.core.models import Seat

router = Router()


class Campaign(BaseModel):
    """A campaign in which you have a seat."""

    id: UUID
    name: str
    role: Literal["control", "player"] = Field(
        description="Control is a `player` to a token that sees no secrets."
    )
    story_date: date | None = Field(description="Today in the story, if it has a date.")


class CampaignList(BaseModel):
    campaigns: list[Campaign]


def _campaign(seat: Seat, token: Token) -> Campaign:
    is_control = seat.is_control and token.sees_secrets
    role: Literal["control", "player"] = "control" if is_control else "player"
    name, today = seat.campaign.name, seat.campaign.clock.today
    return Campaign(id=seat.campaign_id, name=name, role=role, story_date=today)


@router.get("/campaigns", response=CampaignList, summary="List your campaigns")
def list_campaigns(request: HttpRequest) -> CampaignList:
    """The one that you joined last comes first."""
    token = token_of(request)
    return CampaignList(campaigns=[_campaign(seat, token) for seat in seats_reached(token)])
