from django.db.models import Case, Q, When

from characters.models import Character
from swing.accounts.models import User
from swing.rules.agents.agent import Agent

# Reading a sheet takes time, and nobody notices a likeness to one from long ago.
_MOST_COMPARED = 20


def agents_of(owner: User) -> list[Agent]:
    """The latest, for ERIC to make the next one unlike them. They are never shown."""
    latest = Character.objects.filter(owner=owner).order_by("-updated_at")
    return [each.agent for each in latest[:_MOST_COMPARED]]


def colleagues_of(character: Character) -> list[Agent]:
    """The same for an agent who exists: teammates, who share a Log, and then the owner's others."""
    is_teammate = Q(log=character.log_id)
    near = Character.objects.agents().filter(is_teammate | Q(owner=character.owner_id))
    nearest = near.order_by(Case(When(is_teammate, then=0), default=1), "-updated_at")
    return [each.agent for each in nearest.exclude(id=character.id)[:_MOST_COMPARED]]
