"""The page of house rules."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.core import forms
from campaigns.core.access import Access
from campaigns.core.actions import setting_rules
from campaigns.core.awaiting_control import out_of_line
from campaigns.core.pages import Page, answer, live_page, seated
from swing.rules.catalogue.equipment import HOUSE_SHELF
from swing.rules.kit.facts import as_stocked, figures_in_brief


@live_page
def house_rules(access: Access, request: HttpRequest) -> Page:
    rules = access.rules
    allowed = (stunt for stunt in rules.stunts.values() if stunt.key not in rules.banned_stunts)
    context = {
        "settings": forms.house_rules_form(rules),
        "banned": [rules.stunts[key] for key in rules.banned_stunts if key in rules.stunts],
        "bannable": [(f"{stunt.key}:1", stunt.name) for stunt in allowed],
        "house_kit": [
            (article, figures_in_brief(as_stocked(article), rules))
            for article in rules.articles.values()
            if article.shelf == HOUSE_SHELF
        ],
        "decisions": out_of_line(access) if access.is_control else [],
    }
    return Page("core/house_rules.html", context)


@require_POST
@seated
def set_rules(request: HttpRequest, access: Access) -> HttpResponse:
    access.require_control()
    form = forms.house_rules_form(access.rules, request.POST)
    outcome = form.save_each(lambda name, value: setting_rules.set_rule(access, name, value))
    return answer(request, access, outcome, **({"settings": form} if outcome.refusal else {}))
