from typing import Any

from characters.visit import Visit
from swing.formats.stat_blocks.writing import write_stat_block
from swing.rules.dossiers.dossier import compile_dossier


def stat_block_context(visit: Visit) -> dict[str, Any]:
    text = write_stat_block(visit.agent_to_hand_out, visit.rules)
    public_text = write_stat_block(visit.standing.public_view_of(visit.character), visit.rules)
    return {
        "agent": visit.agent,
        "dossier": compile_dossier(visit.agent_to_hand_out, visit.rules),
        "text": text,
        "has_secrets": text != public_text,
        "is_public": visit.is_for_others,
    }
