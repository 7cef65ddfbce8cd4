from functools import partial

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.views.decorators.http import require_safe

from characters.agent_file import file_of
from characters.pages.showing import show
from characters.portraits import photos_of
from characters.visit import Visit
from swing.downloads import download, is_ticked, large_download, paper_asked_for
from swing.formats.fari import write_fari
from swing.formats.stat_blocks.writing import write_stat_block
from swing.formats.writing import write_json
from swing.printing.agent_sheet import print_agent, print_blank_sheet
from swing.rules.condition.play import unharmed
from swing.rules.house.house_rules import BY_THE_BOOK


def agent_pdf(visit: Visit) -> HttpResponse:
    pdf = print_agent(
        visit.agent_to_hand_out,
        visit.rules,
        paper=paper_asked_for(visit.request),
        today=timezone.localdate(),
        clean=is_ticked(visit.request, "clean"),
        photos=photos_of([visit.character]),
    )
    return download(pdf, visit.agent.name, "pdf")


def agent_json(visit: Visit) -> HttpResponseBase:
    clean = is_ticked(visit.request, "clean")
    file = file_of(visit.character, visit.standing, for_others=visit.is_for_others, clean=clean)
    return large_download(partial(write_json, file), visit.agent.name, "json")


def agent_fari(visit: Visit) -> HttpResponse:
    agent = visit.agent_to_hand_out
    if is_ticked(visit.request, "clean"):
        agent = unharmed(agent)
    return download(write_fari(agent, visit.rules, timezone.now()), agent.name, "fari.json")


def agent_text(visit: Visit) -> HttpResponse:
    return download(write_stat_block(visit.agent_to_hand_out, visit.rules), visit.agent.name, "txt")


def stat_block(visit: Visit) -> HttpResponse:
    return show(visit, "stat_block")


@require_safe
def blank_sheet(request: HttpRequest) -> HttpResponse:
    return download(
        print_blank_sheet(BY_THE_BOOK, paper=paper_asked_for(request)), "Blank sheet", "pdf"
    )
