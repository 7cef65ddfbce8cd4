"""Putting a prepared scene on the table, and keeping one that was improvised there."""

from dataclasses import replace
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import TEAM
from campaigns.files.selectors.directory import directory_of
from campaigns.missions.actions.preparing import new_scene
from campaigns.missions.models import PreparedScene
from campaigns.missions.selectors.plots import plot_of
from campaigns.missions.selectors.scenes import figures_of, place_named, roles_in
from campaigns.organisations.actions.casting import check_room_for_opponents, create_opponent_row
from campaigns.organisations.selectors.opposition import opponents_present
from campaigns.sessions.actions.at_table import make_and_store, stage_for_a_move, with_opponent
from characters.dice.tables import save_table
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.links import for_anyone, link_to, without_links
from swing.prose.lists import listed
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.organisations.intelligence import NAME
from swing.rules.plots.plot import Status
from swing.rules.table.framing import scenes
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import CastMember, Scene, SceneAspect
from swing.web.tokens import new_id
from swing.web.viewer import changing


def _line(words: str) -> str:
    return without_links(words)[:LONGEST_LINE]


def _laid_out(viewer: Viewer, prepared: PreparedScene) -> Scene:
    place = place_named(viewer, prepared.place)
    aspects = {_line(each.words): each.is_hidden for each in listed(prepared.aspects)}
    zones = (_line(n.words) for n in listed(prepared.zones, commas_too=True) if not n.is_hidden)
    return Scene(
        name=for_anyone(prepared.name) or "A scene",
        prepared=str(prepared.id),
        place=str(place.id) if place else "",
        aspects=tuple(
            SceneAspect(id=new_id(), text=text, is_hidden=is_hidden)
            for text, is_hidden in aspects.items()
        ),
        zones=tuple(dict.fromkeys(zones)),
    )


def stage_scene(viewer: Viewer, *, mission_id: UUID, scene_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        prepared, stage = found.scene(scene_id), stage_for_a_move(viewer)
        if found.mission.status != Status.RUNNING:
            raise Refusal(f"{found.mission} is not running. Start it, and then stage its scenes.")
        if stage.scene.prepared == str(scene_id):
            return None
        roles = [role for role in roles_in(viewer, prepared.cast) if not role.waits]
        figures = figures_of(viewer, roles)
        cast = [figures[role.subject.id] for role in roles if role.subject.id in figures]

        def set_up(stage: Stage) -> Stage:
            stage = scenes.set_scene(stage, _laid_out(viewer, prepared))
            for row in (each for each in cast if each.is_person):
                stage = with_opponent(replace(stage, key=new_id()), row)
            return stage

        make_and_store(viewer, record, stage, set_up)
        record.update(prepared, played=True)
        return record.write("table.staged", viewer.table, name=viewer.table.top.scene.name)


def _on_file(viewer: Viewer, record: Recorder, cast: list[CastMember]) -> list[CastMember]:
    """Whoever was made up at the table joins the opposition, so that their figures are kept."""
    made_up = [member for member in cast if member.minion and not member.dossier]
    check_room_for_opponents(viewer, len(made_up))
    dossiers = {}
    for member in made_up:
        assert member.minion
        kit = (viewer.rules.articles.get(key) for key in (member.weapon, member.armour))
        equipment = ", ".join(article.name for article in kit if article)
        figure = member.minion.but(name=member.name, equipment=equipment)
        row = create_opponent_row(viewer, record, figure)
        # The players have heard what it was called.
        row.revealed = {NAME: True}
        assert row.file
        row.file.known_to = {TEAM: True}
        dossiers[member.id] = str(row.id)
    return [member.but(dossier=dossiers.get(member.id, member.dossier)) for member in cast]


def keep_scene(viewer: Viewer, *, mission_id: UUID, act_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        top, found = viewer.table.top, plot_of(viewer, mission_id)
        scene = top.scene
        if not scene.name:
            raise Refusal("Name the scene first.")
        if any(str(each.id) == scene.prepared for each in found.scenes):
            return None
        names = {str(n.character_id or n.id): str(n) for n in opponents_present(viewer)}
        cast = _on_file(viewer, record, list(scene.cast))
        kept = new_scene(record, found, act_id, scene.name)
        kept.played, kept.zones = True, ", ".join(scene.zones)
        place = directory_of(viewer).by_id.get(scene.place and UUID(scene.place))
        kept.place = link_to(place.name) if place else ""
        kept.aspects = "\n".join(
            each.text.replace(";", ",") + " (hidden)" * each.is_hidden
            for each in scene.aspects
            if not each.on
        )
        kept.cast = ", ".join(link_to(names.get(n.dossier or n.id, n.name)) for n in cast)
        on_stage = scene.but(prepared=str(kept.id), cast=tuple(cast))
        save_table(record, viewer.table, top.but(scene=on_stage))
        return record.write("table.scene_kept", viewer.table, name=scene.name)
