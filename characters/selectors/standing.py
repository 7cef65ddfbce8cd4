"""Where a person stands with an agent: all that this app needs to know about campaigns."""

from dataclasses import dataclass, replace
from enum import StrEnum
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.prose.links import for_anyone
from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import NO_CONTROL, Approvals
from swing.rules.dossiers.secrecy import as_others_see
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules


class Role(StrEnum):
    CONTROL = "control"
    OWNER = "owner"
    TEAMMATE = "teammate"
    READER = "reader"


@dataclass(frozen=True)
class CampaignLinks:
    """What an agent belongs to, for its pages to link back to.

    `issuing_route` takes its `id` and a mission's, and leads to that mission's kit.
    """

    id: UUID
    issuing_route: str
    name: str
    url: str
    rules_url: str
    table_url: str
    moves_url: str
    files_url: str


@dataclass(frozen=True)
class Standing:
    user: User | None
    role: Role
    rules: HouseRules
    approvals: Approvals = NO_CONTROL
    unmasked: bool = False
    campaign_links: CampaignLinks | None = None
    # The agent is still on the Log of a campaign that has been deleted.
    is_stranded: bool = False
    is_retired: bool = False

    @property
    def may_edit(self) -> bool:
        return self.role in (Role.CONTROL, Role.OWNER)

    @property
    def is_control(self) -> bool:
        return self.role is Role.CONTROL

    def may_undo(self, entry: Entry) -> bool:
        is_own = self.user is not None and entry.actor_id == self.user.id
        return is_own or self.is_control or self.campaign_links is None

    def view_of(self, character: Character) -> Agent:
        """The one projection that pages, PDFs and files are all made from."""
        return character.agent if self.may_edit else self.public_view_of(character)

    def public_view_of(self, character: Character) -> Agent:
        return public_view_of(character.agent, unmasked=self.unmasked)


def public_view_of(agent: Agent, *, unmasked: bool) -> Agent:
    texts = {name: for_anyone(getattr(agent, name)) for name in ("appearance", "background")}
    return as_others_see(agent.model_copy(update=texts), unmasked=unmasked)


def outside_a_campaign(user: User, character: Character) -> Standing | None:
    return Standing(user, Role.OWNER, BY_THE_BOOK) if character.owner_id == user.id else None


def standing_of(user: User | None, character: Character) -> Standing | None:
    """None means that, for this user, the agent does not exist."""
    if user is None:
        return None
    standing: Standing | None = import_string(settings.SWING_STANDING)(user, character)
    return standing


def standing_by_link(character: Character) -> Standing:
    """Whoever has the share link sees what a teammate does, and nothing of the campaign."""
    owners = standing_of(character.owner, character) or Standing(None, Role.READER, BY_THE_BOOK)
    return replace(owners, user=None, role=Role.READER, approvals=NO_CONTROL, campaign_links=None)
