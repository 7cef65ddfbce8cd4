"""The Kit step, which stays open after commissioning."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from characters import kit_forms
from characters.actions import equipping
from characters.design_forms import DesignItem
from characters.pages.showing import reply, show
from characters.views.changes import change
from characters.visit import Visit, by_id
from swing.addresses import go_to
from swing.decorators import require_safe_or_post
from swing.outcomes import attempt_form


def _to_the_newest(visit: Visit) -> HttpResponse:
    return go_to(visit.request, visit.workshop_url(visit.agent.kit[-1].id))


def _back_to_the_stores(visit: Visit) -> HttpResponse:
    search = urlencode({name: visit.query[name] for name in ("shelf", "q") if name in visit.query})
    return go_to(visit.request, f"{visit.url('kit')}?{search}#stores")


@require_safe_or_post
@by_id
def kit(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        return show(visit, "kit")
    form = kit_forms.DrawItem(visit.request.POST)
    outcome = attempt_form(form, equipping.draw_item, visit.character, visit.standing)
    if not outcome.refusal and form.cleaned_data["stunt"] and visit.agent.kit:
        return _to_the_newest(visit)
    if not outcome.refusal and not HtmxDetails(visit.request):
        return _back_to_the_stores(visit)
    return reply(visit, "kit", outcome, "kit.html#drawn")


@require_POST
@by_id
def design_item(visit: Visit) -> HttpResponse:
    form = DesignItem(visit.request.POST)
    outcome = attempt_form(form, equipping.design_item, visit.character, visit.standing)
    if outcome.refusal:
        return reply(visit, "kit", outcome, "kit.html#design", refused=form)
    return _to_the_newest(visit)


claim_standard_issue = change(
    kit_forms.ClaimStandardIssue,
    equipping.claim_standard_issue,
    "kit",
    "kit.html#changed",
    villains_too=False,
)
remove_item = change(kit_forms.ChooseItem, equipping.remove_item, "kit", "kit.html#changed")
