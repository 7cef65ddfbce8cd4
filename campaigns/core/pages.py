"""What a campaign's views share: finding the viewer, and the frame around each page."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.views.decorators.cache import never_cache

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from swing.accounts.guests import viewer
from swing.autosave import AutosaveForm
from swing.fields import PageForm
from swing.journal.models import Entry
from swing.outcomes import Outcome, notice
from swing.web.changes import Action, autosave_view, change_view
from swing.web.pages import View, in_frame


def seated(view: Callable[..., Any]) -> View:
    """Gives a view the viewer of its route's campaign."""

    @never_cache
    @wraps(view)
    def with_viewer(request: HttpRequest, campaign_id: UUID, **route: Any) -> Any:
        return view(request, Access(viewer(request), campaign_id), **route)

    return with_viewer


def page(view: View) -> View:
    """It shows other people's changes as they happen."""
    return seated(in_frame(view, _frame))


def change(form_class: type[PageForm], action: Action, **options: Any) -> View:
    return seated(change_view(form_class, action, **options))


def autosave(form_for: Callable[..., AutosaveForm], action: Action) -> View:
    return seated(autosave_view(form_for, action))


def to_its(route: str) -> Callable[[Access, Entry], str]:
    """For a change's `then`: that page of the thing that the entry is about."""
    return lambda access, entry: access.url(route, entry.subject)


def back_to(route: str) -> Callable[[Access, Entry], str]:
    """For a change's `then`: the list from which the thing has gone."""
    return lambda access, entry: access.url(route)


def _frame(access: Access, outcome: Outcome | None) -> dict[str, Any]:
    return {
        "campaign": {"id": access.campaign_id, "name": access.campaign.name},
        "is_control": access.is_control,
        "viewing_as_player": access.seat.viewing_as_player,
        "rules": access.rules,
        "rules_url": access.url("rules"),
        "rings_url": access.url("rings"),
        "notice": _notice(access, outcome or Outcome(_controls_latest(access))),
    }


def _controls_latest(access: Access) -> Entry | None:
    """It stays at the foot of the page until someone else acts."""
    if not access.is_control:
        return None
    log = access.campaign.log
    own = log.entries.filter(number=log.last_number, actor=access.user)
    return own.select_related("reverses").first()


def _notice(access: Access, outcome: Outcome) -> dict[str, Any]:
    latest = outcome.entry
    words = word_all(access, [latest])[0] if latest else ""
    routes = {"undo_route": "campaigns:undo", "redo_route": "campaigns:redo"}
    if latest and not (access.is_control or latest.details.get("players_may_undo", True)):
        latest = None
    return notice(outcome, latest, words, lambda: None) | routes | {"owner_id": access.campaign_id}
