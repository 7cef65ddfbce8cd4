"""What a sent form would import, and where. Making a proposal stores nothing."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.urls import reverse

from campaigns.core.models import Seat
from campaigns.core.viewer import Viewer
from campaigns.exchange.importing.forms import ImportForm
from campaigns.exchange.importing.opening import open_content
from campaigns.exchange.importing.preview import Destination, Importable, ImportItem, Need
from swing.accounts.models import User
from swing.rules.basics.problems import Refusal
from swing.web.outcomes import Outcome


@dataclass(frozen=True)
class Proposal:
    user: User | None
    found: Sequence[ImportItem]
    to: Destination

    @property
    def wanted(self) -> list[ImportItem]:
        return [each for each in self.found if not each.is_left_out]

    @property
    def _to_store(self) -> list[Importable]:
        """An organisation stores its own people."""
        return [each.importable for each in self.wanted if each.importable and not each.serves]

    def needs(self, need: Need) -> bool:
        return any(each.need is need for each in self._to_store)

    @property
    def into(self) -> UUID | Literal[""]:
        return self.to.viewer.campaign_id if self.to.viewer else ""

    @property
    def is_control(self) -> bool:
        return bool(self.to.viewer and self.to.viewer.is_control)

    @property
    def lack(self) -> Literal["account", "campaign", "anything", ""]:
        """What this person must have before it can be stored."""
        if not self.wanted:
            return "anything"
        if self.needs(Need.AN_ACCOUNT) and (self.user is None or self.user.is_guest):
            return "account"
        return "campaign" if self.needs(Need.A_CAMPAIGN_TO_RUN) and not self.is_control else ""

    def store(self, owner: User) -> str:
        """All of it or none. It gives the address of what it has made, or of a list of them."""
        # A campaign comes alone and sees to that itself, without holding the database throughout.
        with nullcontext() if self.needs(Need.AN_ACCOUNT) else transaction.atomic():
            addresses = [each.store(owner, self.to) for each in self._to_store]
        if len(addresses) == 1:
            return addresses[0]
        if self.to.viewer is None:
            return reverse("agents:list")
        return self.to.viewer.url("team" if self.needs(Need.NOTHING) else "opposition")


def propose(user: User | None, seats: Sequence[Seat], form: ImportForm) -> Proposal:
    """Raises Unreadable or a Refusal. The latest of the `seats` comes first."""
    if not form.is_valid():
        raise Refusal(Outcome.of_errors(form).refusal)
    asked = form.cleaned_data
    if asked["campaign"] and all(seat.campaign_id != asked["campaign"] for seat in seats):
        raise Refusal("You have no seat in that campaign.")

    def destination(campaign_id: UUID | None) -> Destination:
        viewer = Viewer(user, campaign_id, as_player=False) if campaign_id else None
        return Destination(viewer, asked["as_veteran"], asked["afresh"])

    # First, because it reads an upload to its end.
    choices = form.choices
    contents, to = form.contents(), destination(asked["campaign"])
    proposal = Proposal(user, open_content(contents, to.rules, choices), to)
    # What only Control can import is first offered to the latest campaign that they run.
    latest_run = next((seat.campaign_id for seat in seats if seat.is_control), None)
    has_chosen = asked["campaign"] or asked["seen"]
    if has_chosen or not (latest_run and proposal.needs(Need.A_CAMPAIGN_TO_RUN)):
        return proposal
    to = destination(latest_run)
    # A stat block is read by the campaign's house rules, and a file by its own.
    found = proposal.found if contents.is_json else open_content(contents, to.rules, choices)
    return Proposal(user, found, to)
