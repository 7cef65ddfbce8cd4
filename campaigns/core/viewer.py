"""One person at one campaign. Every look-up and every action starts from here."""

from uuid import UUID

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.module_loading import import_string

from campaigns.core.listening import mark_of
from campaigns.core.models import Campaign, Posting, Seat
from campaigns.core.selectors.standing import links_to_campaign
from characters.dice.tables import table_of
from characters.models import Table
from characters.selectors.standing import CampaignLinks
from swing.accounts.models import User
from swing.prose.page import Page
from swing.rules.house.house_rules import HouseRules
from swing.web.viewer import BaseViewer

_SEATS = Seat.objects.filter(campaign__deleted_at=None).select_related("campaign__log")
_READ_ONCE = (
    "rules", "links", "active_postings", "retired_postings", "own_agent_ids", "table", "prose",
)  # fmt: skip


class Viewer(BaseViewer):
    """Without a seat, the campaign is a 404. The team and the table are each read once."""

    user: User

    def __init__(self, user: User | None, campaign_id: UUID, as_player: bool | None = None) -> None:
        """`as_player` overrides the seat's own way of looking."""
        if user is None:
            raise Http404
        self.user, self.campaign_id, self._as_player = user, campaign_id, as_player
        self.read_afresh()

    def read_afresh(self) -> None:
        self.seat = get_object_or_404(_SEATS, user=self.user, campaign=self.campaign_id)
        if self._as_player is not None:
            self.seat.viewing_as_player = self._as_player
        for name in _READ_ONCE:
            vars(self).pop(name, None)

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    @property
    def log_id(self) -> UUID:
        return self.campaign.log_id

    @property
    def home(self) -> str:
        return self.url("front")

    @property
    def is_control(self) -> bool:
        return self.seat.is_control and not self.seat.viewing_as_player

    @property
    def may_change(self) -> bool:
        return self.is_control

    @property
    def mark(self) -> object:
        return mark_of(self.seat)

    @property
    def player_id(self) -> UUID | None:
        """Whose agents count as this viewer's own. Control, viewing as a player, has none."""
        return None if self.seat.viewing_as_player else self.user.id

    @cached_property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    @cached_property
    def links(self) -> CampaignLinks:
        return links_to_campaign(self.campaign)

    @cached_property
    def active_postings(self) -> list[Posting]:
        return self._postings(retired=False)

    @cached_property
    def retired_postings(self) -> list[Posting]:
        """A long campaign has more of these than active ones, and few pages need them."""
        return self._postings(retired=True)

    @cached_property
    def own_agent_ids(self) -> list[UUID]:
        """The retired are among them, since a player still knows what those found out."""
        own = self.campaign.postings.filter(character__owner=self.user).order_by("retired")
        return list(own.values_list("character", flat=True)) if self.player_id else []

    @cached_property
    def prose(self) -> Page:
        """Draws long texts, with links to whatever this viewer knows of."""
        page: Page = import_string(settings.SWING_PROSE)(self)
        return page

    @cached_property
    def table(self) -> Table:
        return table_of(self.log_id)

    def _postings(self, *, retired: bool) -> list[Posting]:
        postings = self.campaign.postings.filter(retired=retired, character__deleted_at=None)
        return list(postings.select_related("character").order_by("posted_at", "id"))

    def require_control(self) -> None:
        self.require_may_change()

    def url(self, route: str, *arguments: object) -> str:
        return reverse(f"campaigns:{route}", args=[self.campaign_id, *arguments])


class Onlooker(Viewer):
    """The display, opened by its link. It sees what Control does when viewing as a player."""

    def __init__(self, token: str) -> None:
        campaign = get_object_or_404(Campaign.objects.select_related("log"), display_token=token)
        self.token, self.user, self.campaign_id = token, User(), campaign.id
        self.seat = Seat(id=campaign.id, campaign=campaign, viewing_as_player=True)

    def read_afresh(self) -> None:
        """Every action begins with this, and an onlooker may take none."""
        raise PermissionDenied

    def url(self, route: str, *arguments: object) -> str:
        """It has its own addresses for the few routes that a display needs."""
        return reverse(f"campaigns:linked_{route}", args=[self.token, *arguments])

    @property
    def home(self) -> str:
        return self.url("display")
