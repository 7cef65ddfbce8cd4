"""Writing a mission: its acts and clues."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.missions.actions.issuing import recall_all, reissue_all
from campaigns.missions.actions.scheming import copy_opposition, drop_leads_that_loop
from campaigns.missions.models import (
    Act,
    Clue,
    Mission,
    check_number_of_acts,
    check_number_of_clues,
)
from campaigns.missions.selectors.plots import CLUE_FIELDS, Plot, plot_of
from swing.journal.models import Entry
from swing.journal.picture_allowance import check_room_for_pictures
from swing.journal.recording import Recorder
from swing.journal.restoring import to_restore
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.plots import plot
from swing.rules.plots.clue_lines import read_clue_lines
from swing.rules.plots.plot_marks import seven_beats
from swing.web.viewer import changing

USUAL_PLAYERS = 4


def lay_out(viewer: Viewer, record: Recorder, written: plot.Mission) -> Plot:
    """A planned mission with these acts and clues, and none of their progress."""
    words = {"name": written.name, "briefing": written.briefing, "notes": written.notes}
    found = Plot(Mission(campaign=viewer.campaign, **words))
    record.create(found.mission)
    for position, each in enumerate(written.acts):
        own = each.model_dump(include={"name", "stress", "shown", "notes"})
        act = Act(mission=found.mission, position=position, **own)
        record.create(act)
        found.all_acts.append(act)
        found.all_clues += _create_clues(record, act, each.clues, first=0)
    return found


def add_mission(
    viewer: Viewer, *, written: plot.Mission, copying: UUID | None = None
) -> Entry | None:
    with changing(viewer) as record:
        found = lay_out(viewer, record, written)
        if copying:
            copies = {each.id: act for each, act in zip(written.acts, found.acts, strict=True)}
            copy_opposition(viewer, record, copying, found.mission, copies)
        return record.note("mission.created", found.mission, mission=str(found.mission.id))


def create_mission(viewer: Viewer, *, name: str, source: str | UUID) -> Entry | None:
    """From the book's seven `beats`, from `blank`, or from a copy of another mission."""
    viewer.require_control()
    if isinstance(source, UUID):
        return add_mission(
            viewer, written=plot_of(viewer, source).whole.but(name=name), copying=source
        )
    # Drafts count, and so do players with no agent yet: a mission is planned ahead of them.
    seats = viewer.campaign.seats.filter(is_control=False).count()
    players = min(max(len(active(viewer)), seats) or USUAL_PLAYERS, LONGEST_TRACK)
    outline = seven_beats(players) if source == "beats" else [("Investigation", players)]
    acts = tuple(plot.Act(id="", name=act, stress=stress) for act, stress in outline)
    return add_mission(viewer, written=plot.Mission(id="", name=name, acts=acts))


def _create_clues(
    record: Recorder, act: Act, written: Sequence[plot.Clue], first: int
) -> list[Clue]:
    clues = [
        Clue(act=act, position=position, **{name: getattr(clue, name) for name in CLUE_FIELDS})
        for position, clue in enumerate(written, start=first)
    ]
    for clue in clues:
        record.create(clue)
    return clues


def edit_mission(viewer: Viewer, *, mission_id: UUID, field: str, value: str) -> Entry | None:
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        record.update(mission, **{field: value})
        return record.write("mission.edited", mission, mission=str(mission_id), field=field)


def delete_mission(viewer: Viewer, *, mission_id: UUID) -> Entry:
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        recall_all(viewer, record, mission)
        record.update(mission, deleted_at=timezone.now())
        return record.note("mission.deleted", mission, mission=str(mission_id))


def restore_mission(viewer: Viewer, *, mission_id: UUID) -> Entry:
    with changing(viewer) as record:
        mission = to_restore(Mission, record.log_id, mission_id)
        pictures = mission.handouts.values_list("picture_size", flat=True)
        check_room_for_pictures(record.log_id, sum(pictures))
        drop_leads_that_loop(record, mission)
        record.update(mission, deleted_at=None)
        if not plot.Status(mission.status).is_over:
            reissue_all(viewer, record, mission)
        return record.note("mission.restored", mission, mission=str(mission_id))


def _after_the_last(rows: Sequence[Act | Clue]) -> int:
    return rows[-1].position + 1 if rows else 0


def add_act(viewer: Viewer, *, mission_id: UUID, name: str, stress: int | None) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        check_number_of_acts(len(found.acts) + 1)
        position = _after_the_last(found.acts)
        act = Act(mission=found.mission, name=name, stress=stress or 0, position=position)
        record.create(act)
        return record.write("act.added", found.mission, act=str(act.id))


def edit_act(
    viewer: Viewer, *, mission_id: UUID, act_id: UUID, field: str, value: Any
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        record.update(found.act(act_id), **{field: value})
        return record.write("act.edited", found.mission, act=str(act_id))


def _move(record: Recorder, rows: Sequence[Act | Clue], moved: Act | Clue, place: int) -> None:
    """To a place, and not "up one", so that a page that is behind does no harm."""
    others = [row for row in rows if row is not moved]
    others.insert(min(max(place, 0), len(others)), moved)
    for position, row in enumerate(others):
        record.update(row, position=position)


def move_act(viewer: Viewer, *, mission_id: UUID, moved: str, place: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        _move(record, found.acts, found.act(moved), place)
        return record.write("act.moved", found.mission, act=moved)


def delete_act(viewer: Viewer, *, mission_id: UUID, act_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act = found.act(act_id)
        if len(found.acts) == 1:
            raise Refusal("A mission needs an act. Add another first, or delete the mission.")
        record.update(act, deleted_at=timezone.now())
        return record.write("act.deleted", found.mission, act=str(act_id))


def add_clues(viewer: Viewer, *, mission_id: UUID, act_id: UUID, lines: str) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act, written = found.act(act_id), read_clue_lines(lines, viewer.rules)
        siblings = found.clues_of(act.id)
        # A list that is pasted again with more lines adds only those.
        present = {(clue.name, clue.stress, clue.times) for clue in siblings}
        new = [clue for clue in written if (clue.name, clue.stress, clue.times) not in present]
        check_number_of_clues(sum(len(found.clues_of(each.id)) for each in found.acts) + len(new))
        _create_clues(record, act, new, _after_the_last(siblings))
        return record.write("clues.added", found.mission, act=str(act_id))


def edit_clue(
    viewer: Viewer, *, mission_id: UUID, clue_id: UUID, field: str, value: Any
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        if field == "skill" and value and value not in viewer.rules.skills:
            raise Refusal(no_such_skill(value, viewer.rules))
        record.update(found.clue(clue_id), **{field: value})
        return record.write("clue.edited", found.mission, clue=str(clue_id))


def move_clue(viewer: Viewer, *, mission_id: UUID, moved: str, place: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        clue = found.clue(moved)
        _move(record, found.clues_of(clue.act_id), clue, place)
        return record.write("clue.moved", found.mission, clue=moved)


def delete_clue(viewer: Viewer, *, mission_id: UUID, clue_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        clue = found.clue(clue_id)
        clue.check_not_found(found.act(clue.act_id))
        record.update(clue, deleted_at=timezone.now())
        return record.write("clue.deleted", found.mission, clue=str(clue_id))
