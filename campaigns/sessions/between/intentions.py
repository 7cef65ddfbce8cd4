"""Each player's part of a debrief: their points to spend, and what they will try next."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from campaigns.core.selectors.team import member_of, serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave
from campaigns.sessions.actions import answering
from campaigns.sessions.forms.sessions import intention_form
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import played_sessions
from campaigns.sessions.selectors.intentions import intentions_since
from swing.web.autosave import AutosaveForm


def next_time_context(viewer: Viewer, last: Session | None) -> dict[str, Any]:
    """For `sessions/next_time.html`. `last` is the last session that was played."""
    lines = intentions_since(viewer, last) if last else {}
    if viewer.is_control:
        said = (member for member in serving(viewer) if lines.get(member.id))
        return {"intentions": [(member.name, lines[member.id]) for member in said]}
    own = (member for member in serving(viewer) if last and member.standing.may_edit)
    return {
        "next_time": [
            {
                "id": member.id,
                "name": member.name,
                "points": member.character.agent.banked_points,
                "form": intention_form(member.id, lines.get(member.id, "")),
            }
            for member in own
        ]
    }


def _form(viewer: Viewer, posted: QueryDict, agent_id: UUID) -> AutosaveForm:
    if not member_of(viewer, agent_id).standing.may_edit:
        raise PermissionDenied
    lines = intentions_since(viewer, played_sessions(viewer).last())
    return intention_form(agent_id, lines.get(agent_id, ""), posted)


intend = autosave(_form, answering.intend, players_too=True)
