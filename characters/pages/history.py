from typing import Any

from django.core.paginator import Paginator

from characters.selectors.history import entries_about, wording
from characters.viewer import AgentViewer
from swing.rules.dossiers.dossier import compile_dossier

ENTRIES_A_PAGE = 30


def history_context(viewer: AgentViewer, page_number: str | None) -> dict[str, Any]:
    """An undo is shown as a line through its original, not as a line of its own."""
    entries = entries_about(viewer.character).filter(reverses=None).select_related("actor")
    page = Paginator(entries, ENTRIES_A_PAGE).get_page(page_number)
    return {
        "agent": viewer.agent,
        "dossier": compile_dossier(viewer.agent, viewer.rules),
        "entries": page,
        "lines": [(entry, wording(entry, viewer.rules), viewer.may_undo(entry)) for entry in page],
    }
