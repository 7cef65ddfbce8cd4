from typing import Any

from django.core.paginator import Paginator

from characters.history import entries_about, wording
from characters.visit import Visit
from swing.rules.dossiers.dossier import compile_dossier

ENTRIES_A_PAGE = 30


def history_context(visit: Visit) -> dict[str, Any]:
    """An undo is shown as a line through its original, not as a line of its own."""
    entries = entries_about(visit.character).filter(reverses=None).select_related("actor")
    page = Paginator(entries, ENTRIES_A_PAGE).get_page(visit.request.GET.get("page"))
    return {
        "agent": visit.agent,
        "dossier": compile_dossier(visit.agent, visit.rules),
        "entries": page,
        "lines": [(entry, wording(entry, visit.rules), visit.may_undo(entry)) for entry in page],
    }
