from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page, seated
from campaigns.options.panels import forms_of
from campaigns.options.screens import option_on, screens_of
from campaigns.sessions.table.views import answer_move
from swing.rules.options import OPTIONS


@live_page
def switches(access: Access, request: HttpRequest) -> Page:
    access.require_control()
    rules = access.rules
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
    return Page("options/switches.html", {"cards": cards})


@live_page
def option_page(access: Access, request: HttpRequest, key: str) -> Page:
    access.require_control()
    option = option_on(access, key)
    own = screens_of(key).page(access, request)
    return Page(own.template, {"option": option} | forms_of(access, request, key) | own.context)


@require_POST
@seated
def move(request: HttpRequest, access: Access, key: str) -> HttpResponse:
    return answer_move(request, access, screens_of(option_on(access, key).key).moves)
