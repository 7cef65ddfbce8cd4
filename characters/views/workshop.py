"""One item: on the workshop's bench, and taking harm on the sheet."""

from functools import wraps
from typing import Any

from django import forms
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from characters import kit_forms
from characters.actions import equipping
from characters.design_forms import DesignArticle
from characters.pages.showing import has_page, reply, show
from characters.visit import Visit, VisitView, by_id
from swing.addresses import address_in_view, go_to
from swing.decorators import require_safe_or_post
from swing.fields import Nothing
from swing.journal.models import Entry
from swing.outcomes import Outcome, attempt_form
from swing.rules.kit.outfit import held_item
from swing.rules.kit.wear import slots_of, wear_of

_GONE = Outcome(refusal="That item is no longer in the kit. Undo brings it back.")


def by_item(view: VisitView) -> VisitView:
    """Gives a view the Visit for its route's agent, with the `item_id` that it still has."""

    @by_id
    @wraps(view)
    def with_item(visit: Visit, item_id: str) -> HttpResponseBase:
        at_item = visit.at_item(item_id)
        if has_page(at_item, "workshop"):
            return view(at_item)
        if visit.request.method != "POST":
            return redirect(visit.url("kit"))
        return reply(visit, "kit", _GONE, "builder/tabs.html")

    return with_item


def _attempt(visit: Visit, form: forms.Form, action: Any) -> Outcome:
    return attempt_form(form, action, visit.character, visit.standing, visit.item_id)


@require_safe_or_post
@by_item
def workshop(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        return show(visit, "workshop")
    held = held_item(visit.agent, visit.item_id, visit.rules)
    form = kit_forms.item_form(held, visit.rules, visit.request.POST)
    whose = visit.character, visit.standing, visit.item_id

    def save(field: str, text: str) -> Entry | None:
        if field in ("name", "description"):
            return equipping.describe(*whose, field, text, form.began_from(field))
        return equipping.decide(*whose, field, text)

    return reply(visit, "workshop", form.save_each(save), "workshop.html#saved", form=form)


@require_POST
@by_item
def set_takes(visit: Visit) -> HttpResponse:
    outcome = _attempt(visit, kit_forms.SetTakes(visit.request.POST), equipping.set_takes)
    if address_in_view(visit.request).path != visit.url("kit"):
        return reply(visit, "workshop", outcome)
    if outcome.refusal:
        return reply(visit, "kit", outcome, "kit.html#changed")
    return go_to(visit.request, visit.url("workshop"))


@require_POST
@by_item
def redesign(visit: Visit) -> HttpResponse:
    form = DesignArticle(visit.request.POST)
    outcome = _attempt(visit, form, equipping.redesign)
    typed: dict[str, Any] = {"design": form} if outcome.refusal else {}
    return reply(visit, "workshop", outcome, **typed)


@require_POST
@by_item
def mark_stress(visit: Visit) -> HttpResponse:
    outcome = _attempt(visit, kit_forms.MarkItemStress(visit.request.POST), equipping.mark_stress)
    return reply(visit, "sheet", outcome, "sheet/kit.html#stressed", item_id=visit.item_id)


@require_POST
@by_item
def write_consequences(visit: Visit) -> HttpResponse:
    held = held_item(visit.agent, visit.item_id, visit.rules)
    slots = slots_of(held, wear_of(visit.agent, held.id))
    form = kit_forms.item_harm_form(held.id, slots, visit.request.POST)
    whose = visit.character, visit.standing, held.id
    outcome = form.save_each(lambda slot, text: equipping.write_consequence(*whose, slot, text))
    region = "sheet/kit.html#saved"
    return reply(visit, "sheet", outcome, region, item_id=held.id, harm_form=form)


def _change(form_class: type[forms.Form], action: Any, page: str, region: str) -> VisitView:
    """As `changes.change`, for an action that also takes the item's id."""

    def view(visit: Visit) -> HttpResponse:
        return reply(visit, page, _attempt(visit, form_class(visit.request.POST), action), region)

    return require_POST(by_item(view))


fit = _change(kit_forms.FitAdvance, equipping.fit, "workshop", "workshop.html#refitted")
unfit = _change(kit_forms.RemoveAdvance, equipping.unfit, "workshop", "workshop.html#refitted")
set_origin = _change(
    kit_forms.SetOrigin, equipping.set_origin, "workshop", "workshop.html#refitted"
)
repair = _change(Nothing, equipping.repair, "sheet", "sheet/kit.html")
