from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from characters.visit import Visit
from swing.printing.agent_sheet import print_agent, print_blank_sheet
from swing.printing.press import Paper
from swing.rules.files.agents import write_agent
from swing.rules.house_rules import BY_THE_BOOK

LONGEST_FILE_STEM = 60


def _paper(request: HttpRequest) -> Paper:
    try:
        return Paper(request.GET.get("paper", Paper.A4).lower())
    except ValueError:
        raise BadRequest(f"Paper must be {' or '.join(Paper)}.") from None


def _file(content: bytes | str, name: str, extension: str) -> HttpResponse:
    """A PDF opens in the browser, ready to print. Anything else is saved."""
    stem = slugify(name, allow_unicode=True)[:LONGEST_FILE_STEM] or "agent"
    disposition = content_disposition_header(extension != "pdf", f"{stem}.{extension}")
    return HttpResponse(
        content, f"application/{extension}", headers={"Content-Disposition": disposition}
    )


def agent_pdf(visit: Visit) -> HttpResponse:
    pdf = print_agent(
        visit.agent,
        visit.rules,
        paper=_paper(visit.request),
        today=timezone.localdate(),
        clean=visit.request.GET.get("clean", "0") not in ("", "0"),
    )
    return _file(pdf, visit.agent.name, "pdf")


def agent_json(visit: Visit) -> HttpResponse:
    return _file(write_agent(visit.agent, visit.rules), visit.agent.name, "json")


@require_safe
def blank_sheet(request: HttpRequest) -> HttpResponse:
    return _file(print_blank_sheet(BY_THE_BOOK, paper=_paper(request)), "Blank sheet", "pdf")
