from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building
from characters.forms import intents
from characters.forms.texts import stunt_details_form
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import by_id, page
from characters.views.grants import grant_lines
from characters.views.offers import PickerLine
from swing.rules.agents.agent import Agent
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.stunt_search import Fit, search_stunts, stunts_that_fit
from swing.rules.agents.stunts import times_taken
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.catalogue.skills_and_stunts import Stunt
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.answers import stunts_with_kit
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form

OFFERS_SHOWN = 10
FITS_SHOWN = 6


def _offer(stunt: Stunt, agent: Agent) -> PickerLine:
    times = times_taken(agent, stunt.key)
    verb = "Take" if not times else "Retake" if stunt.repeatable else ""
    return PickerLine(
        stunt.key, stunt.name, stunt.summary, stunt.tags, verb, f"{stunt.key}:{times + 1}"
    )


def fits_for(agent: Agent, rules: HouseRules) -> list[Fit]:
    """Nothing is suggested to an agent with no room for it."""
    rules = rules_for(agent, rules)
    has_room = not agent.commissioned and len(agent.stunts) < rules.stunt_count
    return stunts_that_fit(agent, rules)[:FITS_SHOWN] if has_room else []


@page
def _stunts(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent, rules = viewer.agent, viewer.rules
    words, skill = request.GET.get("q", "")[:LONGEST_LINE], request.GET.get("skill", "")
    found = search_stunts(rules_for(agent, rules), words, skill)
    # The whole list is long, so it waits to be searched or asked for.
    shown = found if "all" in request.GET else found[: OFFERS_SHOWN if words or skill else 0]
    context = builder_context(viewer, "stunts") | {
        "form": stunt_details_form(viewer),
        "grants": grant_lines(viewer),
        "fits": fits_for(agent, rules),
        "search": {
            "words": words,
            "skill": skill,
            "found": len(found),
            "query_for_all": urlencode({"q": words, "skill": skill, "all": 1}),
        },
        "offers": [_offer(stunt, agent) for stunt in shown],
    }
    return TemplateResponse(request, "characters/stunts.html", context)


@by_id
def _take_stunt(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    outcome = submit(intents.TakeStunt(request.POST), building.take_stunt, viewer)
    newest = stunts_with_kit(viewer.agent, viewer.rules)[-1] if outcome.entry else None
    asking = newest.taken.id if newest and newest.awaits_choice else None
    # The skills step suggests stunts too, but a choice is asked for on this one.
    if asking and address_in_view(request).path != viewer.url("stunts"):
        return go_to(request, f"{viewer.url('stunts')}#field-choice-{asking}")
    return answer(request, viewer, outcome, asking=asking)


stunts = page_with_form(_stunts, _take_stunt)
