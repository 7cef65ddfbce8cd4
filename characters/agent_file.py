"""An agent's own file, with its portrait and its history."""

from typing import Any

from characters.history import entries_about, wording
from characters.models import Character
from characters.portraits import pictures_of
from characters.standing import Standing
from swing.journal.importing import history_line
from swing.rules.files.agent_shape import LONGEST_HISTORY
from swing.rules.files.agents import agent_file_data


def file_of(character: Character, standing: Standing) -> dict[str, Any]:
    agent = standing.view_of(character)
    portrait = pictures_of([character]).get(agent.portrait, b"")
    history = _history(character, standing) if standing.may_edit else []
    return agent_file_data(agent, standing.rules, portrait, history)


def _history(character: Character, standing: Standing) -> list[dict[str, Any]]:
    """Oldest first. Importing is left out, so that a file comes back as it went in."""
    entries = entries_about(character).filter(reverses=None).exclude(kind="agent.imported")
    latest = entries.select_related("actor")[:LONGEST_HISTORY]
    return [history_line(entry, wording(entry, standing.rules)) for entry in latest][::-1]
