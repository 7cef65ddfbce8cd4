"""The link and the short code that open the display without a seat."""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import get_random_string

from campaigns.core.viewer import Viewer
from swing.journal.models import Entry
from swing.web.tokens import new_token
from swing.web.viewer import changing

CODE_LENGTH = 6
CODE_LASTS = timedelta(minutes=15)
# None looks like another, and with no vowels they spell nothing.
_LETTERS = "BCDFGHJKMNPQRTVWXZ2346789"


def set_display_link(viewer: Viewer, *, on: int) -> Entry:
    """Asking again gives a new code for the same link. Revoking kills both."""
    with changing(viewer) as record:
        campaign = viewer.campaign
        campaign.display_token = (campaign.display_token or new_token()) if on else None
        campaign.display_code = get_random_string(CODE_LENGTH, _LETTERS) if on else None
        campaign.display_code_expires_at = timezone.now() + CODE_LASTS
        campaign.save(update_fields=["display_token", "display_code", "display_code_expires_at"])
        record.is_secret = True
        return record.note("display.linked" if on else "display.revoked", campaign)
