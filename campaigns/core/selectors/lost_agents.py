"""Agents that Control sent home to a guest, who may have had no way to reach them."""

from uuid import UUID

from django.db.models import OuterRef, Q, Subquery

from campaigns.core.viewer import Viewer
from characters.models import Character
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal


def lost_agents(viewer: Viewer) -> list[Character]:
    """Only those untouched since, so that Control learns and takes nothing done elsewhere."""
    viewer.require_control()
    latest = Entry.objects.filter(subject=OuterRef("id")).order_by("-id")
    untouched = Character.objects.filter(log__entries=None, owner__is_guest=True)
    from_here = untouched.alias(last_log=Subquery(latest.values("log")[:1])).filter(
        last_log=viewer.log_id
    )
    agents = from_here.select_related("owner").order_by("name")
    return [agent for agent in agents if not _left_by_choice(viewer, agent)]


def lost_agent(viewer: Viewer, agent_id: UUID) -> Character:
    for agent in lost_agents(viewer):
        if agent.id == agent_id:
            return agent
    raise Refusal("That agent is no longer waiting: they are back, or their player has them.")


def _left_by_choice(viewer: Viewer, agent: Character) -> bool:
    taken_out = Q(kind="agent.left", subject=agent.id)
    unseated = Q(kind__in=["seat.left", "seat.removed"], details__user=str(agent.owner_id))
    departures = Entry.objects.filter(taken_out | unseated, log=viewer.log_id)
    latest = departures.order_by("-number").first()
    return latest is None or latest.actor_id == agent.owner_id
