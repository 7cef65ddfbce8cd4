"""Starting, naming and ending a campaign."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from campaigns.core.models import Campaign, Seat
from campaigns.core.viewer import Viewer
from swing.accounts.models import User
from swing.journal.allowances import LARGEST_CAMPAIGN
from swing.journal.models import Entry, Log
from swing.journal.recording import recording
from swing.web.tokens import new_token
from swing.web.viewer import changing


@transaction.atomic
def found_campaign(user: User, name: str) -> Campaign:
    log = Log.objects.create(room=LARGEST_CAMPAIGN)
    campaign = Campaign(name=name, log=log, invitation=new_token())
    with recording(campaign.log_id, by=user) as record:
        record.create(campaign)
        record.note("campaign.founded", campaign)
        Seat.objects.create(campaign=campaign, user=user, is_control=True)
    return campaign


def rename(viewer: Viewer, *, name: str) -> Entry | None:
    with changing(viewer) as record:
        record.update(viewer.campaign, name=name)
        return record.write("campaign.renamed", viewer.campaign)


def set_pitch(viewer: Viewer, *, pitch: str) -> Entry | None:
    with changing(viewer) as record:
        record.update(viewer.campaign, pitch=pitch)
        return record.write("campaign.pitched", viewer.campaign)


def delete_campaign(viewer: Viewer) -> Entry:
    """Its players keep their agents, and can take them elsewhere."""
    with changing(viewer) as record:
        record.update(viewer.campaign, deleted_at=timezone.now())
        return record.note("campaign.deleted", viewer.campaign)


def restore_campaign(seat: Seat) -> Entry:
    if not seat.is_control:
        raise PermissionDenied
    campaign = seat.campaign
    with recording(campaign.log_id, by=seat.user) as record:
        record.update(campaign, deleted_at=None)
        return record.note("campaign.restored", campaign)


def view_as_player(viewer: Viewer, *, on: int) -> None:
    """A way of looking, and no change to the campaign, so it has no entry."""
    if not viewer.seat.is_control:
        raise PermissionDenied
    viewer.seat.viewing_as_player = bool(on)
    viewer.seat.save(update_fields=["viewing_as_player"])
