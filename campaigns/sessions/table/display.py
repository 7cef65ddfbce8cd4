"""The shared screen. It is drawn for a viewer who plays nobody, whoever's laptop it is on."""

from functools import partial
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.response import TemplateResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.listening import listener_at
from campaigns.core.option_panels import option_panels
from campaigns.core.viewer import Onlooker, Viewer
from campaigns.files.selectors.files import files_for
from campaigns.missions.selectors.plots import RUNNING, case_file_of, plots_where
from campaigns.sessions.table.cards import Card, open_cards, settled_cards
from campaigns.sessions.table.chase import chase_context
from campaigns.sessions.table.on_show import backdrop_of, on_show
from campaigns.sessions.table.pictures import faces_drawn, picture_on_the_table
from campaigns.sessions.table.scene import order_in, scene_context
from campaigns.sessions.table.staging import plot_in_play, stage_of
from characters.dice.cards import RollCard
from swing.accounts.guests import user_of
from swing.prose.page import Addresses, Page
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Participant, Stage
from swing.web.downloads import lasting_picture
from swing.web.editions import unless_up_to_date
from swing.web.live import let_listen

OTHER_ROLLS_SHOWN = 5


def _is_unthrown(card: Card) -> bool:
    return isinstance(card, RollCard) and not any(side.is_thrown for side in card.sides)


def _last_result(stage: Stage) -> Card | None:
    """None if it came to nothing."""
    void = {each.id for each in stage.top.events if isinstance(each, Roll) and each.is_withdrawn}
    card = next(settled_cards(stage), None)
    return card if card and card.id not in void else None


@unless_up_to_date
def _display(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    stage = stage_of(viewer, Participant())
    # The newest that has been thrown gets the large dice.
    newest_first = open_cards(stage, ())[::-1]
    waiting = sorted(newest_first, key=_is_unthrown)
    place = stage.scene.place and files_for(viewer).filter(id=stage.scene.place).first()
    running = plots_where(viewer, RUNNING)
    panels = option_panels(request, viewer, "display", stage)
    pictures = partial(viewer.url, "table_picture")
    context = scene_context(stage, order_in(stage)) | {
        "campaign": {"id": viewer.campaign_id, "name": viewer.campaign.name},
        "rules": viewer.rules,
        "story_date": viewer.campaign.clock.today,
        "is_control": False,
        "is_a_display": True,
        "rings_url": viewer.url("rings"),
        # It knows no names, so it makes no links.
        "prose": Page(addresses=Addresses(str, pictures, str)),
        "case": running and case_file_of(viewer, plot_in_play(stage, running)),
        "place": place and place.name,
        "shown": next(iter(on_show(viewer)), None),
        "backdrop": backdrop_of(viewer),
        "card": waiting[0] if waiting else _last_result(stage),
        "is_open": bool(waiting),
        "other_cards": waiting[1 : 1 + OTHER_ROLLS_SHOWN],
        "chase": chase_context(stage),
        "actors_faces": faces_drawn(viewer),
        "option_panels": panels,
        "panels_in_play": [each for each in panels if each.is_in_play],
    }
    return TemplateResponse(request, "table/display.html", context)


@never_cache
@require_safe
def display(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _display(request, Viewer(user_of(request), campaign_id, as_player=True))


@never_cache
@require_safe
def linked_display(request: HttpRequest, token: str) -> HttpResponse:
    try:
        onlooker = Onlooker(token)
    except Http404:
        return render(request, "table/enter_code.html", {"is_revoked": True}, status=404)
    response = _display(request, onlooker)
    response["X-Robots-Tag"] = "noindex"
    return response


@never_cache
@require_safe
def linked_rings(request: HttpRequest, token: str) -> HttpResponse:
    return let_listen(listener_at(Onlooker(token).token))


@require_safe
def linked_picture(request: HttpRequest, token: str, name: str) -> HttpResponse:
    return lasting_picture(picture_on_the_table(Onlooker(token), name))
