"""What deleting an account would do. The page that warns and the action both read this."""

from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns.core.models import Campaign, Seat
from characters.models import Character
from swing.accounts.models import User


@dataclass(frozen=True)
class Departure:
    """One person's going from one campaign."""

    seat: Seat
    # Longest seated first.
    others: list[Seat]
    # Those that stay if the campaign does.
    agents: list[Character]

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    @property
    def other_control(self) -> Seat | None:
        return next((seat for seat in self.others if seat.is_control), None)

    @property
    def needs_choice(self) -> bool:
        """Control's secrets go to a player, or a group's campaign ends, only on Control's word."""
        return bool(self.others) and not self.other_control and not self.campaign.deleted_at

    @property
    def heirs(self) -> list[Seat]:
        """Control needs a password."""
        return [seat for seat in self.others if not seat.user.is_guest]

    @property
    def guests(self) -> list[Seat]:
        return [seat for seat in self.others if seat.user.is_guest]


@dataclass(frozen=True)
class DeletionPlan:
    departures: list[Departure]
    # Those in no campaign, those that a deleted campaign let go, and those already deleted.
    lone_agents: list[Character]


def deletion_plan_for(user: User) -> DeletionPlan:
    others = Seat.objects.exclude(user=user).select_related("user").order_by("taken_at")
    seats = user.seats.select_related("campaign").order_by("taken_at")
    agents = list(Character.with_deleted.filter(owner=user).order_by("name"))
    departures = [
        Departure(seat, list(seat.campaign.seats.all()), _posted_to(seat.campaign, agents))
        for seat in seats.prefetch_related(Prefetch("campaign__seats", others))
    ]
    posted = {agent for departure in departures for agent in departure.agents}
    return DeletionPlan(departures, [agent for agent in agents if agent not in posted])


def _posted_to(campaign: Campaign, agents: list[Character]) -> list[Character]:
    if campaign.deleted_at:
        return []
    return [agent for agent in agents if agent.log_id == campaign.log_id and not agent.deleted_at]
