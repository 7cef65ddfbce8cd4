"""Preparing an act's scenes."""

from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.missions.actions.planning import after_the_last, move_among
from campaigns.missions.models import PreparedScene, check_number_of_scenes
from campaigns.missions.selectors.plots import Plot, plot_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.web.viewer import changing


def new_scene(record: Recorder, found: Plot, act_id: UUID, name: str) -> PreparedScene:
    check_number_of_scenes(len(found.scenes) + 1)
    position = after_the_last(found.scenes_of(act_id))
    scene = PreparedScene(act=found.act(act_id), position=position, name=name)
    record.create(scene)
    return scene


def add_scene(viewer: Viewer, *, mission_id: UUID, act_id: UUID, name: str) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        scene = new_scene(record, found, act_id, name)
        return record.write("scene.added", found.mission, scene=str(scene.id))


def edit_scene(
    viewer: Viewer, *, mission_id: UUID, scene_id: UUID, field: str, value: str
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        record.update(found.scene(scene_id), **{field: value})
        return record.write("scene.edited", found.mission, scene=str(scene_id))


def move_scene(viewer: Viewer, *, mission_id: UUID, moved: str, place: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        scene = found.scene(moved)
        move_among(record, found.scenes_of(scene.act_id), scene, place)
        return record.write("scene.moved", found.mission, scene=moved)


def set_handout(
    viewer: Viewer, *, mission_id: UUID, scene_id: UUID, handout: str, on: int
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        record.update(found.handout(handout), scene=found.scene(scene_id) if on else None)
        return record.write("scene.edited", found.mission, scene=str(scene_id))


def delete_scene(viewer: Viewer, *, mission_id: UUID, scene_id: UUID) -> Entry | None:
    """Its clues stay in the act, and its handouts in the mission."""
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        record.update(found.scene(scene_id), deleted_at=timezone.now())
        return record.write("scene.deleted", found.mission, scene=str(scene_id))
