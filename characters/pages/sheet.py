from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from characters.forms.intents import AddTemporaryAspect
from characters.forms.texts import consequences_form, notes_form
from characters.pages.kit_in_play import KitInPlay
from characters.selectors.standing import Role
from characters.viewer import AgentViewer
from swing.hosting.network import address_for_others
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.mechanics import ladder


def sheet_context(request: HttpRequest, viewer: AgentViewer) -> dict[str, Any]:
    agent, token = viewer.agent, viewer.character.share_token
    context: dict[str, Any] = {
        "agent": agent,
        "dossier": compile_dossier(agent, viewer.rules),
        "kit": KitInPlay(agent, viewer.rules),
        "untrained": ladder.rung(0),
    }
    if not viewer.standing.may_edit:
        by_link = viewer.standing.role is Role.READER
        return context | {
            "pdf_url": reverse("shared:pdf", args=[token]) if by_link else viewer.url("pdf")
        }
    link = token and address_for_others(request, reverse("shared:sheet", args=[token]))
    return context | {
        "pdf_url": viewer.url("pdf"),
        "share_link": link,
        "form": consequences_form(viewer),
        "notes_form": notes_form(viewer),
        "new_aspect": AddTemporaryAspect(),
    }
