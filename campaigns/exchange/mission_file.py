"""A mission's own file, with its progress and its handouts. Its opposition stays behind."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.team import agent_names, everyone
from campaigns.missions.actions.planning import lay_out
from campaigns.missions.handouts import as_part, handouts_for, pictures_in
from campaigns.missions.models import Handout, Picture
from campaigns.missions.plots import plot_of
from swing.fields import one_use_key
from swing.journal.models import Entry
from swing.picture_allowance import check_room_for_pictures
from swing.rules import plot
from swing.rules.files.mission_shape import HandoutPart
from swing.rules.files.missions import write_mission


def mission_file(access: Access, mission_id: UUID, *, with_pictures: bool = True) -> str:
    access.require_control()
    found = plot_of(access, mission_id)
    handouts = handouts_for(access).filter(mission=mission_id)
    pictures = pictures_in(handouts) if with_pictures else {}
    parts = [as_part(access, row, pictures) for row in handouts]
    return write_mission(found.whole, access.rules, agent_names(access, found.finders), parts)


def import_mission(access: Access, written: plot.Mission, handouts: Sequence[HandoutPart]) -> Entry:
    """A mark goes to the agent of the same name, if the campaign has one."""
    with acting(access) as record:
        check_room_for_pictures(record.log_id, sum(len(part.picture) for part in handouts))
        found = lay_out(access, record, written)
        mission = found.mission
        mission.status = written.status
        agents = {member.name: str(member.id) for member in everyone(access)}
        for act, was in zip(found.acts, written.acts, strict=True):
            rows = zip(was.clues, found.clues_of(act.id), strict=True)
            clues = {clue.id: str(row.id) for clue, row in rows}
            act.marks = [_here(mark, clues, agents).model_dump(mode="json") for mark in was.marks]

        pictures = []
        for part in handouts:
            row = Handout(mission=mission, name=part.name, text=part.text, revealed=part.revealed)
            row.picture_size = len(part.picture)
            record.create(row)
            pictures += [Picture(handout=row, jpeg=part.picture)] if part.picture else []
        entry = record.note("mission.imported", mission, mission=str(mission.id))
        Picture.objects.bulk_create(pictures)
        return entry


def _here(mark: plot.Mark, clues: Mapping[str, str], agents: Mapping[str, str]) -> plot.Mark:
    clue, agent = clues.get(mark.clue or ""), agents.get(mark.agent or "")
    return mark.but(id=one_use_key(), clue=clue, agent=agent)
