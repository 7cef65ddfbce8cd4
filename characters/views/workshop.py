"""One item: on the workshop's bench, and taking harm on the sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters.actions import equipping
from characters.forms import kit as kit_forms
from characters.forms.design import RedesignItem
from characters.pages.workshop import workshop_context
from characters.viewer import AgentViewer
from characters.views.framing import autosave, by_id, change, page
from swing.web.addresses import address_in_view, go_to
from swing.web.fields import Nothing
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _workshop(request: HttpRequest, viewer: AgentViewer, item_id: str) -> HttpResponse:
    if all(item.id != item_id for item in viewer.agent.kit):
        return redirect(viewer.url("kit"))
    return TemplateResponse(request, "characters/workshop.html", workshop_context(viewer, item_id))


@require_POST
@by_id
def set_takes(request: HttpRequest, viewer: AgentViewer, item_id: str) -> HttpResponse:
    """From the Kit step it leads on to the bench, where the stunt's allowance is spent."""
    outcome = submit(kit_forms.SetTakes(request.POST), equipping.set_takes, viewer, item_id=item_id)
    if not outcome.refusal and address_in_view(request).path == viewer.url("kit"):
        return go_to(request, viewer.url("workshop", item_id))
    return answer(request, viewer, outcome)


workshop = page_with_form(_workshop, autosave(kit_forms.item_form, equipping.describe))
redesign = change(RedesignItem, equipping.redesign)
fit = change(kit_forms.FitAdvance, equipping.fit)
unfit = change(kit_forms.RemoveAdvance, equipping.unfit)
set_origin = change(kit_forms.SetOrigin, equipping.set_origin)
mark_stress = change(kit_forms.MarkItemStress, equipping.mark_stress)
write_consequences = autosave(kit_forms.item_harm_form, equipping.write_consequence)
repair = change(Nothing, equipping.repair)
