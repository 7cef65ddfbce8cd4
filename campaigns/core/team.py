"""A campaign's agents, each as this viewer may see them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.access import Access, remembered
from campaigns.core.models import Posting
from campaigns.core.standing import links_to_campaign, role_towards, standing_in
from characters.models import Character
from characters.standing import CampaignLinks, Standing
from swing.compiled import compiled
from swing.journal.models import may_have
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation.identity import first_name
from swing.rules.creation.vetting import vet_change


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
        return standing_in(_campaign_links(access), access.rules, self.posting, access.user, role)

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
            vet_change(before, after, standing.rules, standing.approvals)
            record.update(self.character, agent=after)


@remembered
def _campaign_links(access: Access) -> CampaignLinks:
    return links_to_campaign(access.campaign)


@compiled
def _postings(campaign_id: UUID, retired: bool) -> QuerySet[Posting]:
    postings = Posting.objects.filter(campaign=campaign_id, retired=retired)
    return postings.filter(character__deleted_at=None).select_related("character")


@remembered
def _members(access: Access, *, retired: bool) -> list[Member]:
    """A long campaign has more retired agents than active ones, and few pages need them."""
    wanted = _postings(access.campaign_id, retired)
    postings = [each for each in wanted if each.id not in access.rows]
    access.hold([*postings, *(posting.character for posting in postings)])
    loaded = _loaded(access)
    loaded += [Member(posting, access) for posting in postings]
    loaded.sort(key=lambda member: (member.posting.posted_at, member.posting.id))
    return loaded


@remembered
def _loaded(access: Access) -> list[Member]:
    return []


def active(access: Access) -> list[Member]:
    """Drafts too, in the order that they joined."""
    return [member for member in _members(access, retired=False) if not member.posting.retired]


def serving(access: Access) -> list[Member]:
    return [member for member in active(access) if member.is_serving]


def everyone(access: Access) -> list[Member]:
    _members(access, retired=False)
    return _members(access, retired=True)


def members_that_may_have(access: Access, words: list[str]) -> list[Member]:
    """For a search. The retired come last."""
    postings = access.campaign.postings.filter(
        may_have(words, through="character"), character__deleted_at=None
    )
    in_order = postings.select_related("character").order_by("retired", "posted_at", "id")
    return [Member(posting, access) for posting in in_order]


def member_of(access: Access, agent_id: UUID | str) -> Member:
    for among in (active, everyone):
        for member in among(access):
            if str(member.id) == str(agent_id):
                return member
    raise Refusal("That agent is not in this campaign.")


def members_among(access: Access, ids: set[str]) -> list[Member]:
    """Those that are still in the campaign. The retired are read only if one is asked for."""
    are_active = ids <= {str(member.id) for member in active(access)}
    members = active(access) if are_active else everyone(access)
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


def retired_agents(access: Access) -> list[RetiredAgent]:
    """Their names, without reading their sheets."""
    retired = Posting.objects.filter(
        campaign=access.campaign, character__deleted_at=None, retired=True
    )
    rows = retired.order_by("posted_at").values_list(
        "character", "character__owner", "character__name"
    )
    return [RetiredAgent(*row) for row in rows]


def agent_names(access: Access, wanted: Iterable[str | None]) -> dict[str, str]:
    """Names by id: of the active agents, and of the retired if one of those is wanted."""
    names = {str(member.id): member.name for member in active(access)}
    if any(id_ and id_ not in names for id_ in wanted):
        return _retired_names(access) | names
    return names


@remembered
def _retired_names(access: Access) -> dict[str, str]:
    return {str(each.id): each.name for each in retired_agents(access)}
