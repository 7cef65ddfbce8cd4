from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from swing.printing.press import Paper
from swing.reference import aids
from swing.reference.pages import reference_context
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options.switching import with_every_option
from swing.web.downloads import download, paper_asked_for


@require_safe
def reference(request: HttpRequest, **route: str) -> HttpResponse:
    rules = with_every_option(BY_THE_BOOK)
    context = reference_context(rules, reverse("rules:front"), request.GET, **route)
    return render(request, "reference/page.html", context | {"offers_screen": True})


@require_safe
def players_aid(request: HttpRequest) -> HttpResponse:
    return download(_books_aid(paper_asked_for(request)), "Players’ aid", "pdf")


@require_safe
def controls_screen(request: HttpRequest) -> HttpResponse:
    return download(_books_screen(paper_asked_for(request)), "Control’s screen", "pdf")


# By the book and with no team, neither shows a date or anything else that changes.


@cache
def _books_aid(paper: Paper) -> bytes:
    return aids.players_aid(BY_THE_BOOK, paper=paper)


@cache
def _books_screen(paper: Paper) -> bytes:
    return aids.controls_screen(BY_THE_BOOK, paper=paper, today=timezone.localdate())
