"""Rolls, which are the table's own moves."""

from uuid import UUID

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.roller import Roller
from campaigns.api.scope import token_of, viewer_to_read
from campaigns.api.v1 import roll_shapes as shapes
from campaigns.api.v1.request_shapes import Body, Level, RetryKey
from campaigns.sessions.table.staging import stage_of
from characters.dice.cards import Side, amounts_seen, may_see, roll_card
from swing.formats.common_shape import Name
from swing.rules.basics.problems import Refusal
from swing.rules.table.state.events import Attempt, Roll
from swing.rules.table.state.stage import Stage, leader_of

router = Router()


class NewRoll(Body):
    skill: Name = Field(description="Its name, in any case or known spelling.", examples=["Guns"])
    difficulty: Level | None = Field(None, description="The number to match.", examples=[2])
    accept: bool = Field(False, description="Settles it at once, with no chance to spend FATE.")
    secret: bool = Field(False, description="Hides it from the players. For Control alone.")
    key: RetryKey = ""


def _side(stage: Stage, attempt: Attempt, seen: Side) -> shapes.Side:
    amounts, dice = amounts_seen(stage.participant, attempt), attempt.dice
    return shapes.Side(
        agent_id=attempt.id if attempt.is_team and attempt.id == leader_of(attempt.id) else None,
        name=seen.name,
        skill=seen.skill,
        dice=shapes.Dice(white=dice.white, red=dice.red, blue=attempt.blue) if dice else None,
        terms=[shapes.Term(source=source, amount=amount) for source, amount in amounts.items()],
        effort=attempt.effort if attempt.is_thrown else None,
        earned_swing_die=seen.earned_swing_die,
    )


def _status(roll: Roll) -> shapes.RollStatus:
    if roll.is_withdrawn:
        return "withdrawn"
    return "open" if roll.is_open else "settled"


def _roll(stage: Stage, roll: Roll) -> shapes.Roll:
    card = roll_card(stage, roll)
    return shapes.Roll(
        id=roll.id,
        title=card.title,
        status=_status(roll),
        secret=roll.is_secret,
        difficulty=roll.difficulty,
        sides=[_side(stage, *pair) for pair in zip(roll.attempts, card.sides, strict=True)],
        shifts=roll.shifts if roll.is_thrown and not roll.is_withdrawn else None,
        outcome=card.outcome,
    )


def _rolls_on(stage: Stage) -> list[Roll]:
    """The latest first."""
    rolls = (each for each in reversed(stage.top.events) if isinstance(each, Roll))
    return [roll for roll in rolls if may_see(stage.participant, roll)]


def _roll_by_id(stage: Stage, roll_id: str) -> Roll:
    for roll in _rolls_on(stage):
        if roll.id == roll_id:
            return roll
    raise Http404("That roll is not on the table.")


@router.post("/agents/{uuid:agent_id}/rolls", response=shapes.Roll, summary="Roll a skill")
def make_roll(request: HttpRequest, agent_id: UUID, asked: NewRoll) -> shapes.Roll:
    """For the agent’s player or Control. In a campaign it shows on the live table, where it stays
    open until it is accepted."""
    roller = Roller(token_of(request), agent_id)
    key = roller.roll(
        asked.skill,
        asked.difficulty,
        secret=asked.secret,
        accepted=asked.accept,
        retry_key=asked.key,
    )
    stage = roller.stage
    for roll in _rolls_on(stage):
        if roll.id.startswith(key):
            return _roll(stage, roll)
    raise Refusal("That roll was made already, and has since left the table.")


@router.post(
    "/agents/{uuid:agent_id}/rolls/{roll_id}/accept", response=shapes.Roll, summary="Accept a roll"
)
def accept_roll(request: HttpRequest, agent_id: UUID, roll_id: str) -> shapes.Roll:
    """It is settled once each side has accepted. Accepting it again changes nothing."""
    roller = Roller(token_of(request), agent_id)
    with roller.holding_the_table():
        roll = _roll_by_id(roller.stage, roll_id)
        if _status(roll) != "settled":
            roller.accept(roll)
    stage = roller.stage
    return _roll(stage, _roll_by_id(stage, roll_id))


@router.get(
    "/campaigns/{uuid:campaign_id}/rolls", response=shapes.RollList, summary="Watch the table"
)
def list_rolls(request: HttpRequest, campaign_id: UUID) -> shapes.RollList:
    """The open rolls and the last few that were settled, the latest first."""
    stage = stage_of(viewer_to_read(token_of(request), campaign_id))
    return shapes.RollList(rolls=[_roll(stage, roll) for roll in _rolls_on(stage)])
