"""The chance of a roll, for anyone."""

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import BaseModel, Field

from campaigns.api.v1.request_shapes import Level
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.mechanics.odds import chance_of_success, percent

router = Router()


class OddsQuery(BaseModel):
    skill: Level = Field(description="The skill’s level, with any bonuses.", examples=[2])
    difficulty: Level = Field(description="The number to match.", examples=[3])
    swing_dice: int = Field(
        0,
        ge=0,
        le=LONGEST_TRACK,
        description="How many are in hand. A roll can use only one, so more add nothing.",
        examples=[1],
    )


class Odds(BaseModel):
    """The chance of a roll, before its dice are thrown."""

    skill: int
    difficulty: int
    swing_dice: int
    chance: float = Field(ge=0, le=1)
    fraction: str = Field(description="The same exactly, such as `5/12`, `0` or `1`.")
    percent: str = Field(description="As the pages show it, such as `42%` or `<1%`.")


@router.get("/odds", response=Odds, auth=None, summary="Work out the odds")
def get_odds(request: HttpRequest, query: Query[OddsQuery]) -> Odds:
    """The exact chance of matching a difficulty, which is a success."""
    chance = chance_of_success(query.skill, query.difficulty, swing_die=query.swing_dice > 0)
    return Odds(**dict(query), chance=float(chance), fraction=str(chance), percent=percent(chance))
