"""An agent's own file, with its portrait and its history."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet

from characters.models import Character
from characters.selectors.history import entries_about, wording
from characters.selectors.portraits import pictures_of
from characters.selectors.standing import Standing
from swing.formats.agents import agent_file_data
from swing.journal.importing import history_line
from swing.journal.models import Entry
from swing.rules.condition.play import unharmed
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.mission_gadgets import without_naming_missions

# A teammate's sheet shows none of these, and a purchase could betray a secret aspect.
_CAREER = ("ledger", "session_points", "redraft_totals")
_LINES_AT_A_TIME = 2000


def file_of(
    character: Character, standing: Standing, *, for_others: bool = False, clean: bool = False
) -> dict[str, Any]:
    """As this viewer may see the agent, or as anyone may. Write it with `write_json`."""
    for_others = for_others or not standing.may_edit
    agent = standing.public_view_of(character) if for_others else character.agent
    if for_others or not standing.is_control:
        agent = without_naming_missions(agent)
    portrait = pictures_of([character]).get(agent.portrait, b"")
    file = agent_file_data(unharmed(agent) if clean else agent, standing.rules, portrait)
    if for_others:
        return {key: value for key, value in file.items() if key not in _CAREER}
    return file | history_part(entries_about(character), standing.rules)


def history_part(entries: QuerySet[Entry], rules: HouseRules) -> dict[str, Any]:
    """Oldest first, and read only as it is written.

    Importing is left out, so that a file comes back as it went in.
    """
    told = entries.filter(reverses=None).exclude(kind="agent.imported")
    pages = Paginator(told.select_related("actor").order_by("id"), _LINES_AT_A_TIME)
    lines = (history_line(entry, wording(entry, rules)) for page in pages for entry in page)
    return {"history": lines} if pages.count else {}
