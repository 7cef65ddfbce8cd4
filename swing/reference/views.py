from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from swing.addresses import url_of
from swing.downloads import download, paper_asked_for
from swing.reference import aids
from swing.reference.pages import is_typing, reference_context
from swing.rules.house_rules import BY_THE_BOOK


@require_safe
@vary_on_headers("HX-Trigger")
def reference(request: HttpRequest, **route: str) -> HttpResponse:
    context = reference_context(BY_THE_BOOK, url_of("rules:front"), request.GET, **route)
    template = "reference/typed.html" if is_typing(request) else "reference/page.html"
    return render(request, template, context | {"offers_screen": True})


@require_safe
def players_aid(request: HttpRequest) -> HttpResponse:
    pdf = aids.players_aid(BY_THE_BOOK, paper=paper_asked_for(request))
    return download(pdf, "Players’ aid", "pdf")


@require_safe
def controls_screen(request: HttpRequest) -> HttpResponse:
    paper, today = paper_asked_for(request), timezone.localdate()
    pdf = aids.controls_screen(BY_THE_BOOK, paper=paper, today=today)
    return download(pdf, "Control’s screen", "pdf")
