"""A newcomer's practice roll. It changes nothing, so each step is only an address."""

from uuid import UUID

from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from swing.prose.directory import Subject
from swing.rules.creation.practice import LOADED_DICE, practice_for
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import ASPECT_BONUS


@page
def practice(request: HttpRequest, viewer: Viewer, agent_id: UUID) -> TemplateResponse:
    member = next((each for each in active(viewer) if each.id == agent_id), None)
    if member is None:
        raise Http404
    agent = member.agent
    lesson = practice_for(agent)
    aspect = {str(n): text for n, text in enumerate(lesson.aspects)}.get(
        request.GET.get("aspect", "")
    )
    is_thrown = "rolled" in request.GET or aspect is not None
    effort = lesson.effort_with_an_aspect if aspect else lesson.effort
    photo = agent.portrait and reverse("agents:photo", args=[agent_id, agent.portrait])
    context = {
        "who": Subject(agent_id, "agent", agent.known_as),
        "faces": {agent_id: photo},
        "lesson": lesson,
        "skill": viewer.rules.skill_name(lesson.skill),
        "difficulty": ladder.rung(lesson.difficulty),
        "aspect": aspect,
        "aspect_bonus": ASPECT_BONUS,
        "effort": ladder.rung(effort),
        "fate": lesson.fate - bool(aspect),
        "side": {
            "is_thrown": is_thrown,
            "dice": LOADED_DICE.counted(None) if is_thrown else (),
            "bonus": effort - LOADED_DICE.total,
            "total": effort,
        },
    }
    return TemplateResponse(request, "hq/practice.html", context)
