"""Where a person stands with an agent that may be in a campaign."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db.models import F, FilteredRelation, Q, QuerySet
from django.urls import reverse

from campaigns.core.models import Campaign, Posting, Seat
from characters.models import Character
from characters.selectors.standing import CampaignLinks, Role, Standing, outside_a_campaign
from swing.accounts.models import User
from swing.rules.agents.approvals import Approvals
from swing.rules.house.house_rules import HouseRules


def role_towards(character: Character, user: User, *, is_control: bool, as_player: bool) -> Role:
    """Whoever is viewing as the players do sees even their own agents as a teammate would."""
    if as_player:
        return Role.TEAMMATE
    if is_control:
        return Role.CONTROL
    return Role.OWNER if character.owner_id == user.id else Role.TEAMMATE


def standing_in(
    campaign_links: CampaignLinks, rules: HouseRules, posting: Posting, user: User, role: Role
) -> Standing:
    approvals = posting.approvals(is_control=role is Role.CONTROL)
    return Standing(
        user, role, rules, approvals, posting.unmasked, campaign_links, is_retired=posting.retired
    )


def links_to_campaign(campaign: Campaign) -> CampaignLinks:
    pages = (
        reverse(f"campaigns:{page}", args=[campaign.id])
        for page in ("front", "rules", "table", "make_move", "files")
    )
    return CampaignLinks(campaign.id, "campaigns:gadgets", campaign.name, *pages)


def _towards_villain(user: User, villain: Character, as_player: bool | None) -> Standing | None:
    """A villain's sheet is for Control alone."""
    in_control = Seat.objects.filter(user=user, is_control=True)
    seats = in_control.filter(campaign__log=villain.log_id, campaign__deleted_at=None)
    seat = seats.select_related("campaign").first()
    if seat is None or (seat.viewing_as_player if as_player is None else as_player):
        return None
    campaign = seat.campaign
    campaign_links = replace(
        links_to_campaign(campaign),
        url=reverse("campaigns:villain", args=[campaign.id, villain.id]),
    )
    approvals = Approvals(has_control=True, is_control=True)
    return Standing(user, Role.CONTROL, campaign.rules, approvals, campaign_links=campaign_links)


def _posting_with_seat(character_id: UUID, user_id: UUID) -> QuerySet[Any]:
    seat = FilteredRelation("campaign__seats", condition=Q(campaign__seats__user=user_id))
    return (
        Posting.objects.filter(character=character_id)
        .select_related("campaign")
        .annotate(seat=seat)
        .annotate(is_control=F("seat__is_control"), as_player=F("seat__viewing_as_player"))
    )


def in_any_campaign(
    user: User, character: Character, as_player: bool | None = None
) -> Standing | None:
    """Settings name this as the source of every Standing. `as_player` overrides the seat's."""
    if character.is_villain:
        return _towards_villain(user, character, as_player)
    posting = _posting_with_seat(character.id, user.id).first()
    if posting is None:
        return outside_a_campaign(user, character)
    campaign = posting.campaign
    if campaign.deleted_at:
        owners = Standing(user, Role.OWNER, campaign.rules, is_stranded=True)
        return owners if character.owner_id == user.id else None
    if posting.is_control is None:
        return None
    as_player = posting.as_player if as_player is None else as_player
    role = role_towards(character, user, is_control=posting.is_control, as_player=bool(as_player))
    return standing_in(links_to_campaign(campaign), campaign.rules, posting, user, role)
