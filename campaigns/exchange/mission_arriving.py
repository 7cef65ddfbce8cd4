"""Storing a mission from its file or its note."""

from collections.abc import Mapping, Sequence

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.people import find_or_add_people
from campaigns.files.actions.arriving import picture_from, take_pictures
from campaigns.files.selectors.directory import directory_of
from campaigns.missions.actions.planning import lay_out, place_handouts
from campaigns.missions.models import Appearance, Handout, Picture
from campaigns.missions.selectors.plots import Plot
from campaigns.missions.selectors.scenes import opponents_named
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.models import Organisation
from campaigns.organisations.selectors.opposition import organisations
from swing.formats.file_shape import PicturePart
from swing.formats.mission_shape import HandoutPart
from swing.formats.missions import MissionOpposition
from swing.formats.organisations import organisation_file_data
from swing.journal.models import Entry
from swing.journal.picture_allowance import enclose_pictures
from swing.journal.recording import Recorder
from swing.prose.lists import listed
from swing.rules.organisations import sheet
from swing.rules.plots import plot
from swing.web.tokens import new_id
from swing.web.viewer import changing


def import_mission(
    viewer: Viewer,
    written: plot.Mission,
    handouts: Sequence[HandoutPart],
    opposition: MissionOpposition,
    shown: Sequence[PicturePart] = (),
) -> Entry:
    """`shown` are the pictures in its texts."""
    with changing(viewer) as record:
        found = take_mission(viewer, record, written, handouts, opposition)
        take_pictures(record, map(picture_from, shown))
        entry = record.note("mission.imported", found.mission, mission=str(found.mission.id))
        for row, part in zip(found.handouts, handouts, strict=True):
            if part.picture:
                Picture.objects.create(handout=row, jpeg=part.picture)
        return entry


def take_mission(
    viewer: Viewer,
    record: Recorder,
    written: plot.Mission,
    handouts: Sequence[HandoutPart],
    opposition: MissionOpposition,
) -> Plot:
    """The caller writes the entry, and then stores the handouts' pictures."""
    found = lay_out(viewer, record, written)
    _take_progress(viewer, found, written)
    _take_opposition(viewer, record, found, written, opposition)
    _look_up_names(viewer, record, found, written, opposition)
    _take_handouts(record, found, written, handouts)
    return found


def _take_progress(viewer: Viewer, found: Plot, written: plot.Mission) -> None:
    """A mark goes to the agent of the same name, if any."""
    found.mission.status = written.status
    agents = {member.name: str(member.id) for member in everyone(viewer)}
    for act, was in zip(found.acts, written.acts, strict=True):
        rows = zip(was.clues, found.clues_of(act.id), strict=True)
        clues = {clue.id: str(row.id) for clue, row in rows}
        act.marks = [_here(mark, clues, agents).model_dump(mode="json") for mark in was.marks]
        for row, scene in zip(found.scenes_of(act.id), was.scenes, strict=True):
            row.played = scene.played


def _take_opposition(
    viewer: Viewer,
    record: Recorder,
    found: Plot,
    written: plot.Mission,
    opposition: MissionOpposition,
) -> None:
    enemy = opposition.organisation
    against = _find_or_add(viewer, record, enemy) if enemy else None
    found.mission.organisation, found.mission.debriefed = against, opposition.debriefed
    people = find_or_add_people(viewer, record, opposition.people, against)
    for act, was in zip(found.acts, written.acts, strict=True):
        for index in sorted(opposition.in_acts.get(was.id, ())):
            record.create(Appearance(act=act, opponent=people[index]))


def _look_up_names(
    viewer: Viewer,
    record: Recorder,
    found: Plot,
    written: plot.Mission,
    opposition: MissionOpposition,
) -> None:
    """A note's line that names anything that is not here is kept in Control's notes."""
    if words := opposition.named_enemy:
        named = directory_of(viewer).named_in(words)
        enemy = next((each.id for each in named if each.kind == "organisation"), None)
        found.mission.organisation_id = enemy
        if not enemy:
            found.mission.notes = f"{found.mission.notes}\n\nAgainst: {words}".strip()
    for act, was in zip(found.acts, written.acts, strict=True):
        words = opposition.named_in_acts.get(was.id, "")
        cast = opponents_named(viewer, [words])
        for opponent in cast:
            record.create(Appearance(act=act, opponent=opponent))
        if len(cast) < len(list(listed(words, commas_too=True))):
            act.notes = f"{act.notes}\n\nCast: {words}".strip()


def _take_handouts(
    record: Recorder, found: Plot, written: plot.Mission, handouts: Sequence[HandoutPart]
) -> None:
    enclose_pictures(record, sum(len(part.picture) for part in handouts))
    by_number = {}
    for number, part in enumerate(handouts, start=1):
        row = Handout(mission=found.mission, name=part.name, text=part.text, revealed=part.revealed)
        row.picture_size, row.is_map = len(part.picture), part.is_map and bool(part.picture)
        record.create(row)
        by_number[str(number)] = row
    place_handouts(found, written, by_number)


def _find_or_add(viewer: Viewer, record: Recorder, wanted: sheet.Organisation) -> Organisation:
    file = organisation_file_data(wanted)
    for row in organisations(viewer):
        if not row.is_alliance and organisation_file_data(row.organisation) == file:
            return row
    return create_organisation_row(viewer, record, wanted)


def _here(mark: plot.Mark, clues: Mapping[str, str], agents: Mapping[str, str]) -> plot.Mark:
    clue, agent = clues.get(mark.clue or ""), agents.get(mark.agent or "")
    return mark.but(id=new_id(), clue=clue, agent=agent)
