"""What an agent's views share: finding the viewer, and the frame around each page."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.module_loading import import_string
from django.views.decorators.cache import never_cache

from characters.selectors.history import next_to_undo, own_entries, wording
from characters.viewer import AgentViewer
from swing.accounts.guests import user_of
from swing.rules.dossiers.dossier import compile_dossier
from swing.web.autosave import AutosaveForm
from swing.web.changes import Action, autosave_view, change_view
from swing.web.fields import PageForm
from swing.web.outcomes import Outcome, notice
from swing.web.pages import View, in_frame


def by_id(view: Callable[..., Any], *, teammates_too: bool = False) -> View:
    """Gives a view the viewer of its route's agent. Back must never show a stale sheet."""

    @never_cache
    @wraps(view)
    def with_viewer(request: HttpRequest, agent_id: UUID, **route: Any) -> Any:
        viewer = AgentViewer.of(user_of(request), agent_id)
        if not teammates_too:
            viewer.require_may_change()
        return view(request, viewer, **route)

    return with_viewer


def by_link(view: View) -> View:
    """The same for whoever has the route's share `token`."""

    @never_cache
    @wraps(view)
    def with_viewer(request: HttpRequest, token: str) -> HttpResponse:
        response = view(request, AgentViewer.by_link(token))
        response["X-Robots-Tag"] = "noindex"
        return response

    return with_viewer


def not_for_villains(view: View) -> View:
    """Goes under `by_id` or `page`, for a route that a villain does not have."""

    @wraps(view)
    def for_an_agent(request: HttpRequest, viewer: AgentViewer, **route: Any) -> HttpResponse:
        if viewer.character.is_villain:
            raise Http404
        return view(request, viewer, **route)

    return for_an_agent


def page(view: View) -> View:
    return by_id(in_frame(view, frame))


def change(
    form_class: type[PageForm], action: Action, *, villains_too: bool = True, **options: Any
) -> View:
    view = change_view(form_class, action, **options)
    return by_id(view if villains_too else not_for_villains(view))


def autosave(form_for: Callable[..., AutosaveForm], action: Action) -> View:
    return by_id(autosave_view(form_for, action))


def frame(viewer: AgentViewer, outcome: Outcome | None) -> dict[str, Any]:
    links = viewer.standing.campaign_links
    own_rings = viewer.url("rings") if viewer.may_change else None
    around = import_string(settings.SWING_AROUND_A_SHEET)(viewer.user, links.id) if links else {}
    return {
        "agent": viewer.agent,
        "dossier": compile_dossier(viewer.agent, viewer.rules),
        "rules": viewer.rules,
        "may_edit": viewer.may_change,
        "may_roll": viewer.may_change and _is_at_a_table(viewer),
        "portrait": viewer.portrait,
        # A villain's silhouette is their file's.
        "silhouette_id": None if viewer.character.is_villain else viewer.character.id,
        "is_control": viewer.standing.is_control,
        "campaign_links": links,
        "rings_url": own_rings,
        **around,
        "file_url": links and f"{links.files_url}{viewer.character.id}/",
        "privy": _who_shares_its_secrets(viewer) if viewer.may_change else "",
        "agent_id": viewer.character.id if viewer.may_change else None,
        "notice": _notice(viewer, outcome or Outcome()) if viewer.may_change else None,
    }


def _is_at_a_table(viewer: AgentViewer) -> bool:
    standing = viewer.standing
    if standing.campaign_links is None:
        return not standing.is_stranded
    return viewer.agent.commissioned and not (viewer.character.is_villain or standing.is_retired)


def _who_shares_its_secrets(viewer: AgentViewer) -> str:
    if viewer.character.is_villain:
        return "Control’s eyes only"
    return "For you and Control" if viewer.standing.campaign_links else "Your eyes only"


def _notice(viewer: AgentViewer, outcome: Outcome) -> dict[str, Any]:
    """The bar at the foot of the page, about the viewer's own latest change to this agent."""
    character, user = viewer.character, viewer.user
    latest = outcome.entry or own_entries(character, user).first()
    words = wording(latest, viewer.rules) if latest else ""
    routes = {"undo_route": "agents:undo", "redo_route": "agents:redo", "owner_id": character.id}
    return notice(outcome, latest, words, lambda: next_to_undo(character, user)) | routes
