"""A player taking a ready agent."""

from uuid import UUID

from django.db import transaction

from campaigns.core.actions import posting, seating
from campaigns.core.models import Campaign
from campaigns.core.selectors.recruits import as_dealt, on_offer
from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.agents.budgets import commission
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike
from swing.rules.creation.review import review
from swing.web.viewer import changing

# A dealt agent, the id of one on offer, or a blank draft to build.
Pick = Agent | UUID

_TAKEN = "Someone has just taken that agent. Pick another."


def take_agent(viewer: Viewer, *, pick: Pick) -> Entry:
    if isinstance(pick, UUID):
        return _take_offered(viewer, pick)
    if pick.name:
        return _take_dealt(viewer, pick)
    return posting.build_agent(viewer, agent=pick.but(player=viewer.user.name))


def _take_dealt(viewer: Viewer, agent: Agent) -> Entry:
    """If the house rules have changed since the deal, it is a draft to put right."""
    with changing(viewer, players_too=True) as record:
        character = Character(id=as_dealt(viewer.campaign, agent).id, owner=viewer.user)
        has_a_namesake = any(alike(each.name, agent.name) for each in active(viewer))
        if has_a_namesake or Character.with_deleted.filter(id=character.id).exists():
            raise Refusal(_TAKEN)
        played = agent.but(player=viewer.user.name)
        is_legal = review(played, viewer.rules).legal
        character.agent = commission(played, viewer.rules) if is_legal else played
        record.create(character)
        return posting.post_agent(viewer, record, character, kind="agent.taken")


def _take_offered(viewer: Viewer, agent_id: UUID) -> Entry:
    with changing(viewer, players_too=True) as record:
        offered = on_offer(viewer.campaign).filter(character=agent_id).first()
        if offered is None:
            raise Refusal(_TAKEN)
        offered.character.owner = viewer.user
        offered.character.save(update_fields=["owner"])
        record.update(offered, on_offer=False)
        return record.note("agent.taken", offered.character, agent=str(agent_id))


@transaction.atomic
def join_with(user: User, campaign: Campaign, pick: Pick | None) -> Entry | None:
    """They get both the seat and the agent, or neither."""
    seating.join(user, campaign)
    return None if pick is None else take_agent(Viewer(user, campaign.id), pick=pick)
