"""The page on which points are spent."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import advancing
from characters.forms import advancement as advancement_forms
from characters.pages.advancement import advancement_context
from characters.viewer import AgentViewer
from characters.views.framing import change, not_for_villains, page
from swing.web.fields import Nothing


@page
@not_for_villains
def advancement(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    context = advancement_context(viewer, request.GET)
    return TemplateResponse(request, "characters/advancement.html", context)


_order = partial(change, villains_too=False)

raise_skill = _order(advancement_forms.BuySkill, advancing.raise_skill)
change_aspect = _order(advancement_forms.ChangeAspect, advancing.change_aspect)
add_aspect = _order(advancement_forms.AddAspect, advancing.add_aspect)
buy_stunt = _order(advancement_forms.BuyStunt, advancing.buy_stunt)
buy_own_stunt = _order(advancement_forms.BuyOwnStunt, advancing.buy_own_stunt)
buy_refresh = _order(advancement_forms.BuyRefresh, advancing.buy_refresh)
transfer_levels = _order(advancement_forms.TransferLevels, advancing.transfer_levels)
record_session = _order(Nothing, advancing.record_session)
award = _order(advancement_forms.Award, advancing.award)
amend = _order(advancement_forms.Amend, advancing.amend)
