"""The first four steps. Each takes its main form at its own address."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building
from characters.forms import intents
from characters.forms import texts as forms
from characters.pages.aspects import aspects_context
from characters.pages.identity import identity_context
from characters.pages.skills import skills_context
from characters.pages.stunts import stunts_context
from characters.viewer import AgentViewer
from characters.views.framing import autosave, by_id, change, page
from swing.rules.kit.answers import stunts_with_kit
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _identity(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/identity.html", identity_context(viewer))


@page
def _aspects(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/aspects.html", aspects_context(viewer))


@page
def _skills(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/skills.html", skills_context(viewer))


@page
def _stunts(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/stunts.html", stunts_context(viewer, request.GET))


@by_id
def _take_stunt(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    outcome = submit(intents.TakeStunt(request.POST), building.take_stunt, viewer)
    newest = stunts_with_kit(viewer.agent, viewer.rules)[-1] if outcome.entry else None
    asking = newest.taken.id if newest and newest.awaits_choice else None
    # The skills step suggests stunts too, but a choice is asked for on this one.
    if asking and address_in_view(request).path != viewer.url("stunts"):
        return go_to(request, f"{viewer.url('stunts')}#field-choice-{asking}")
    return answer(request, viewer, outcome, asking=asking)


identity = page_with_form(_identity, autosave(forms.identity_form, building.write_identity))
aspects = page_with_form(_aspects, autosave(forms.aspects_form, building.write_aspect))
skills = page_with_form(_skills, change(intents.SetSkill, building.set_skill))
stunts = page_with_form(_stunts, _take_stunt)
keep_secret = change(intents.KeepSecret, building.keep_secret, villains_too=False)
invent_stunt = change(intents.InventStunt, building.invent_stunt)
stunt_details = autosave(forms.stunt_details_form, building.reword_stunt)
drop_stunt = change(intents.DropStunt, building.drop_stunt)
