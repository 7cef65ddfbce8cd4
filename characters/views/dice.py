"""A lone agent's dice."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from characters.actions import rolling
from characters.dice.cards import roll_card
from characters.dice.menus import DIFFICULTIES
from characters.dice.moves import DICE_MOVES, FROM_A_SHEET, MoveForm
from characters.dice.page_parts import form_parts, just_settled, purse_of
from characters.dice.tables import table_of
from characters.viewer import AgentViewer
from characters.views.framing import by_id, page
from swing.rules.table.state.events import Roll
from swing.web.addresses import go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@page
def _dice(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    if viewer.standing.is_stranded:
        messages.error(request, rolling.STRANDED)
        return redirect(viewer.home)
    character = viewer.character
    if links := viewer.standing.campaign_links:
        return redirect(f"{links.table_url}?as={character.id}")
    stage = rolling.lone_stage(table_of(character.log_id), viewer)
    actor = stage.actor(str(character.id))
    rolls = [each for each in reversed(stage.top.events) if isinstance(each, Roll)]
    context = form_parts(request, viewer.url("dice")) | {
        "actor": purse_of(stage, actor),
        "against": (("", "Nothing yet"), *DIFFICULTIES),
        "open_cards": [roll_card(stage, each, [actor.id]) for each in rolls if each.is_open],
        "settled": just_settled(request, (roll_card(stage, n) for n in rolls if not n.is_open)),
    }
    return TemplateResponse(request, "characters/dice.html", context)


@by_id
def _make_move(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    outcome = submit(MoveForm(request.POST, DICE_MOVES), rolling.play, viewer)
    if FROM_A_SHEET in request.POST and not outcome.refusal:
        return go_to(request, viewer.url("dice"))
    return answer(request, viewer, outcome)


dice = page_with_form(_dice, _make_move)
