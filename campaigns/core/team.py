"""A campaign's agents, each as this viewer may see them."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from campaigns.core.access import Access, remembered
from campaigns.core.models import Posting
from campaigns.core.standing import role_towards, standing_in, unit_of
from characters.models import Character
from characters.standing import Standing, Unit
from swing.journal.recording import Recorder
from swing.rules.agent import Agent
from swing.rules.problems import Refusal
from swing.rules.vetting import vet_change


@dataclass(frozen=True)
class Member:
    posting: Posting
    _access: Access

    @property
    def character(self) -> Character:
        return self.posting.character

    @property
    def id(self) -> UUID:
        return self.posting.character_id

    @property
    def standing(self) -> Standing:
        access, seat = self._access, self._access.seat
        role = role_towards(
            self.character,
            access.user,
            is_control=seat.is_control,
            as_player=seat.viewing_as_player,
        )
        return standing_in(_unit(access), access.rules, self.posting, access.user, role)

    @property
    def agent(self) -> Agent:
        return self.standing.view_of(self.character)

    @property
    def name(self) -> str:
        return str(self.character)

    @property
    def is_serving(self) -> bool:
        return not self.posting.retired and self.character.agent.commissioned

    def change(self, record: Recorder, change: Callable[[Agent], Agent]) -> None:
        """For an action that changes this agent among other things."""
        before = self.character.agent
        after = change(before)
        if after != before:
            standing = self.standing
            vet_change(before, after, standing.rules, standing.leave)
            record.update(self.character, agent=after)


@remembered
def _unit(access: Access) -> Unit:
    return unit_of(access.campaign)


@remembered
def everyone(access: Access) -> list[Member]:
    """Drafts and retired agents too, in the order that they joined."""
    postings = list(
        Posting.objects.filter(campaign=access.campaign, character__deleted_at=None)
        .select_related("character")
        .order_by("posted_at", "id")
    )
    access.hold([*postings, *(posting.character for posting in postings)])
    return [Member(posting, access) for posting in postings]


def active(access: Access) -> list[Member]:
    return [member for member in everyone(access) if not member.posting.retired]


def serving(access: Access) -> list[Member]:
    return [member for member in active(access) if member.is_serving]


def member_of(access: Access, agent_id: UUID | str) -> Member:
    for member in everyone(access):
        if str(member.id) == str(agent_id):
            return member
    raise Refusal("That agent is not in this campaign.")


def agent_names(access: Access) -> dict[str, str]:
    return {str(member.id): member.name for member in everyone(access)}
