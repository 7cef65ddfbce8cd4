"""The places on a campaign's pages where an optional rule may add a panel."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.module_loading import import_string

from campaigns.core.viewer import Viewer


@dataclass(frozen=True)
class Panel:
    """`core/panels.html` gives the template these values as `shown`. They hold no secret."""

    template: str
    shown: dict[str, Any]
    # The attributes and the hidden fields of its forms.
    posts: str = ""
    tokens: str = ""
    # Whether it is what is being played, and not only at hand.
    is_in_play: bool = False


def option_panels(request: HttpRequest, viewer: Viewer, place: str, *about: Any) -> list[Panel]:
    """`place` is one of the methods of `campaigns.options.screens.Screens`."""
    if not viewer.rules.options:
        return []
    panels: list[Panel] = import_string(settings.SWING_OPTION_PANELS)(
        request, viewer, place, *about
    )
    return panels
