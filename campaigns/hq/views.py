from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.core.selectors.seats import seats_of
from characters.views.roster import roster_context
from swing.accounts.guests import user_of
from swing.rules.agents.agent import Agent
from swing.rules.creation.eric import fill_blanks
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import BY_THE_BOOK


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    specimen = fill_blanks(Agent(), BY_THE_BOOK, Random())
    context = {
        "specimen": compile_dossier(specimen, BY_THE_BOOK),
        "rules": BY_THE_BOOK,
        "seats": seats_of(user_of(request))[:3],
    }
    return render(request, "hq/home.html", context | roster_context(user_of(request)))


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "hq/about.html")
