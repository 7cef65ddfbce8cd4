from uuid import UUID

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaigns.options.screens import screens_of
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import options_on

register = template.Library()
_CURRENT = SafeString(' aria-current="page"')


@register.simple_tag
def option_tabs(rules: HouseRules, campaign_id: UUID, current: str) -> SafeString:
    tabs = (
        (
            reverse("options:page", args=[campaign_id, option.key]),
            _CURRENT if option.key == current else "",
            tab,
        )
        for option in options_on(rules)
        if (tab := screens_of(option.key).tab)
    )
    return format_html_join("\n", '<a href="{}"{}>{}</a>', tabs)


@register.simple_tag
def option_styles(rules: HouseRules) -> SafeString:
    sheets = (screens_of(option.key).stylesheet for option in options_on(rules))
    links = ((static(sheet),) for sheet in sheets if sheet)
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', links)
