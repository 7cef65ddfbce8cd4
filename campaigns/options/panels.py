from dataclasses import replace
from typing import Any

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.option_panels import Panel
from campaigns.options.screens import screens_of
from characters.dice.page_parts import form_parts
from swing.addresses import url_of
from swing.rules.house.options import options_on


def forms_of(access: Access, request: HttpRequest, key: str) -> dict[str, Any]:
    return form_parts(request, url_of("options:move", access.campaign_id, key))


def panels_at(access: Access, request: HttpRequest, place: str, *about: Any) -> list[Panel]:
    """Settings name this as the source of every option's panels."""
    panels = [
        (option.key, panel)
        for option in options_on(access.rules)
        if (panel := getattr(screens_of(option.key), place)(access, *about))
    ]
    panels.sort(key=lambda each: screens_of(each[0]).urgency(each[1]))
    return [replace(panel, **forms_of(access, request, key)) for key, panel in panels]
