from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, MoveForm
from characters.pages.dice import dice_context
from characters.viewer import AgentViewer
from characters.views.framing import by_id, page
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _dice(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    if viewer.standing.is_stranded:
        messages.error(request, rolling.STRANDED)
        return redirect(viewer.home)
    if links := viewer.standing.campaign_links:
        return redirect(f"{links.table_url}?as={viewer.character.id}")
    return TemplateResponse(request, "characters/dice.html", dice_context(request, viewer))


@by_id
def _make_move(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return answer(request, viewer, submit(MoveForm(request.POST, DICE_MOVES), rolling.play, viewer))


dice = page_with_form(_dice, _make_move)
