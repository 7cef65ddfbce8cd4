"""One person at one agent."""

from collections.abc import Callable
from typing import Self
from uuid import UUID

from django.http import Http404
from django.urls import reverse

from characters.models import Character, CharacterQuerySet
from characters.selectors.history import is_undone_from_sheet
from characters.selectors.portraits import PortraitLinks, links_to_portrait
from characters.selectors.standing import Role, Standing, standing_by_link, standing_of
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.web.viewer import BaseViewer

StandingRule = Callable[[User | None, Character], Standing | None]


class AgentViewer(BaseViewer):
    """Someone else's agent is a 404, exactly as one that does not exist."""

    user: User | None

    def __init__(
        self, user: User | None, agent: CharacterQuerySet, standing_for: StandingRule = standing_of
    ) -> None:
        """`agent` is a query that finds at most one."""
        self.user, self._query, self._standing_for = user, agent, standing_for
        self.character, self.standing = self._read()

    @classmethod
    def of(cls, user: User | None, agent_id: UUID) -> Self:
        return cls(user, Character.objects.select_related("log").filter(id=agent_id))

    @classmethod
    def by_link(cls, token: str) -> Self:
        shared = Character.objects.select_related("owner").filter(share_token=token)
        return cls(None, shared, lambda _, character: standing_by_link(character))

    def _read(self) -> tuple[Character, Standing]:
        character = self._query.first()
        if character and (standing := self._standing_for(self.user, character)):
            return character, standing
        raise Http404

    def read_afresh(self) -> None:
        """An action may already have taken the Log and the rules, so neither may have changed."""
        before = (self.log_id, self.rules)
        self.character, self.standing = self._read()
        if (self.log_id, self.rules) != before:
            raise Refusal("This agent’s campaign or its rules have just changed. Try again.")

    @property
    def log_id(self) -> UUID:
        return self.character.log_id

    @property
    def home(self) -> str:
        return self.url("sheet")

    @property
    def may_change(self) -> bool:
        return self.standing.may_edit

    @property
    def mark(self) -> object:
        """Whoever has only the link must get no sign of what the campaign is doing."""
        if self.user is None:
            return None
        log, standing = self.character.log, self.standing
        is_alone = not (standing.campaign_links or standing.is_stranded)
        as_a_player = log.last_private_numbers.get(str(self.user.id), log.last_open_number)
        last = log.last_number if is_alone or standing.is_control else as_a_player
        return self.user.id, standing.role, log.id, last

    @property
    def agent(self) -> Agent:
        return self.standing.view_of(self.character)

    @property
    def rules(self) -> HouseRules:
        return self.standing.rules

    @property
    def portrait(self) -> PortraitLinks | None:
        agent, token = self.character.agent, self.character.share_token
        if token and self.standing.role is Role.READER:
            return links_to_portrait(agent, token, "shared")
        return links_to_portrait(agent, self.character.id)

    def may_undo(self, entry: Entry) -> bool:
        """What was done before the agent joined or left a campaign stays done."""
        is_offered = entry.log_id == self.log_id and is_undone_from_sheet(self.character, entry)
        return entry.undoable and is_offered and self.standing.may_undo(entry)

    def url(self, route: str, *arguments: object) -> str:
        return reverse(f"agents:{route}", args=[self.character.id, *arguments])
