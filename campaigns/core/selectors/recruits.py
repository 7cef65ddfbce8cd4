"""The ready agents that a newcomer can take: Control's own on offer, and those that ERIC deals."""

from dataclasses import dataclass
from uuid import UUID, uuid5

from django.db.models import QuerySet

from campaigns.core.models import Campaign, Posting
from characters.models import Character
from characters.selectors.standing import public_view_of
from swing.rules.agents.agent import Agent
from swing.rules.creation.recruits import deal_recruits

DEALT = 3


@dataclass(frozen=True)
class Candidate:
    """A dealt one has no row until it is taken, and then has this id, and so keeps its face."""

    id: UUID
    agent: Agent
    why: str
    is_dealt: bool
    kind = "agent"


def _active(campaign: Campaign) -> QuerySet[Posting]:
    postings = campaign.postings.filter(retired=False, character__deleted_at=None)
    return postings.select_related("character").order_by("posted_at", "id")


def on_offer(campaign: Campaign) -> QuerySet[Posting]:
    """An offer lapses if its maker is no longer Control."""
    controls = campaign.seats.filter(is_control=True).values("user")
    return _active(campaign).filter(on_offer=True, character__owner__in=controls)


def as_dealt(campaign: Campaign, agent: Agent, why: str = "") -> Candidate:
    return Candidate(uuid5(campaign.id, agent.model_dump_json()), agent, why, is_dealt=True)


def candidates_for(campaign: Campaign, seed: str) -> list[Candidate]:
    """Only what a teammate could see goes into them, for a stranger may be reading."""

    def seen(posting: Posting) -> Agent:
        return public_view_of(posting.character.agent, unmasked=False)

    offered = [
        Candidate(each.character_id, seen(each), "Control’s choice", is_dealt=False)
        for each in on_offer(campaign)
    ]
    recruits = deal_recruits([*map(seen, _active(campaign))], campaign.rules, seed, DEALT)
    dealt = [as_dealt(campaign, each.agent, each.why) for each in recruits]
    gone = set(
        Character.with_deleted.filter(id__in=[n.id for n in dealt]).values_list("id", flat=True)
    )
    return offered + [each for each in dealt if each.id not in gone]
