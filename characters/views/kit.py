"""The Kit step, which stays open after commissioning."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django_htmx.middleware import HtmxDetails

from characters.actions import equipping
from characters.forms import kit as kit_forms
from characters.forms.design import DesignItem
from characters.pages.kit import kit_context
from characters.viewer import AgentViewer
from characters.views.framing import by_id, change, page
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


def _bench_of_the_newest(viewer: AgentViewer, entry: object) -> str:
    return viewer.url("workshop", viewer.agent.kit[-1].id)


@page
def _kit(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/kit.html", kit_context(viewer, request.GET))


@by_id
def _draw_item(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    form = kit_forms.DrawItem(request.POST)
    outcome = submit(form, equipping.draw_item, viewer)
    if not outcome.refusal and form.cleaned_data["stunt"] and viewer.agent.kit:
        return go_to(request, _bench_of_the_newest(viewer, outcome.entry))
    if not outcome.refusal and not HtmxDetails(request):
        return redirect(f"{viewer.url('kit')}?{address_in_view(request).query}#stores")
    return answer(request, viewer, outcome)


kit = page_with_form(_kit, _draw_item)
design_item = change(DesignItem, equipping.design_item, then=_bench_of_the_newest)
claim_standard_issue = change(
    kit_forms.ClaimStandardIssue, equipping.claim_standard_issue, villains_too=False
)
remove_item = change(kit_forms.ChooseItem, equipping.remove_item)
