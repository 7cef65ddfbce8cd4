from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.option_panels import option_panels
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.files.selectors.remarks import open_threads
from campaigns.sessions.actions.at_table import play
from campaigns.sessions.table.cards import open_cards, settled_cards
from campaigns.sessions.table.chase import chase_context
from campaigns.sessions.table.console import console_context
from campaigns.sessions.table.controls import actor_to_play, controls_for
from campaigns.sessions.table.forms import TableMove
from campaigns.sessions.table.on_show import on_show
from campaigns.sessions.table.panels import PANELS
from campaigns.sessions.table.pictures import faces_drawn, picture_on_the_table
from campaigns.sessions.table.scene import order_in, scene_context
from campaigns.sessions.table.staging import stage_of
from campaigns.sessions.table.table_moves import MOVES
from campaigns.sessions.table.tuning_in import link_context
from campaigns.sessions.table.uses import hunches_for, pressing_uses
from characters.dice.moves import FROM_A_SHEET, Move
from characters.dice.page_parts import form_parts, just_settled
from swing.accounts.guests import user_of
from swing.journal.models import Entry
from swing.prose.links import for_anyone
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.table.state.events import HAZARD
from swing.rules.table.state.stage import CONTROL
from swing.web.addresses import address_in_view, go_to
from swing.web.downloads import lasting_picture
from swing.web.outcomes import submit
from swing.web.pages import answer

# What these begin is played on the console itself, whichever panel began it.
_CLOSE_THE_PANEL = (
    "start_conflict", "come_to_blows", "start_chase", "end_chase", "call_for_roll", "offer_compel",
    "end_scene",
)  # fmt: skip


class Typed(NamedTuple):
    """The words of a move that was refused."""

    move: str
    text: str


@page
def table(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    stage, query = stage_of(viewer), request.GET
    order, participant = order_in(stage), stage.participant
    actor = actor_to_play(stage, order, query.get("as", ""))
    panel = query.get("panel", "") if participant.is_control else ""

    # Control sees a player's choices only on asking to play that agent.
    sides = {*participant.agents, *([CONTROL] if participant.is_control else [])}
    own = [id_ for id_ in (HAZARD, *stage.actors) if stage.side_of(id_) in sides]
    asked_for = [actor.id] if actor and actor.id == query.get("as") else []
    in_hand = {*own, *asked_for}
    cards = open_cards(stage, in_hand)
    context = form_parts(request, viewer.url("make_move")) | scene_context(stage, order)
    context |= {
        "open_cards": cards,
        "settled": just_settled(request, settled_cards(stage)),
        "pressing_uses": pressing_uses(stage, in_hand),
        "hunches": hunches_for(stage),
        "chase": chase_context(stage),
        "actors_faces": faces_drawn(viewer),
        "option_panels": option_panels(request, viewer, "table", stage, actor),
    }
    if not participant.is_control:
        context |= {
            "actor": actor and controls_for(stage, actor, order),
            "own_agents": [(n.id, n.name) for n in stage.actors.values() if n.id in in_hand],
            "on_show": on_show(viewer),
        }
        return TemplateResponse(request, "table/phone.html", context)

    context |= console_context(viewer, stage, query.get("act", ""), panel)
    if panel in PANELS:
        context |= {"panel": panel, "tools": PANELS[panel](viewer, stage)}
        context |= _asked_of_a_panel(request, viewer, panel, context)
    elif actor and (asked_for or (actor is order.up and actor.id in in_hand and not cards)):
        context |= {"actor": controls_for(stage, actor, order), "is_asked_for": bool(asked_for)}
    return TemplateResponse(request, "table/console.html", context)


def _asked_of_a_panel(
    request: HttpRequest, viewer: Viewer, panel: str, console: dict[str, Any]
) -> dict[str, Any]:
    if panel == "clue":
        at_hand = [*console.get("clues_here", ()), *console.get("other_clues", ())]
        by_id = {line["clue"].id: line for line in at_hand}
        return {"open_clue": by_id.get(request.GET.get("clue"))}
    if panel == "display":
        return link_context(request, viewer)
    if panel != "compel":
        return {}
    # The agent will read it, so it begins without its secrets.
    lines = {str(id_): line for id_, line in open_threads(viewer).values_list("id", "line")}
    trouble = for_anyone(lines.get(request.GET.get("thread", ""), ""))
    return {"threads": lines.items(), "trouble": trouble[:LONGEST_LINE]}


@require_safe
def picture(request: HttpRequest, campaign_id: UUID, name: str) -> HttpResponse:
    return lasting_picture(picture_on_the_table(Viewer(user_of(request), campaign_id), name))


@require_POST
@seated
def make_move(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return answer_move(request, viewer, MOVES)


def answer_move(request: HttpRequest, viewer: Viewer, moves: Mapping[str, Move]) -> HttpResponse:
    form = TableMove(request.POST, moves)
    outcome, move = submit(form, play, viewer), form.data.get("move", "")
    if outcome.entry and move in _CLOSE_THE_PANEL and "panel=" in address_in_view(request).query:
        return go_to(request, viewer.url("table"))
    if not outcome.refusal and FROM_A_SHEET in request.POST:
        return go_to(request, f"{viewer.url('table')}?{urlencode({'as': form.data.get('actor')})}")
    typed = Typed(move, form.data.get("text", "")) if outcome.refusal else None
    return answer(request, viewer, outcome, typed=typed)


def to_the_recap(viewer: Viewer, entry: Entry) -> str:
    return f"{viewer.url('table')}?panel=recap"
