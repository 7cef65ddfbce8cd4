from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.options.screens import screens_of
from characters.dice.page_parts import form_parts
from swing.rules.house.options import options_on


def forms_of(request: HttpRequest, viewer: Viewer, key: str) -> dict[str, Any]:
    return form_parts(request, reverse("options:move", args=[viewer.campaign_id, key]))


def panels_at(request: HttpRequest, viewer: Viewer, place: str, *about: Any) -> list[Panel]:
    """Settings name this as the source of every option's panels."""
    panels = [
        (option.key, panel)
        for option in options_on(viewer.rules)
        if (panel := getattr(screens_of(option.key), place)(viewer, *about))
    ]
    panels.sort(key=lambda each: screens_of(each[0]).urgency(each[1]))
    return [replace(panel, **forms_of(request, viewer, key)) for key, panel in panels]
