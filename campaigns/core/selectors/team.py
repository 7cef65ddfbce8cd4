"""A campaign's agents, each as this viewer may see them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from campaigns.core.models import Posting
from campaigns.core.selectors.standing import role_towards, standing_in
from campaigns.core.viewer import Viewer
from characters.actions.changing import save_sheet
from characters.models import Character
from characters.selectors.standing import Standing
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation.identity import first_name


@dataclass(frozen=True)
class Member:
    posting: Posting
    _viewer: Viewer

    @property
    def character(self) -> Character:
        return self.posting.character

    @property
    def id(self) -> UUID:
        return self.posting.character_id

    @property
    def standing(self) -> Standing:
        viewer, seat = self._viewer, self._viewer.seat
        role = role_towards(
            self.character,
            viewer.user,
            is_control=seat.is_control,
            as_player=seat.viewing_as_player,
        )
        return standing_in(viewer.links, viewer.rules, self.posting, viewer.user, role)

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
        save_sheet(record, self.character, change(self.character.agent), self.standing)


def active(viewer: Viewer) -> list[Member]:
    """Drafts too, in the order that they joined."""
    return [Member(posting, viewer) for posting in viewer.active_postings]


def serving(viewer: Viewer) -> list[Member]:
    return [member for member in active(viewer) if member.is_serving]


def everyone(viewer: Viewer) -> list[Member]:
    postings = [*viewer.active_postings, *viewer.retired_postings]
    postings.sort(key=lambda posting: (posting.posted_at, posting.id))
    return [Member(posting, viewer) for posting in postings]


def member_of(viewer: Viewer, agent_id: UUID | str) -> Member:
    for among in (active, everyone):
        for member in among(viewer):
            if str(member.id) == str(agent_id):
                return member
    raise Refusal("That agent is not in this campaign.")


def members_among(viewer: Viewer, ids: set[str]) -> list[Member]:
    """Those that are still in the campaign. The retired are read only if one is asked for."""
    are_active = ids <= {str(member.id) for member in active(viewer)}
    members = active(viewer) if are_active else everyone(viewer)
    return [member for member in members if str(member.id) in ids]


def short_names(members: Sequence[Member]) -> list[str]:
    """First names fit buttons and columns, as long as they tell the agents apart."""
    firsts = [first_name(member.name) for member in members]
    pairs = zip(firsts, members, strict=True)
    return [first if firsts.count(first) == 1 else member.name for first, member in pairs]


class RetiredAgent(NamedTuple):
    id: UUID
    owner_id: UUID
    name: str


def retired_agents(viewer: Viewer) -> list[RetiredAgent]:
    """Their names, without reading their sheets."""
    retired = Posting.objects.filter(
        campaign=viewer.campaign, character__deleted_at=None, retired=True
    )
    rows = retired.order_by("posted_at").values_list(
        "character", "character__owner", "character__name"
    )
    return [RetiredAgent(*row) for row in rows]


def agent_names(viewer: Viewer, wanted: Iterable[str | None]) -> dict[str, str]:
    """Names by id: of the active agents, and of the retired if one of those is wanted."""
    names = {str(member.id): member.name for member in active(viewer)}
    if any(id_ and id_ not in names for id_ in wanted):
        return {str(each.id): each.name for each in retired_agents(viewer)} | names
    return names
