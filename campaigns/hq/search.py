"""One search, over the campaign and the rules."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.files.declaring import faces_of
from campaigns.files.selectors import searching
from campaigns.files.selectors.directory import directory_of
from swing.reference.contents import reference_under
from swing.rules.basics.text import LONGEST_LINE, alike

HITS_ON_ITS_PAGE, RULES_ON_ITS_PAGE = 20, 8
HITS_IN_THE_HEADER, RULES_IN_THE_HEADER = 6, 3
HITS_ON_ASKING = 200


def _found(request: HttpRequest, viewer: Viewer, hits: int, rules: int) -> dict[str, Any]:
    typed = " ".join(request.GET.get("q", "")[:LONGEST_LINE].replace("\0", " ").split())
    results = searching.search(viewer, typed, hits)
    # Once the campaign has an answer, the rules' guesses would only be in its way.
    index = reference_under(viewer.rules).index
    in_the_rules = index.search(typed, may_guess=not results.hits)
    entries = in_the_rules.entries[:rules]
    is_filed = bool(typed and directory_of(viewer).called(typed))
    is_like_a_name = typed[:1].isupper() or not (results.hits or entries)
    return {
        "typed": typed,
        "results": results,
        "faces": faces_of(viewer, [hit.passage for hit in results.hits]),
        "entries": [(each, viewer.url("rules_entry", each.chapter, each.key)) for each in entries],
        "rules_instead": in_the_rules.instead,
        "rules_first": bool(entries) and not is_filed and alike(entries[0].name, typed),
        "offers_a_file": bool(typed) and is_like_a_name and not (is_filed or results.instead),
        "search_url": viewer.url("search"),
        "new_file_url": viewer.url("new_file"),
    }


@page
def search(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    hits = HITS_ON_ASKING if "all" in request.GET else HITS_ON_ITS_PAGE
    context = _found(request, viewer, hits, RULES_ON_ITS_PAGE)
    return TemplateResponse(request, "hq/search.html", context)


@require_safe
@seated
def glimpse(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The first few, to hang under the box in the header."""
    context = _found(request, viewer, HITS_IN_THE_HEADER, RULES_IN_THE_HEADER)
    html = render_to_string("hq/found.html", context | {"is_a_glimpse": True})
    return HttpResponse(html.strip())
