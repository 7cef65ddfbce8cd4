from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from campaigns.core.journal import word_all
from campaigns.core.option_panels import option_panels
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.missions.selectors.naming import named_by_the_last_clue
from campaigns.sessions.actions.at_table import play
from campaigns.sessions.table.cards import cards_on
from campaigns.sessions.table.chase import chase_context
from campaigns.sessions.table.controls import actor_to_play, controls_for
from campaigns.sessions.table.forms import TableMove
from campaigns.sessions.table.panels import PANELS
from campaigns.sessions.table.scene import order_in, scene_context
from campaigns.sessions.table.staging import last_step, stage_of
from campaigns.sessions.table.table_moves import MOVES
from characters.dice.moves import Move
from characters.dice.page_parts import form_parts
from swing.rules.table.events import HAZARD
from swing.rules.table.stage import Participant
from swing.rules.table.tabletop import Scene
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer

SHOWN_ON_THE_DISPLAY = 4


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
    foes = [HAZARD, *(member.id for member in stage.scene.cast)] if participant.is_control else []
    asked_for = [actor.id] if actor and actor.id == query.get("as") else []
    open_cards, settled_cards = cards_on(stage, {*participant.agents, *foes, *asked_for})
    context = form_parts(request, viewer.url("make_move")) | scene_context(stage, order)
    context |= {
        "open_cards": open_cards,
        "settled_cards": settled_cards,
        "chase": chase_context(stage),
        "own_agents": [(n.id, n.name) for n in stage.actors.values() if n.id in participant.agents],
    }
    context["option_panels"] = option_panels(request, viewer, "table", stage, actor)
    if panel in PANELS:
        context |= {"panel": panel, "tools": PANELS[panel][1](viewer, stage)}
    elif actor:
        context["actor"] = controls_for(stage, actor, order)
    if participant.is_control:
        context |= _console(viewer, stage.scene)
    return TemplateResponse(request, "table/table.html", context)


def _console(viewer: Viewer, scene: Scene) -> dict[str, Any]:
    step = last_step(viewer)
    return {
        "panels": [(name, title) for name, (title, _) in PANELS.items()],
        "to_reveal": named_by_the_last_clue(viewer),
        "offers_conflict": bool(scene.conflict or scene.cast),
        "last_step": step and {"number": step.number, "words": word_all(viewer, [step])[0]},
    }


@page
def display(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    """It is drawn for a viewer who plays nobody, whoever's laptop it is on."""
    stage = stage_of(viewer, Participant())
    open_cards, settled_cards = cards_on(stage, ())
    context = scene_context(stage, order_in(stage)) | {
        "open_cards": open_cards,
        "settled_cards": settled_cards[:SHOWN_ON_THE_DISPLAY],
        "chase": chase_context(stage),
        "option_panels": option_panels(request, viewer, "display", stage),
        "is_control": False,
    }
    return TemplateResponse(request, "table/display.html", context)


@require_POST
@seated
def make_move(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return answer_move(request, viewer, MOVES)


def answer_move(request: HttpRequest, viewer: Viewer, moves: Mapping[str, Move]) -> HttpResponse:
    form = TableMove(request.POST, moves)
    outcome, move = submit(form, play, viewer), form.data.get("move", "")
    if outcome.entry and move == "start_conflict" and "panel=" in address_in_view(request).query:
        # A conflict is fought on Play, whichever tab began it.
        return go_to(request, viewer.url("table"))
    typed = Typed(move, form.data.get("text", "")) if outcome.refusal else None
    return answer(request, viewer, outcome, typed=typed)
