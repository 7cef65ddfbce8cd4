from typing import Any

from django.urls import reverse

from characters.forms import consequences_form, notes_form
from characters.intents import AddTemporaryAspect
from characters.pages.kit_in_play import KitInPlay
from characters.standing import Role
from characters.visit import Visit
from swing.hosting.network import address_for_others
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.mechanics import ladder


def sheet_context(visit: Visit) -> dict[str, Any]:
    agent, token = visit.agent, visit.character.share_token
    context: dict[str, Any] = {
        "agent": agent,
        "dossier": compile_dossier(agent, visit.rules),
        "kit": KitInPlay(agent, visit.rules),
        "untrained": ladder.rung(0),
    }
    if not visit.standing.may_edit:
        by_link = visit.standing.role is Role.READER
        return context | {
            "pdf_url": reverse("shared:pdf", args=[token]) if by_link else visit.url("pdf")
        }
    link = token and address_for_others(visit.request, reverse("shared:sheet", args=[token]))
    return context | {
        "pdf_url": visit.url("pdf"),
        "share_link": link,
        "form": consequences_form(agent, visit.rules),
        "notes_form": notes_form(agent),
        "new_aspect": AddTemporaryAspect(auto_id="field-%s"),
    }
