"""What a campaign's views share: finding the viewer, and the frame around each page."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.utils.module_loading import import_string
from django.views.decorators.cache import never_cache

from campaigns.core.journal import word_all
from campaigns.core.viewer import Viewer
from campaigns.core.views.places import places_for
from swing.accounts.guests import user_of
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.web.autosave import AutosaveForm
from swing.web.changes import Action, autosave_view, change_view
from swing.web.fields import PageForm
from swing.web.outcomes import Outcome, notice
from swing.web.pages import View, in_frame


def seated(view: Callable[..., Any]) -> View:
    """Gives a view the viewer of its route's campaign."""

    @never_cache
    @wraps(view)
    def with_viewer(request: HttpRequest, campaign_id: UUID, **route: Any) -> Any:
        return view(request, Viewer(user_of(request), campaign_id), **route)

    return with_viewer


def page(view: View) -> View:
    """It shows other people's changes as they happen."""
    return seated(in_frame(view, frame))


def change(form_class: type[PageForm], action: Action, **options: Any) -> View:
    return seated(change_view(form_class, action, **options))


def autosave(form_for: Callable[..., AutosaveForm], action: Action, **options: Any) -> View:
    return seated(autosave_view(form_for, action, **options))


def to_its(route: str) -> Callable[[Viewer, Entry], str]:
    """For a change's `then`: that page of the thing that the entry is about."""
    return lambda viewer, entry: viewer.url(route, entry.subject)


def back_to(route: str) -> Callable[[Viewer, Entry], str]:
    """For a change's `then`: the list from which the thing has gone."""
    return lambda viewer, entry: viewer.url(route)


def frame(viewer: Viewer, outcome: Outcome | None) -> dict[str, Any]:
    return _surroundings(viewer) | {
        "is_control": viewer.is_control,
        "rules": viewer.rules,
        "story_date": viewer.campaign.clock.today,
        "pictures_url": viewer.url("add_picture"),
        "notice": _notice(viewer, outcome or Outcome(_controls_latest(viewer))),
    }


def around_a_sheet(user: User, campaign_id: UUID) -> dict[str, Any]:
    """Settings name this, for the pages of an agent in a campaign."""
    return _surroundings(Viewer(user, campaign_id))


def _surroundings(viewer: Viewer) -> dict[str, Any]:
    return {
        "campaign": {"id": viewer.campaign_id, "name": viewer.campaign.name},
        "campaigns_places": places_for(viewer),
        "viewing_as_player": viewer.seat.viewing_as_player,
        "rules_url": viewer.url("rules"),
        "rings_url": viewer.url("rings"),
        "search_url": viewer.url("search"),
        "names_url": viewer.url("names"),
        "prose": viewer.prose,
        # A template calls it, unless it is the table's own.
        "word_from_the_table": partial(import_string(settings.SWING_WORD_FROM_THE_TABLE), viewer),
    }


def _controls_latest(viewer: Viewer) -> Entry | None:
    """It stays at the foot of the page until someone else acts."""
    if not viewer.is_control:
        return None
    last = viewer.campaign.log.last_number
    return Entry.objects.filter(log=viewer.log_id, number=last, actor=viewer.user.id).first()


def _notice(viewer: Viewer, outcome: Outcome) -> dict[str, Any]:
    latest = outcome.entry
    words = word_all(viewer, [latest])[0] if latest else ""
    routes = {"undo_route": "campaigns:undo", "redo_route": "campaigns:redo"}
    if latest and not (viewer.is_control or latest.details.get("players_may_undo", True)):
        latest = None
    return notice(outcome, latest, words, lambda: None) | routes | {"owner_id": viewer.campaign_id}
