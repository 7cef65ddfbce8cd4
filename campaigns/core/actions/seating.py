"""Who has a seat. None of this can be undone: a revoked link must stay dead."""

from uuid import UUID

from django.http import Http404

from campaigns.core.actions.erasing import send_all_home
from campaigns.core.models import MOST_SEATS, Campaign, Seat
from campaigns.core.selectors.seats import seat_in
from campaigns.core.viewer import Viewer
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.journal.recording import recording
from swing.rules.basics.problems import Refusal
from swing.web.tokens import new_token
from swing.web.viewer import changing


def set_invitation(viewer: Viewer, *, on: int) -> Entry:
    """Making a link also kills the one before."""
    with changing(viewer) as record:
        viewer.campaign.invitation = new_token() if on else None
        viewer.campaign.save(update_fields=["invitation"])
        record.is_secret = True
        return record.note("invitation.made" if on else "invitation.revoked", viewer.campaign)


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


def _check_control_remains(viewer: Viewer, without: Seat) -> None:
    if not viewer.campaign.seats.filter(is_control=True).exclude(id=without.id).exists():
        raise Refusal("A campaign needs a Control. Make someone else Control first.")


def set_control(viewer: Viewer, *, seat_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        seat = seat_in(viewer, seat_id)
        if seat.is_control == bool(on):
            return None
        if on and seat.user.is_guest:
            raise Refusal(
                f"{seat.user} is a guest. Control needs a password, so ask them to sign up."
            )
        _check_control_remains(viewer, without=seat)
        seat.is_control, seat.viewing_as_player = bool(on), False
        seat.save()
        kind = "seat.promoted" if on else "seat.demoted"
        return record.note(kind, viewer.campaign, user=str(seat.user_id))


def unseat(viewer: Viewer, *, seat_id: UUID) -> Entry:
    """Anyone may leave, and Control may remove anyone. They keep their agents."""
    is_leaving = seat_id == viewer.seat.id
    with changing(viewer, players_too=is_leaving) as record:
        seat = seat_in(viewer, seat_id)
        _check_control_remains(viewer, without=seat)
        send_all_home(viewer.campaign.postings.filter(character__owner=seat.user))
        seat.delete()
        kind = "seat.left" if is_leaving else "seat.removed"
        return record.note(kind, viewer.campaign, user=str(seat.user_id))
