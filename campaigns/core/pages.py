"""How a campaign's pages are shown, and how its changes are answered.

A change is answered with the whole of the page that it was made from. So any action can be
offered on any page, and the page's own function is the only code that knows what is on it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import resolve
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from swing import live
from swing.accounts.guests import viewer
from swing.addresses import address_in_view, go_to
from swing.autosave import AutosaveForm
from swing.compiled import compiled
from swing.journal.models import Entry
from swing.outcomes import Outcome, attempt_form, notice
from swing.rules.basics.problems import Refusal

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Page:
    template: str
    context: dict[str, Any] = field(default_factory=dict)


PageMaker = Callable[..., Page]
_DRAWERS: dict[View, View] = {}


def seated(view: Callable[..., Any]) -> View:
    """Gives a view the viewer's Access. Without a seat, the campaign does not exist."""

    @never_cache
    @wraps(view)
    def with_access(request: HttpRequest, campaign_id: UUID, **route: Any) -> Any:
        return view(request, Access(viewer(request), campaign_id), **route)

    return with_access


def page(make: PageMaker, *, is_live: bool = False) -> View:
    """Turns a function of the Access, the request and the route into a page's view."""

    def draw(
        request: HttpRequest, access: Access, route: dict[str, Any], outcome: Outcome, **extra: Any
    ) -> HttpResponse:
        response = _show(request, access, make(access, request, **route), outcome, **extra)
        if not is_live:
            return response
        return live.stamped(request, response, access.campaign.log_id, access.read_at)

    @require_safe
    @seated
    def view(request: HttpRequest, access: Access, **route: Any) -> HttpResponse:
        return draw(request, access, route, Outcome())

    _DRAWERS[view] = draw
    return view


def live_page(make: PageMaker) -> View:
    """A page that shows other people's changes as they happen."""
    return page(make, is_live=True)


def change(
    form_class: type[forms.Form],
    action: Callable[..., Entry | None],
    *,
    then: str | None = None,
    then_list: str | None = None,
    players_too: bool = False,
) -> View:
    """A view that gives an action the Access, the route's ids, and the form's values.

    `then` names the page to go on to, for the thing that the entry is about. `then_list` names
    the one to go back to once that thing has gone.
    """

    @require_POST
    @seated
    def view(request: HttpRequest, access: Access, **route: Any) -> HttpResponse:
        if not players_too:
            access.require_control()
        form = form_class(request.POST, request.FILES)
        outcome = attempt_form(form, action, access, *route.values())
        if then and outcome.entry:
            return go_to(request, access.url(then, outcome.entry.subject))
        if then_list and outcome.entry:
            return go_to(request, access.url(then_list))
        return answer(request, access, outcome, refused=form if outcome.refusal else None)

    return view


def answer(request: HttpRequest, access: Access, outcome: Outcome, **extra: Any) -> HttpResponse:
    address = address_in_view(request)
    path, draw, route = _page_at(address.path, access)
    if not HtmxDetails(request) and not outcome.refusal:
        return redirect(f"{path}?{address.query}" if address.query else path)
    try:
        return draw(request, access, route, outcome, **extra)
    except Http404:
        # The change has removed what the page was about.
        return go_to(request, access.url("front"))


def save_typing(
    request: HttpRequest,
    access: Access,
    bind: Callable[[], AutosaveForm],
    save: Callable[[str, Any, str | None], Entry | None],
    shown_as: str = "editor",
    regions: Callable[[], Page] | None = None,
) -> HttpResponse:
    """Autosaving must not replace the box that is being typed in, so only its status goes back.

    `regions` draws any other parts of the page that follow the text.
    """
    access.require_control()
    try:
        form = bind()
    except Refusal as gone:
        outcome, typed = Outcome(refusal=str(gone)), {}
    else:
        outcome = form.save_each(lambda name, value: save(name, value, form.began_from(name)))
        typed = {shown_as: form}
    if not HtmxDetails(request):
        return answer(request, access, outcome, **typed)
    context: dict[str, Any] = {"form": typed.get(shown_as)}
    if regions and outcome.entry:
        changed = regions()
        context |= changed.context | {"regions": changed.template}
    return _show(request, access, Page("core/typed.html", context), outcome)


def _page_at(path: str, access: Access) -> tuple[str, View, dict[str, Any]]:
    try:
        match = resolve(path)
    except Http404:
        match = None
    if not match or match.func not in _DRAWERS or match.kwargs["campaign_id"] != access.campaign_id:
        return _page_at(access.url("front"), access)
    route = {name: value for name, value in match.kwargs.items() if name != "campaign_id"}
    return path, _DRAWERS[match.func], route


def _show(
    request: HttpRequest, access: Access, shown: Page, outcome: Outcome, **extra: Any
) -> HttpResponse:
    """Templates get what the page's function projected, and never the Access with its rows."""
    common = {
        "campaign": {"id": access.campaign_id, "name": access.campaign.name},
        "is_control": access.is_control,
        "viewing_as_player": access.seat.viewing_as_player,
        "rules": access.rules,
        "rules_url": access.url("rules"),
        "notice": _notice(access, outcome, look_back=request.method != "POST"),
    }
    return render(request, shown.template, common | shown.context | extra, status=outcome.status)


@compiled
def _own_entry(log_id: UUID, number: int, actor_id: UUID) -> QuerySet[Entry]:
    own = Entry.objects.filter(log=log_id, number=number, actor=actor_id)
    return own.select_related("reverses")


def _notice(access: Access, outcome: Outcome, *, look_back: bool = False) -> dict[str, Any]:
    """Control's latest change stays at the foot of the page. The journal reaches further back."""
    latest = outcome.entry
    if look_back and access.is_control:
        own = _own_entry(access.campaign.log_id, access.read_at, access.user.id)
        latest = own[0] if own else None
    words = word_all(access, [latest])[0] if latest else ""
    routes = {"undo_route": "campaigns:undo", "redo_route": "campaigns:redo"}
    if latest and not (access.is_control or latest.details.get("players_may_undo", True)):
        latest = None
    return notice(outcome, latest, words, lambda: None) | routes | {"owner_id": access.campaign_id}
