"""The one door through which an agent's or a villain's sheet is changed."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from characters.models import Character
from characters.selectors.standing import Standing
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.creation.vetting import vet_change
from swing.web.viewer import changing


def save_sheet(record: Recorder, character: Character, after: Agent, standing: Standing) -> None:
    if after != character.agent:
        vet_change(character.agent, after, standing.rules, standing.approvals)
        record.update(character, agent=after)


def change_agent(
    viewer: AgentViewer, change: Callable[[Agent], Agent], kind: str, **details: Any
) -> Entry | None:
    """The whole of most actions. `change` gets the sheet as it is under the lock."""
    with changing(viewer) as record:
        character = viewer.character
        after = change(character.agent)
        if character.is_villain:
            import_string(settings.SWING_VILLAIN_CHANGING)(record, character, after)
        save_sheet(record, character, after, viewer.standing)
        return record.write(kind, character, **details)
