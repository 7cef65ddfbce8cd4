"""Getting a guest back to their seat and their agents. None of it can be undone."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.http import Http404
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns.core.actions.posting import arriving, post_agent
from campaigns.core.models import Campaign, Seat
from campaigns.core.selectors.lost_agents import lost_agent
from campaigns.core.selectors.seats import seat_in
from campaigns.core.viewer import Viewer
from characters.actions.roster import recruit
from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.journal.recording import recording
from swing.rules.basics.problems import Refusal
from swing.rules.careers.carrying_over import carry_over
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.web.tokens import new_token
from swing.web.viewer import changing

RETURN_LINK_LASTS = timedelta(days=7)


def make_return_link(viewer: Viewer, *, seat_id: UUID) -> Entry:
    with changing(viewer) as record:
        seat = seat_in(viewer, seat_id)
        if not seat.user.is_guest:
            raise Refusal(f"{seat.user} has an account, and gets back in by logging in.")
        seat.return_token, seat.return_expires_at = new_token(), timezone.now() + RETURN_LINK_LASTS
        seat.save()
        record.is_secret = True
        return record.note("seat.link_made", viewer.campaign, user=str(seat.user_id))


def seat_to_return_to(token: str) -> Seat:
    """The link dies once its guest has an account, which they can log in to."""
    waiting = Seat.objects.filter(
        return_token=token,
        return_expires_at__gt=timezone.now(),
        user__is_guest=True,
        campaign__deleted_at=None,
    )
    if seat := waiting.select_related("user", "campaign").first():
        return seat
    raise Http404


def check_may_return(user: User, seat: Seat) -> None:
    """A link in the table's chat must not give one player another's agents and secrets."""
    if user != seat.user and seat.campaign.seats.filter(user=user).exists():
        raise Refusal(
            f"This link is for {seat.user}, and you have a seat here already. Send it to them, and "
            "leave it unused. If both seats are yours, Control can join them on the Seats page."
        )


def come_back(user: User, token: str) -> Campaign:
    """Hands over one seat and its agents, and nothing else of the guest's."""
    campaign = seat_to_return_to(token).campaign
    with recording(campaign.log_id, by=user) as record:
        seat = seat_to_return_to(token)
        check_may_return(user, seat)
        _move_deeds(seat, user)
        _move_seat(seat, user)
        record.note("seat.returned", campaign)
    return campaign


def join_seats(viewer: Viewer, *, old_seat_id: UUID, seat_id: UUID) -> Entry:
    """Control says that a guest and someone else at the table are one person."""
    with changing(viewer) as record:
        old, kept = seat_in(viewer, old_seat_id), seat_in(viewer, seat_id)
        if not old.user.is_guest:
            raise Refusal(f"{old.user} has an account, so only they can give up their agents.")
        if old == kept:
            raise Refusal(f"Choose {old.user}’s other seat.")
        _move_deeds(old, kept.user)
        _fold_into(old, kept)
        return record.note("seat.joined_up", viewer.campaign, user=str(kept.user_id))


def bring_back(viewer: Viewer, *, agent_id: UUID, seat_id: UUID) -> Entry:
    """The guest keeps a copy, since Control cannot know that they have really lost their way in."""
    with arriving(viewer, lambda: lost_agent(viewer, agent_id)) as (record, character):
        assert character.owner
        sheet = carry_over(character.agent, viewer.rules, BY_THE_BOOK)
        recruit(character.owner, sheet, "agent.copied", copying=character)
        character.owner, character.share_token = seat_in(viewer, seat_id).user, None
        character.save(update_fields=["owner", "share_token"])
        return post_agent(viewer, record, character, has_served_here=True)


def hand_over_seats(guest: User, account: User) -> None:
    """Two seats at one table may be two people at one browser, so they are Control's to join."""
    for seat in guest.seats.select_related("campaign"):
        campaign = seat.campaign
        has_agents = guest.characters.filter(log=campaign.log_id).exists()
        is_shared = not campaign.deleted_at and campaign.seats.filter(user=account).exists()
        if has_agents and is_shared:
            raise Refusal(
                f"{guest} and {account} each have a seat in {campaign}, so nothing has moved. "
                "If both are yours, Control can join them on the Seats page."
            )
        _move_seat(seat, account)


def _move_deeds(seat: Seat, user: User) -> None:
    """Their agents, their entries and what they wrote, in that campaign alone."""
    log_id = seat.campaign.log_id
    Character.with_deleted.filter(owner=seat.user, log=log_id).update(owner=user)
    Entry.objects.filter(actor=seat.user, log=log_id).update(actor=user)
    import_string(settings.SWING_WRITINGS_HANDOVER)(seat.user, user, log=log_id)


def _move_seat(seat: Seat, user: User) -> None:
    if kept := seat.campaign.seats.filter(user=user).exclude(id=seat.id).first():
        _fold_into(seat, kept)
    else:
        seat.user, seat.return_token = user, None
        seat.save()


def _fold_into(old: Seat, kept: Seat) -> None:
    import_string(settings.SWING_SEATS_JOINING)(old, kept)
    old.delete()
