from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from characters.filing import file_of
from characters.portraits import photos_of
from characters.visit import Visit
from swing.downloads import download, is_ticked, paper_asked_for
from swing.printing.agent_sheet import print_agent, print_blank_sheet
from swing.rules.files.writing import as_json
from swing.rules.house_rules import BY_THE_BOOK


def agent_pdf(visit: Visit) -> HttpResponse:
    for_others = is_ticked(visit.request, "public")
    pdf = print_agent(
        visit.standing.public_view_of(visit.character) if for_others else visit.agent,
        visit.rules,
        paper=paper_asked_for(visit.request),
        today=timezone.localdate(),
        clean=is_ticked(visit.request, "clean"),
        photos=photos_of([visit.character]),
    )
    return download(pdf, visit.agent.name, "pdf")


def agent_json(visit: Visit) -> HttpResponse:
    return download(as_json(file_of(visit.character, visit.standing)), visit.agent.name, "json")


@require_safe
def blank_sheet(request: HttpRequest) -> HttpResponse:
    return download(
        print_blank_sheet(BY_THE_BOOK, paper=paper_asked_for(request)), "Blank sheet", "pdf"
    )
