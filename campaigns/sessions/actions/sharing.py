"""The links to a debrief and to a calendar. Neither has an undo: a revoked link must stay dead."""

from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Feed
from campaigns.sessions.selectors.diary import debriefed_session_of
from swing.journal.models import Entry
from swing.web.tokens import new_token
from swing.web.viewer import changing


def set_debrief_link(viewer: Viewer, *, session_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        session = debriefed_session_of(viewer, session_id)
        if bool(session.share_token) == bool(on):
            return None
        session.share_token = new_token() if on else None
        session.save(update_fields=["share_token"])
        record.is_secret = True
        kind = "debrief.linked" if on else "debrief.revoked"
        return record.note(kind, session, session=str(session_id))


def set_feed(viewer: Viewer, *, on: int) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        feeds = Feed.objects.filter(seat=viewer.seat)
        if feeds.exists() == bool(on):
            return None
        if on:
            Feed.objects.create(seat=viewer.seat, token=new_token())
        else:
            feeds.delete()
        record.is_secret = True
        return record.note("feed.made" if on else "feed.revoked", viewer.campaign)
