"""The Kit step, which stays open after commissioning."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django_htmx.middleware import HtmxDetails

from characters import kit_forms
from characters.actions import equipping
from characters.design_forms import DesignItem
from characters.pages.kit import kit_context
from characters.views.framing import by_id, change, page
from characters.visit import Visit
from swing.addresses import address_in_view, go_to
from swing.outcomes import submit
from swing.web.pages import answer, page_with_form


def _bench_of_the_newest(visit: Visit, entry: object) -> str:
    return visit.url("workshop", visit.agent.kit[-1].id)


@page
def _kit(request: HttpRequest, visit: Visit) -> HttpResponse:
    return TemplateResponse(request, "characters/kit.html", kit_context(visit, request.GET))


@by_id
def _draw_item(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = kit_forms.DrawItem(request.POST)
    outcome = submit(form, equipping.draw_item, visit)
    if not outcome.refusal and form.cleaned_data["stunt"] and visit.agent.kit:
        return go_to(request, _bench_of_the_newest(visit, outcome.entry))
    if not outcome.refusal and not HtmxDetails(request):
        return redirect(f"{visit.url('kit')}?{address_in_view(request).query}#stores")
    return answer(request, visit, outcome)


kit = page_with_form(_kit, _draw_item)
design_item = change(DesignItem, equipping.design_item, then=_bench_of_the_newest)
claim_standard_issue = change(
    kit_forms.ClaimStandardIssue, equipping.claim_standard_issue, villains_too=False
)
remove_item = change(kit_forms.ChooseItem, equipping.remove_item)
