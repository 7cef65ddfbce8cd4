from typing import Any

from django.urls import reverse

from characters.forms import consequences_form, notes_form
from characters.intents import AddTemporaryAspect
from characters.visit import Visit
from swing.rules import ladder
from swing.rules.dossier import compile_dossier


def sheet_context(visit: Visit) -> dict[str, Any]:
    agent, token = visit.agent, visit.character.share_token
    context: dict[str, Any] = {
        "agent": agent,
        "dossier": compile_dossier(agent, visit.rules),
        "untrained": ladder.rung(0),
    }
    if not visit.standing.may_edit:
        return context | {"pdf_url": reverse("shared:pdf", args=[token])}
    link = token and visit.request.build_absolute_uri(reverse("shared:sheet", args=[token]))
    return context | {
        "pdf_url": visit.url("pdf"),
        "share_link": link,
        "form": consequences_form(agent, visit.rules),
        "notes_form": notes_form(agent),
        "new_aspect": AddTemporaryAspect(auto_id="field-%s"),
    }
