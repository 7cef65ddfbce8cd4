"""Control's jottings. No player reads one until Control has put it in a recap or a thread."""

from django.db.models import QuerySet

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Jotting, Session


def jottings_for(viewer: Viewer) -> QuerySet[Jotting]:
    viewer.require_control()
    return viewer.campaign.jottings.order_by("created_at", "id")


def tonights_jottings(viewer: Viewer) -> QuerySet[Jotting]:
    """All that no finished session has taken."""
    finished = {"session__status": Session.Status.PLAYED, "session__deleted_at": None}
    return jottings_for(viewer).exclude(**finished)


def jottings_of(viewer: Viewer, session: Session) -> list[Jotting]:
    if session.status == Session.Status.PLAYING:
        return list(tonights_jottings(viewer))
    return list(jottings_for(viewer).filter(session=session))
