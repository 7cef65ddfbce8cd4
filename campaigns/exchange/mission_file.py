"""A mission's own file, with its progress, handouts and opposition. Its leads stay behind."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from campaigns.core.selectors.team import agent_names, everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.people import find_or_add_people
from campaigns.files.actions.arriving import picture_from, take_pictures
from campaigns.files.selectors.parts import pictures_part
from campaigns.files.selectors.pictures import keys_shown_by
from campaigns.missions.actions.planning import lay_out
from campaigns.missions.models import Appearance, Handout, Picture
from campaigns.missions.selectors.handouts import as_part, handouts_for, pictures_in
from campaigns.missions.selectors.plots import plot_of
from campaigns.missions.selectors.schemes import appearances_in
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.models import Organisation
from campaigns.organisations.selectors.files import keys_of_people, person_part
from campaigns.organisations.selectors.opposition import find_organisation, organisations
from swing.formats.common_shape import filled
from swing.formats.file_shape import PicturePart
from swing.formats.mission_shape import HandoutPart
from swing.formats.missions import MissionOpposition, mission_file_data, write_handout
from swing.formats.organisations import organisation_file_data
from swing.journal.models import Entry
from swing.journal.picture_allowance import enclose_pictures
from swing.journal.recording import Recorder
from swing.rules.organisations import sheet
from swing.rules.plots import plot
from swing.web.tokens import new_id
from swing.web.viewer import changing


def mission_file(viewer: Viewer, mission_id: UUID, *, with_pictures: bool = True) -> dict[str, Any]:
    """Write it with `write_json`."""
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    appearances = appearances_in(viewer, [act.id for act in found.acts])
    cast = list(dict.fromkeys(each.opponent for each in appearances))
    numbers, in_acts = {row: n for n, row in enumerate(cast, start=1)}, defaultdict(list)
    for each in appearances:
        in_acts[str(each.act_id)].append(numbers[each.opponent])
    # An alliance has no file. It travels only with its campaign.
    against = find_organisation(viewer, found.mission.organisation_id)
    against = None if against is None or against.is_alliance else against

    def written(row: Handout) -> dict[str, Any]:
        has_picture = with_pictures and row.picture_size
        pictures = pictures_in(handouts.filter(id=row.id)) if has_picture else {}
        return write_handout(as_part(viewer, row, pictures))

    handouts = handouts_for(viewer).filter(mission=mission_id)
    people = (person_part(viewer, row, against, with_portrait=with_pictures) for row in cast)
    enclosed = {
        "handouts": handouts.exists() and map(written, handouts),
        "organisation": against and organisation_file_data(against.organisation),
        "debriefed": found.mission.debriefed,
        "cast": cast and people,
    }
    if with_pictures:
        rows = [found.mission, *found.acts, *found.all_clues, *handouts, against]
        enclosed |= pictures_part(viewer.log_id, keys_shown_by(rows) | keys_of_people(cast))
    names = agent_names(viewer, found.finders)
    return mission_file_data(found.whole, viewer.rules, names, in_acts) | filled(enclosed)


def import_mission(
    viewer: Viewer,
    written: plot.Mission,
    handouts: Sequence[HandoutPart],
    opposition: MissionOpposition,
    shown: Sequence[PicturePart] = (),
) -> Entry:
    """A mark goes to the agent of the same name, if any. `shown` are the pictures in its texts."""
    with changing(viewer) as record:
        found = lay_out(viewer, record, written)
        mission = found.mission
        mission.status = written.status
        agents = {member.name: str(member.id) for member in everyone(viewer)}
        for act, was in zip(found.acts, written.acts, strict=True):
            rows = zip(was.clues, found.clues_of(act.id), strict=True)
            clues = {clue.id: str(row.id) for clue, row in rows}
            act.marks = [_here(mark, clues, agents).model_dump(mode="json") for mark in was.marks]

        enemy = opposition.organisation
        against = _find_or_add(viewer, record, enemy) if enemy else None
        mission.organisation, mission.debriefed = against, opposition.debriefed
        people = find_or_add_people(viewer, record, opposition.people, against)
        for act, was in zip(found.acts, written.acts, strict=True):
            for index in sorted(opposition.in_acts.get(was.id, ())):
                record.create(Appearance(act=act, opponent=people[index]))

        enclose_pictures(record, sum(len(part.picture) for part in handouts))
        pictures = []
        for part in handouts:
            row = Handout(mission=mission, name=part.name, text=part.text, revealed=part.revealed)
            row.picture_size = len(part.picture)
            record.create(row)
            pictures += [Picture(handout=row, jpeg=part.picture)] if part.picture else []
        take_pictures(record, map(picture_from, shown))
        entry = record.note("mission.imported", mission, mission=str(mission.id))
        Picture.objects.bulk_create(pictures, batch_size=1)
        return entry


def _find_or_add(viewer: Viewer, record: Recorder, wanted: sheet.Organisation) -> Organisation:
    file = organisation_file_data(wanted)
    for row in organisations(viewer):
        if not row.is_alliance and organisation_file_data(row.organisation) == file:
            return row
    return create_organisation_row(viewer, record, wanted)


def _here(mark: plot.Mark, clues: Mapping[str, str], agents: Mapping[str, str]) -> plot.Mark:
    clue, agent = clues.get(mark.clue or ""), agents.get(mark.agent or "")
    return mark.but(id=new_id(), clue=clue, agent=agent)
