from functools import partial

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from characters.selectors.agent_file import file_of
from characters.selectors.portraits import photos_of
from characters.viewer import AgentViewer
from characters.views.framing import page
from swing.formats.fari import write_fari
from swing.formats.stat_blocks.writing import write_stat_block
from swing.formats.writing import write_json
from swing.printing.agent_sheet import print_agent, print_blank_sheet
from swing.rules.agents.agent import Agent
from swing.rules.condition.play import unharmed
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.web.downloads import download, is_ticked, large_download, paper_asked_for


@page
def stat_block(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    public = viewer.standing.public_view_of(viewer.character)
    shown = agent_to_hand_out(request, viewer)
    text, public_text = (write_stat_block(each, viewer.rules) for each in (shown, public))
    context = {
        "dossier": compile_dossier(shown, viewer.rules),
        "text": text,
        "has_secrets": text != public_text,
        "is_public": is_ticked(request, "public"),
    }
    return TemplateResponse(request, "characters/stat_block.html", context)


def agent_to_hand_out(request: HttpRequest, viewer: AgentViewer) -> Agent:
    """What a printout or an export holds, which the viewer may ask to have no secrets."""
    is_for_others = is_ticked(request, "public")
    return viewer.standing.public_view_of(viewer.character) if is_for_others else viewer.agent


def agent_pdf(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    pdf = print_agent(
        agent_to_hand_out(request, viewer),
        viewer.rules,
        paper=paper_asked_for(request),
        today=timezone.localdate(),
        clean=is_ticked(request, "clean"),
        photos=photos_of([viewer.character]),
        with_secrets=viewer.standing.may_edit and not is_ticked(request, "public"),
    )
    return download(pdf, viewer.agent.name, "pdf")


def agent_json(request: HttpRequest, viewer: AgentViewer) -> HttpResponseBase:
    clean = is_ticked(request, "clean")
    file = file_of(
        viewer.character, viewer.standing, for_others=is_ticked(request, "public"), clean=clean
    )
    return large_download(partial(write_json, file), viewer.agent.name, "json")


def agent_fari(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent = agent_to_hand_out(request, viewer)
    if is_ticked(request, "clean"):
        agent = unharmed(agent)
    return download(write_fari(agent, viewer.rules, timezone.now()), agent.name, "fari.json")


def agent_text(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return download(
        write_stat_block(agent_to_hand_out(request, viewer), viewer.rules), viewer.agent.name, "txt"
    )


@require_safe
def blank_sheet(request: HttpRequest) -> HttpResponse:
    return download(
        print_blank_sheet(BY_THE_BOOK, paper=paper_asked_for(request)), "Blank sheet", "pdf"
    )
