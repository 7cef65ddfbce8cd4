"""The page of house rules."""

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.actions import setting_rules
from campaigns.core.forms import campaign as forms
from campaigns.core.selectors.awaiting_control import out_of_line
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page
from swing.rules.catalogue.equipment import HOUSE_SHELF
from swing.rules.house.house_rule_labels import effect_in_brief
from swing.rules.kit.facts import as_stocked, figures_in_brief


@page
def house_rules(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    rules = viewer.rules
    allowed = (stunt for stunt in rules.stunts.values() if stunt.key not in rules.banned_stunts)
    context = {
        "settings": forms.house_rules_form(viewer),
        "banned": [rules.stunts[key] for key in rules.banned_stunts if key in rules.stunts],
        "bannable": [(f"{stunt.key}:1", stunt.name) for stunt in allowed],
        "skills": [("", "Any"), *((key, each.name) for key, each in rules.skills.items())],
        "house_stunts": [(each, effect_in_brief(each, rules)) for each in rules.extra_stunts],
        "house_kit": [
            (article, figures_in_brief(as_stocked(article), rules))
            for article in rules.articles.values()
            if article.shelf == HOUSE_SHELF
        ],
        "decisions": out_of_line(viewer) if viewer.is_control else [],
    }
    return TemplateResponse(request, "core/house_rules.html", context)


set_rules = autosave(forms.house_rules_form, setting_rules.set_rule)
