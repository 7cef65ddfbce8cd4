"""A debrief as it leaves the site: by its link, as text, or by mail."""

import re
from dataclasses import dataclass
from datetime import datetime

from django.shortcuts import get_object_or_404
from django.utils.text import Truncator

from campaigns.core.models import Seat
from campaigns.core.viewer import Onlooker, Viewer
from campaigns.sessions.models import Letter, Session, Subscription
from campaigns.sessions.selectors.attendance import who_came
from campaigns.sessions.selectors.diary import next_start
from campaigns.sessions.selectors.recap import recap_of
from swing.accounts.models import User
from swing.prose.links import as_words
from swing.prose.sentences import sentences_of

_LONGEST_PREVIEW = 200
_CALLOUT_MARK = re.compile(r"(?<=> )\[![^\]\n]*\][+-]? ?")


@dataclass(frozen=True)
class Debrief:
    """Its `text` is Markdown with no secret, link or picture. It has no room for a venue."""

    campaign: str
    number: int
    title: str
    played_at: datetime
    present: list[str]
    text: str
    next_start: datetime | None

    @property
    def heading(self) -> str:
        return f"Session {self.number}: {self.title}" if self.title else f"Session {self.number}"

    @property
    def subject(self) -> str:
        return f"{self.campaign} · {self.heading}"

    @property
    def preview(self) -> str:
        sentences = sentences_of(self.text, with_secrets=False)
        return Truncator(" ".join(each.words for each in sentences)).chars(_LONGEST_PREVIEW)

    @property
    def for_a_chat(self) -> str:
        return _CALLOUT_MARK.sub("", self.text)


def debrief_of(viewer: Viewer, session: Session, as_written: str = "") -> Debrief:
    """It is the same whoever asks. A page that has the recap already gives it `as_written`."""
    return Debrief(
        campaign=viewer.campaign.name,
        number=session.number,
        title=session.title,
        played_at=session.starts_at,
        present=who_came(viewer, session),
        text=as_words(as_written) or recap_of(viewer, session, as_words),
        next_start=next_start(viewer.campaign),
    )


class Reader(Onlooker):
    """Whoever follows a debrief's link. They have no seat, and know what the whole team knows."""

    def __init__(self, token: str) -> None:
        begun = Session.objects.filter(number__gt=0, campaign__deleted_at=None)
        self.session = get_object_or_404(begun.select_related("campaign__log"), share_token=token)
        campaign = self.session.campaign
        self.token, self.user, self.campaign_id = token, User(), campaign.id
        self.seat = Seat(id=campaign.id, campaign=campaign, viewing_as_player=True)


def mailing_list(viewer: Viewer, session: Session) -> dict[Subscription, str]:
    """Each who has asked, and the fate of their letter. It is blank if they have had none."""
    viewer.require_control()
    asked = Subscription.objects.filter(seat__campaign=viewer.campaign, is_confirmed=True)
    everyone = list(asked.select_related("seat__user").order_by("seat__taken_at"))
    letters = Letter.objects.filter(session=session, subscription__in=everyone)
    fates = {letter.subscription_id: letter.fate for letter in letters}
    return {each: fates.get(each.id, "") for each in everyone}
