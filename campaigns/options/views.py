from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.options.panels import forms_of
from campaigns.options.screens import option_on, screens_of
from campaigns.sessions.table.views import answer_move
from swing.rules.options import OPTIONS


@page
def switches(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    viewer.require_control()
    rules = viewer.rules
    cards = [
        {
            "option": option,
            "is_on": option.is_on(rules),
            "tab": screens_of(key).tab,
            "dials": [
                (name, dial, option.figure(rules, name)) for name, dial in option.dials.items()
            ],
        }
        for key, option in OPTIONS.items()
    ]
    return TemplateResponse(request, "options/switches.html", {"cards": cards})


@page
def option_page(request: HttpRequest, viewer: Viewer, key: str) -> TemplateResponse:
    viewer.require_control()
    option = option_on(viewer, key)
    own = screens_of(key).page(request, viewer)
    shared = {"option": option} | forms_of(request, viewer, key)
    own.context_data = shared | (own.context_data or {})
    return own


@require_POST
@seated
def move(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return answer_move(request, viewer, screens_of(option_on(viewer, key).key).moves)
