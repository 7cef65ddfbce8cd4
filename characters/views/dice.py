from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, MoveForm
from characters.pages.dice import dice_context
from characters.views.framing import by_id, page
from characters.visit import Visit
from swing.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _dice(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.standing.is_stranded:
        messages.error(request, rolling.STRANDED)
        return redirect(visit.home)
    if links := visit.standing.campaign_links:
        return redirect(f"{links.table_url}?as={visit.character.id}")
    return TemplateResponse(request, "characters/dice.html", dice_context(request, visit))


@by_id
def _make_move(request: HttpRequest, visit: Visit) -> HttpResponse:
    return answer(request, visit, submit(MoveForm(request.POST, DICE_MOVES), rolling.play, visit))


dice = page_with_form(_dice, _make_move)
