"""An organisation's own file, and people as that and a mission's file have them."""

from collections.abc import Iterable
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.files.selectors.parts import pictures_part, story_part
from campaigns.files.selectors.pictures import keys_shown_by
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.opposition import staff_of
from characters.selectors.agent_file import history_part
from characters.selectors.history import entries_about
from characters.selectors.portraits import pictures_of
from swing.formats.agents import agent_file_data
from swing.formats.common_shape import filled
from swing.formats.organisations import organisation_file_data


def organisation_file(viewer: Viewer, row: Organisation) -> dict[str, Any]:
    """Write it with `write_json`."""
    viewer.require_control()
    file = organisation_file_data(row.organisation)
    if staff := staff_of(viewer, row):
        file["people"] = (person_part(viewer, each, row) for each in staff)
        file |= filled({"house_rules": viewer.rules.model_dump(mode="json", exclude_defaults=True)})
    return file | pictures_part(viewer.log_id, keys_shown_by([row]) | keys_of_people(staff))


def keys_of_people(people: Iterable[Opponent]) -> set[str]:
    """Of the pictures that their sheets and their files show."""
    return keys_shown_by(each for row in people for each in (row, row.character, row.file))


def person_part(
    viewer: Viewer, row: Opponent, organisation: Organisation | None, *, with_portrait: bool = True
) -> dict[str, Any]:
    """`organisation` is the one in the same file, whose house rules are the villain's too."""
    if villain := row.character:
        portrait = pictures_of([villain]).get(villain.portrait, b"") if with_portrait else b""
        file = agent_file_data(villain.agent, viewer.rules, portrait)
        file.pop("house_rules", None)
        part: dict[str, Any] = {
            "villain": file | history_part(entries_about(villain), viewer.rules)
        }
    else:
        part = {"sheet": row.figure}
    story = story_part(row.file) if row.file else {}
    if not with_portrait:
        story.pop("picture", None)
    part |= filled({"file": story})
    if organisation is None:
        return part
    if row.organisation_id != organisation.id:
        return part | {"independent": True}
    numbers = {each.id: n for n, each in enumerate(organisation.organisation.holdings, start=1)}
    return part | filled({"holding": numbers.get(row.holding)})
