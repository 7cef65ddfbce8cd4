from dataclasses import replace
from operator import itemgetter
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.options.screens import Urgency, screens_of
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
    ranked = sorted(((screens_of(key).urgency(n), key, n) for key, n in panels), key=itemgetter(0))
    return [
        replace(panel, is_in_play=urgency <= Urgency.IN_PLAY, **forms_of(request, viewer, key))
        for urgency, key, panel in ranked
    ]
