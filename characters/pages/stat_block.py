from typing import Any

from characters.visit import Visit
from swing.formats.stat_blocks.writing import write_stat_block
from swing.rules.dossiers.dossier import compile_dossier


def stat_block_context(visit: Visit, *, is_public: bool) -> dict[str, Any]:
    public = visit.standing.public_view_of(visit.character)
    shown = public if is_public else visit.agent
    text, public_text = (write_stat_block(each, visit.rules) for each in (shown, public))
    return {
        "agent": visit.agent,
        "dossier": compile_dossier(shown, visit.rules),
        "text": text,
        "has_secrets": text != public_text,
        "is_public": is_public,
    }
