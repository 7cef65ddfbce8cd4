"""A mission's own file, with its progress, handouts and opposition, and its note."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from campaigns.core.selectors.team import agent_names
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.parts import pictures_part
from campaigns.files.selectors.pictures import keys_shown_by
from campaigns.missions.models import Handout
from campaigns.missions.selectors.handouts import as_part, handout_jpegs, handouts_for
from campaigns.missions.selectors.plots import Plot, plot_of
from campaigns.missions.selectors.scenes import opponents_named
from campaigns.missions.selectors.schemes import appearances_in, schemer_of
from campaigns.organisations.selectors.files import keys_of_people, person_part
from campaigns.organisations.selectors.opposition import find_organisation
from swing.formats.common_shape import filled
from swing.formats.mission_notes.writing import MissionNote
from swing.formats.missions import mission_file_data, write_handout
from swing.formats.organisations import organisation_file_data


def mission_file(viewer: Viewer, mission_id: UUID, *, with_pictures: bool = True) -> dict[str, Any]:
    """Write it with `write_json`. Its leads stay behind."""
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    appearances = appearances_in(viewer, [act.id for act in found.acts])
    in_scenes = opponents_named(viewer, (scene.cast for scene in found.scenes))
    cast = list(dict.fromkeys([*(each.opponent for each in appearances), *in_scenes]))
    numbers, in_acts = {row: n for n, row in enumerate(cast, start=1)}, defaultdict(list)
    for each in appearances:
        in_acts[str(each.act_id)].append(numbers[each.opponent])
    # An alliance has no file. It travels only with its campaign.
    against = find_organisation(viewer, found.mission.organisation_id)
    against = None if against is None or against.is_alliance else against

    def written(row: Handout) -> dict[str, Any]:
        has_picture = with_pictures and row.picture_size
        pictures = handout_jpegs(handouts_for(viewer).filter(id=row.id)) if has_picture else {}
        return write_handout(as_part(viewer, row, pictures))

    people = (person_part(viewer, row, against, with_portrait=with_pictures) for row in cast)
    enclosed = {
        "handouts": found.handouts and map(written, found.handouts),
        "organisation": against and organisation_file_data(against.organisation),
        "debriefed": found.mission.debriefed,
        "cast": cast and people,
    }
    if with_pictures:
        rows = [
            found.mission,
            *found.acts,
            *found.scenes,
            *found.all_clues,
            *found.handouts,
            against,
        ]
        enclosed |= pictures_part(viewer.log_id, keys_shown_by(rows) | keys_of_people(cast))
    names = agent_names(viewer, found.finders)
    mission = found.with_scenes(found.whole)
    return mission_file_data(mission, viewer.rules, names, in_acts) | filled(enclosed)


def mission_note(viewer: Viewer, found: Plot) -> MissionNote:
    casts = defaultdict(list)
    for each in appearances_in(viewer, [act.id for act in found.acts]):
        casts[str(each.act_id)].append(str(each.opponent))
    schemer = schemer_of(viewer, found.mission.id, found.mission.organisation_id)
    texts = {str(handout.id): handout.text for handout in found.handouts}
    against = schemer[1] if schemer else ""
    return MissionNote(found.with_scenes(found.whole), viewer.rules, texts, casts, against)
