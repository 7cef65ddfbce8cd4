from typing import Any

from characters.viewer import AgentViewer
from swing.formats.stat_blocks.writing import write_stat_block
from swing.rules.dossiers.dossier import compile_dossier


def stat_block_context(viewer: AgentViewer, *, is_public: bool) -> dict[str, Any]:
    public = viewer.standing.public_view_of(viewer.character)
    shown = public if is_public else viewer.agent
    text, public_text = (write_stat_block(each, viewer.rules) for each in (shown, public))
    return {
        "agent": viewer.agent,
        "dossier": compile_dossier(shown, viewer.rules),
        "text": text,
        "has_secrets": text != public_text,
        "is_public": is_public,
    }
