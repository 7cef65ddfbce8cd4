"""A lone agent's dice."""

from typing import Any

from django.http import HttpRequest

from characters.actions.rolling import lone_stage
from characters.dice.cards import roll_card
from characters.dice.menus import DIFFICULTIES
from characters.dice.page_parts import form_parts, purse_of
from characters.dice.tables import table_of
from characters.viewer import AgentViewer
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.table.events import Roll


def dice_context(request: HttpRequest, viewer: AgentViewer) -> dict[str, Any]:
    character = viewer.character
    stage = lone_stage(table_of(character.log_id), viewer)
    actor = stage.actor(str(character.id))
    rolls = [each for each in reversed(stage.top.events) if isinstance(each, Roll)]
    return form_parts(request, viewer.url("dice")) | {
        "agent": viewer.agent,
        "dossier": compile_dossier(viewer.agent, viewer.rules),
        "actor": purse_of(stage, actor),
        "against": (("", "Nothing yet"), *DIFFICULTIES),
        "open_cards": [roll_card(stage, each, [actor.id]) for each in rolls if each.is_open],
        "settled_cards": [roll_card(stage, each) for each in rolls if not each.is_open],
    }
