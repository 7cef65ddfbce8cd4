"""The campaigns in which a token's user has a seat."""

from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from campaigns.core.models import Seat
from campaigns.core.views.lobby import seats_of
from swing.accounts.guests import viewer

router = Router()


class Campaign(BaseModel):
    """A campaign in which you have a seat."""

    id: UUID
    name: str
    role: Literal["control", "player"] = Field(
        description="Control is a `player` while viewing as one."
    )


class CampaignList(BaseModel):
    campaigns: list[Campaign]


def _campaign(seat: Seat) -> Campaign:
    is_control = seat.is_control and not seat.viewing_as_player
    role: Literal["control", "player"] = "control" if is_control else "player"
    return Campaign(id=seat.campaign_id, name=seat.campaign.name, role=role)


@router.get("/campaigns", response=CampaignList, summary="List your campaigns")
def list_campaigns(request: HttpRequest) -> CampaignList:
    """The one that you joined last comes first."""
    seats = seats_of(viewer(request)).filter(campaign__deleted_at=None)
    return CampaignList(campaigns=[_campaign(seat) for seat in seats])
