"""Who has a seat. None of this can be undone: a revoked link must stay dead."""

from uuid import UUID

from django.http import Http404

from campaigns.core.access import Access, acting
from campaigns.core.actions.posting import send_home
from campaigns.core.models import MOST_SEATS, Campaign, Posting, Seat
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.journal.recording import recording
from swing.rules.basics.problems import Refusal
from swing.tokens import new_token


def set_invitation(access: Access, is_open: int) -> Entry:
    """Making a link also kills the one before."""
    with acting(access) as record:
        access.campaign.invitation = new_token() if is_open else None
        access.campaign.save(update_fields=["invitation"])
        return record.note("invitation.made" if is_open else "invitation.revoked", access.campaign)


def join(user: User, campaign: Campaign) -> None:
    with recording(campaign.log_id, by=user) as record:
        if not Campaign.objects.filter(id=campaign.id, invitation=campaign.invitation).exists():
            raise Http404
        seated = list(campaign.seats.values_list("user", flat=True))
        if user.id in seated:
            return
        if len(seated) >= MOST_SEATS:
            raise Refusal(f"A campaign has {MOST_SEATS} seats, and all are taken.")
        Seat.objects.create(campaign=campaign, user=user)
        record.note("seat.taken", campaign)


def seat_in(access: Access, seat_id: UUID) -> Seat:
    if seat := access.campaign.seats.select_related("user").filter(id=seat_id).first():
        return seat
    raise Refusal("That person no longer has a seat here.")


def _check_control_remains(access: Access, without: Seat) -> None:
    if not access.campaign.seats.filter(is_control=True).exclude(id=without.id).exists():
        raise Refusal("A campaign needs a Control. Make someone else Control first.")


def set_control(access: Access, seat_id: UUID, is_control: int) -> Entry | None:
    with acting(access) as record:
        seat = seat_in(access, seat_id)
        if seat.is_control == bool(is_control):
            return None
        if is_control and seat.user.is_guest:
            raise Refusal(
                f"{seat.user} is a guest. Control needs a password, so ask them to sign up."
            )
        _check_control_remains(access, without=seat)
        seat.is_control, seat.viewing_as_player = bool(is_control), False
        seat.save()
        kind = "seat.promoted" if is_control else "seat.demoted"
        entry = record.note(kind, access.campaign, user=str(seat.user_id))
    access.start_afresh()
    return entry


def unseat(access: Access, seat_id: UUID) -> Entry:
    """Anyone may leave, and Control may remove anyone. They keep their agents."""
    is_leaving = seat_id == access.seat.id
    with acting(access, players_too=is_leaving) as record:
        seat = seat_in(access, seat_id)
        _check_control_remains(access, without=seat)
        theirs = Posting.objects.filter(campaign=access.campaign, character__owner=seat.user)
        for posting in theirs.select_related("character"):
            send_home(posting, access.rules)
        seat.delete()
        kind = "seat.left" if is_leaving else "seat.removed"
        return record.note(kind, access.campaign, user=str(seat.user_id))
