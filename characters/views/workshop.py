"""One item: on the workshop's bench, and taking harm on the sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters import kit_forms
from characters.actions import equipping
from characters.design_forms import RedesignItem
from characters.pages.workshop import workshop_context
from characters.views.framing import autosave, by_id, change, page
from characters.visit import Visit
from swing.addresses import address_in_view, go_to
from swing.fields import Nothing
from swing.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _workshop(request: HttpRequest, visit: Visit, item_id: str) -> HttpResponse:
    if all(item.id != item_id for item in visit.agent.kit):
        return redirect(visit.url("kit"))
    return TemplateResponse(request, "characters/workshop.html", workshop_context(visit, item_id))


@require_POST
@by_id
def set_takes(request: HttpRequest, visit: Visit, item_id: str) -> HttpResponse:
    """From the Kit step it leads on to the bench, where the stunt's allowance is spent."""
    outcome = submit(kit_forms.SetTakes(request.POST), equipping.set_takes, visit, item_id=item_id)
    if not outcome.refusal and address_in_view(request).path == visit.url("kit"):
        return go_to(request, visit.url("workshop", item_id))
    return answer(request, visit, outcome)


workshop = page_with_form(_workshop, autosave(kit_forms.item_form, equipping.describe))
redesign = change(RedesignItem, equipping.redesign)
fit = change(kit_forms.FitAdvance, equipping.fit)
unfit = change(kit_forms.RemoveAdvance, equipping.unfit)
set_origin = change(kit_forms.SetOrigin, equipping.set_origin)
mark_stress = change(kit_forms.MarkItemStress, equipping.mark_stress)
write_consequences = autosave(kit_forms.item_harm_form, equipping.write_consequence)
repair = change(Nothing, equipping.repair)
