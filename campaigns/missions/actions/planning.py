"""Writing a mission: its acts and clues. `preparing` has its scenes."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.files.models import Pin
from campaigns.missions.actions.issuing import recall_all, reissue_all
from campaigns.missions.actions.scheming import drop_leads_that_loop
from campaigns.missions.models import (
    Act,
    Appearance,
    Clue,
    Handout,
    Mission,
    Picture,
    PreparedScene,
    check_number_of_acts,
    check_number_of_clues,
)
from campaigns.missions.selectors.plots import CLUE_FIELDS, SCENE_FIELDS, Plot, plot_of
from campaigns.missions.selectors.schemes import appearances_in
from swing.journal.models import Entry
from swing.journal.picture_allowance import check_room_for_pictures, enclose_pictures
from swing.journal.recording import Recorder
from swing.journal.restoring import to_restore
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.plots import plot
from swing.rules.plots.clue_lines import read_clue_lines
from swing.rules.plots.plot_marks import USUAL_PLAYERS, seven_beats
from swing.web.viewer import changing

Placed = Act | PreparedScene | Clue


def lay_out(viewer: Viewer, record: Recorder, written: plot.Mission) -> Plot:
    """A planned mission with these acts, scenes and clues. It has no progress, and no handouts."""
    words = {"name": written.name, "briefing": written.briefing, "notes": written.notes}
    found = Plot(Mission(campaign=viewer.campaign, **words))
    record.create(found.mission)
    found.scenes = []
    for position, each in enumerate(written.acts):
        own = each.model_dump(include={"name", "stress", "shown", "notes"})
        act = Act(mission=found.mission, position=position, **own)
        record.create(act)
        found.all_acts.append(act)
        scenes = {n.id: _create_scene(record, act, n, at) for at, n in enumerate(each.scenes)}
        clues = _create_clues(record, act, each.clues, first=0)
        for row, clue in zip(clues, each.clues, strict=True):
            row.scene = scenes.get(clue.scene)
        found.scenes += scenes.values()
        found.all_clues += clues
    return found


def place_handouts(found: Plot, written: plot.Mission, rows: Mapping[str, Handout]) -> None:
    """In their scenes, and with their clues. `rows` go by the ids that they have in `written`."""
    found.handouts = list(rows.values())
    for act, was in zip(found.acts, written.acts, strict=True):
        for scene_row, scene in zip(found.scenes_of(act.id), was.scenes, strict=True):
            for id_ in scene.handouts:
                rows[id_].scene = scene_row
        for clue_row, clue in zip(found.clues_of(act.id), was.clues, strict=True):
            clue_row.handout = rows.get(clue.handout)


def add_mission(viewer: Viewer, *, written: plot.Mission) -> Entry | None:
    with changing(viewer) as record:
        found = lay_out(viewer, record, written)
        return record.note("mission.created", found.mission, mission=str(found.mission.id))


def _copy_mission(viewer: Viewer, name: str, source: UUID) -> Entry:
    with changing(viewer) as record:
        original = plot_of(viewer, source)
        written = original.with_scenes(original.whole).but(name=name)
        found = lay_out(viewer, record, written)
        acts = {each.id: act for each, act in zip(written.acts, found.acts, strict=True)}
        found.mission.organisation_id = original.mission.organisation_id
        for each in appearances_in(viewer, acts):
            record.create(Appearance(act=acts[str(each.act_id)], opponent=each.opponent))
        handouts = _copy_handouts(record, original, found.mission)
        place_handouts(found, written, handouts)
        entry = record.note("mission.created", found.mission, mission=str(found.mission.id))
        for picture in Picture.objects.filter(handout__in=handouts):
            Picture.objects.create(handout=handouts[str(picture.handout_id)], jpeg=picture.jpeg)
        return entry


def _copy_handouts(record: Recorder, original: Plot, mission: Mission) -> dict[str, Handout]:
    """By their originals' ids. They are hidden again."""
    enclose_pictures(record, sum(each.picture_size for each in original.handouts))
    copies = {}
    for each in original.handouts:
        copy = copies[str(each.id)] = Handout(mission=mission, name=each.name, text=each.text)
        copy.picture_size, copy.is_map = each.picture_size, each.is_map
        record.create(copy)
    for pin in Pin.objects.filter(on__in=copies):
        on = copies[str(pin.on)].id
        record.create(Pin(on=on, file_id=pin.file_id, across=pin.across, down=pin.down))
    return copies


def create_mission(viewer: Viewer, *, name: str, source: str | UUID) -> Entry | None:
    """From the book's seven `beats`, from `blank`, or from a copy of another mission."""
    viewer.require_control()
    if isinstance(source, UUID):
        return _copy_mission(viewer, name, source)
    # Drafts count, and so do players with no agent yet: a mission is planned ahead of them.
    seats = viewer.campaign.seats.filter(is_control=False).count()
    players = min(max(len(active(viewer)), seats) or USUAL_PLAYERS, LONGEST_TRACK)
    outline = seven_beats(players) if source == "beats" else [("Investigation", players)]
    acts = tuple(plot.Act(id="", name=act, stress=stress) for act, stress in outline)
    return add_mission(viewer, written=plot.Mission(id="", name=name, acts=acts))


def _create_scene(
    record: Recorder, act: Act, written: plot.PreparedScene, position: int
) -> PreparedScene:
    own = written.but(played=False).model_dump(include=set(SCENE_FIELDS))
    scene = PreparedScene(act=act, position=position, **own)
    record.create(scene)
    return scene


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


def after_the_last(rows: Sequence[Placed]) -> int:
    return rows[-1].position + 1 if rows else 0


def add_act(viewer: Viewer, *, mission_id: UUID, name: str, stress: int | None) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        check_number_of_acts(len(found.acts) + 1)
        position = after_the_last(found.acts)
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


def move_among(record: Recorder, rows: Sequence[Placed], moved: Placed, place: int) -> None:
    """To a place, and not "up one", so that a page that is behind does no harm."""
    others = [row for row in rows if row is not moved]
    others.insert(min(max(place, 0), len(others)), moved)
    for position, row in enumerate(others):
        record.update(row, position=position)


def move_act(viewer: Viewer, *, mission_id: UUID, moved: str, place: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        move_among(record, found.acts, found.act(moved), place)
        return record.write("act.moved", found.mission, act=moved)


def delete_act(viewer: Viewer, *, mission_id: UUID, act_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act = found.act(act_id)
        if len(found.acts) == 1:
            raise Refusal("A mission needs an act. Add another first, or delete the mission.")
        record.update(act, deleted_at=timezone.now())
        return record.write("act.deleted", found.mission, act=str(act_id))


def _scene_in(found: Plot, act_id: UUID, scene_id: UUID | str | None) -> PreparedScene | None:
    scene = found.scene(scene_id) if scene_id else None
    if scene and scene.act_id != act_id:
        raise Refusal(f"{scene} is in another act, and a clue stays in its own.")
    return scene


def add_clues(
    viewer: Viewer, *, mission_id: UUID, act_id: UUID, lines: str, scene_id: UUID | None = None
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act, written = found.act(act_id), read_clue_lines(lines, viewer.rules)
        siblings = found.clues_of(act.id)
        # A list that is pasted again with more lines adds only those.
        present = {(clue.name, clue.stress, clue.times) for clue in siblings}
        new = [clue for clue in written if (clue.name, clue.stress, clue.times) not in present]
        check_number_of_clues(sum(len(found.clues_of(each.id)) for each in found.acts) + len(new))
        scene = _scene_in(found, act.id, scene_id)
        for clue in _create_clues(record, act, new, after_the_last(siblings)):
            clue.scene = scene
        return record.write("clues.added", found.mission, act=str(act_id))


def edit_clue(
    viewer: Viewer, *, mission_id: UUID, clue_id: UUID, field: str, value: Any
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        if field == "skill" and value and value not in viewer.rules.skills:
            raise Refusal(no_such_skill(value, viewer.rules))
        clue = found.clue(clue_id)
        if field == "scene":
            value = _scene_in(found, clue.act_id, value)
        elif field == "handout":
            value = found.handout(value) if value else None
        record.update(clue, **{field: value})
        return record.write("clue.edited", found.mission, clue=str(clue_id))


def move_clue(viewer: Viewer, *, mission_id: UUID, moved: str, place: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        clue = found.clue(moved)
        move_among(record, found.clues_of(clue.act_id), clue, place)
        return record.write("clue.moved", found.mission, clue=moved)


def delete_clue(viewer: Viewer, *, mission_id: UUID, clue_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        clue = found.clue(clue_id)
        clue.check_not_found(found.act(clue.act_id))
        record.update(clue, deleted_at=timezone.now())
        return record.write("clue.deleted", found.mission, clue=str(clue_id))
