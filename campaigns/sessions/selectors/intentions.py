"""What each agent will try next. A player reads only their own."""

from uuid import UUID

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Session


def intentions_since(viewer: Viewer, last: Session | None) -> dict[UUID, str]:
    """By agent. One is spent once a later session has been played."""
    readable = [member.id for member in serving(viewer) if member.standing.may_edit]
    rows = viewer.campaign.intentions.filter(agent__in=readable).order_by("said_at")
    if last:
        rows = rows.filter(said_at__gt=last.played_at)
    return dict(rows.values_list("agent", "line"))
