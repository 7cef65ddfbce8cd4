"""The page to play from."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse

from characters.forms import intents
from characters.forms import texts as forms
from characters.forms.kit import harm_form
from characters.selectors.standing import Role
from characters.viewer import AgentViewer
from swing.hosting.network import address_for_others
from swing.rules.kit.lines import kit_lines
from swing.rules.mechanics import ladder


def sheet(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    token, kit = viewer.character.share_token, kit_lines(viewer.agent, viewer.rules)
    by_link = viewer.standing.role is Role.READER
    context: dict[str, Any] = {
        "items_of_note": [
            (line, harm_form(line.held.id, line.slots) if line.slots else None)
            for line in kit
            if not line.is_plain
        ],
        "sundries": [line for line in kit if line.is_plain],
        "untrained": ladder.rung(0),
        "pdf_url": reverse("shared:pdf", args=[token]) if by_link else viewer.url("pdf"),
    }
    if viewer.may_change:
        link = token and address_for_others(request, reverse("shared:sheet", args=[token]))
        context |= {
            "share_link": link,
            "form": forms.consequences_form(viewer),
            "notes_form": forms.notes_form(viewer),
            "new_aspect": intents.AddTemporaryAspect(),
        }
    return TemplateResponse(request, "characters/sheet.html", context)
