"""An organisation's own file, and people as that and a mission's file have them."""

from typing import Any

from campaigns.core.access import Access
from campaigns.organisations.loading import staff_of
from campaigns.organisations.models import Opponent, Organisation
from characters.agent_file import history_part
from characters.history import entries_about
from characters.portraits import pictures_of
from swing.formats.agents import agent_file_data
from swing.formats.common_shape import filled
from swing.formats.organisations import organisation_file_data


def organisation_file(access: Access, row: Organisation) -> dict[str, Any]:
    """Write it with `write_json`."""
    access.require_control()
    file = organisation_file_data(row.organisation)
    if staff := staff_of(access, row):
        file["people"] = (person_part(access, each, row) for each in staff)
        file |= filled({"house_rules": access.rules.model_dump(mode="json", exclude_defaults=True)})
    return file


def person_part(
    access: Access, row: Opponent, organisation: Organisation | None, *, with_portrait: bool = True
) -> dict[str, Any]:
    """`organisation` is the one in the same file, whose house rules are the villain's too."""
    if villain := row.character:
        portrait = pictures_of([villain]).get(villain.portrait, b"") if with_portrait else b""
        file = agent_file_data(villain.agent, access.rules, portrait)
        file.pop("house_rules", None)
        part: dict[str, Any] = {
            "villain": file | history_part(entries_about(villain), access.rules)
        }
    else:
        part = {"sheet": row.figure}
    if organisation is None:
        return part
    if row.organisation_id != organisation.id:
        return part | {"independent": True}
    numbers = {each.id: n for n, each in enumerate(organisation.organisation.holdings, start=1)}
    return part | filled({"holding": numbers.get(row.holding)})
