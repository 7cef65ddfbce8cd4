"""Reading a night's scenes from its journal, for the register to keep."""

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import PlayedScene, Session
from swing.journal.models import Entry

_RENAMING = "table.name_scene"
_SCENE_CHANGES = ("table.staged", "table.improvise_scene", "table.end_scene", _RENAMING)
_FINDINGS = ("clue.found", "clue.found_by")


def _names_before_and_after(entry: Entry) -> tuple[str, str] | None:
    differences = entry.changes.get(str(entry.subject), {}).get("differences", ())
    renamed = (each for each in differences if each["path"] == ["sheet", "scene", "name"])
    return next(((each["before"], each["after"]) for each in renamed), None)


def scenes_played(viewer: Viewer, session: Session) -> list[PlayedScene]:
    """In order. One that was set beforehand counts if the table was used at all."""
    register, table = session.register, viewer.table
    since = Entry.objects.defer(None).filter(log=viewer.log_id, number__gt=register.opened_at[0])
    wanted = since.filter(kind__in=[*_SCENE_CHANGES, *_FINDINGS], undone=False)
    entries = [each for each in wanted.order_by("number") if register.covers(each.number)]
    changes = list(filter(None, map(_names_before_and_after, entries)))
    if not changes and table.updated_at < session.starts_at:
        return []

    scenes = [PlayedScene(name=changes[0][0] if changes else table.top.scene.name)]
    for entry in entries:
        if entry.kind in _FINDINGS:
            scenes[-1] = scenes[-1].but(clues=(*scenes[-1].clues, entry.details["clue"]))
        elif (names := _names_before_and_after(entry)) and entry.kind == _RENAMING:
            scenes[-1] = scenes[-1].but(name=names[1])
        elif names:
            scenes.append(PlayedScene(name=names[1]))
    return [scene for scene in scenes if scene.name]
