"""Writing a campaign's file, which is for Control alone. What has been deleted is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import IO, Any
from uuid import UUID

from campaigns.core.selectors.team import Member, everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.shape import columns, part_of
from campaigns.exchange.campaign_file.writing_files import Writings
from campaigns.hq.journal_reading import whole_journal
from campaigns.missions.models import Act, Appearance, Clue, Handout, Lead, Picture
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import Plot, all_plots, scenes_in_view
from campaigns.organisations.models import Opponent, Organisation, War, Week
from campaigns.organisations.selectors.opposition import (
    opponents_present,
    organisation_rows,
    organisations,
)
from campaigns.organisations.selectors.wars import wars_present
from campaigns.sessions.models import Jotting
from campaigns.sessions.selectors.jottings import jottings_for
from characters.models import Character, Table
from characters.selectors.agent_file import history_part
from characters.selectors.history import entries_about
from characters.selectors.portraits import pictures_of
from swing.formats.common_shape import filled
from swing.formats.writing import write_json, write_picture
from swing.hosting.snapshots import snapshot
from swing.journal.importing import history_line
from swing.journal.models import Entry

Part = dict[str, Any]

_DETAILS = tuple(shape.EntryDetails.model_fields)


def write_campaign(viewer: Viewer, out: IO[bytes]) -> None:
    # The lock would stop play for as long as this takes, and on SQLite at every table.
    with snapshot():
        viewer.require_control()
        write_json(_document(viewer), out)


def _document(viewer: Viewer) -> Part:
    """The lists that hold pictures, and the journal, are read only as they are written."""
    campaign, team = viewer.campaign, everyone(viewer)
    staff = opponents_present(viewer).select_related("character").order_by("created_at", "id")
    present = {row.id for row in (*organisations(viewer), *staff)}
    sessions = campaign.sessions.order_by("number", "starts_at", "id")
    table = Table.objects.filter(id=campaign.log_id).first() or Table.laid(campaign.log_id)
    writings = Writings(viewer)
    return {
        "format": shape.FORMAT,
        "version": shape.VERSION,
        **part_of(campaign, shape.CampaignFile),
        "house_rules": viewer.rules,
        "agents": (_agent(viewer, member) for member in team),
        "organisations": [_organisation(row) for row in _organisations_named(viewer)],
        "opponents": (_opponent(viewer, row, present, writings) for row in staff),
        "wars": _wars(viewer),
        "missions": _missions(viewer, present, writings),
        "sessions": [part_of(n, shape.SessionPart) | {"book": n.register} for n in sessions],
        "jottings": [_jotting(row, writings) for row in jottings_for(viewer)],
        "answers": _answers(viewer, writings),
        "intentions": _intentions(viewer, writings),
        **writings.parts(),
        "table": table.top,
        "journal": _journal(viewer),
    }


def _grouped(pairs: Iterable[tuple[UUID, Any]]) -> dict[UUID, list[Any]]:
    groups = defaultdict(list)
    for key, each in pairs:
        groups[key].append(each)
    return groups


def _character(viewer: Viewer, character: Character) -> Part:
    """What was done in this campaign is in its journal, and `history` has the rest."""
    portrait = write_picture(pictures_of([character]).get(character.portrait, b""))
    history = history_part(entries_about(character).exclude(log=character.log_id), viewer.rules)
    return {"id": character.id, "sheet": character.agent, "portrait": portrait, **history}


def _agent(viewer: Viewer, member: Member) -> Part:
    posting = member.posting
    return _character(viewer, member.character) | {
        "posting": posting.id,
        **columns(posting, shape.AgentPart),
        "answers": dict(sorted(posting.answers.items())),
        "waivers": sorted(posting.waivers),
    }


def _organisations_named(viewer: Viewer) -> list[Organisation]:
    alliances = (row.alliance for row in organisations(viewer) if row.is_alliance)
    allies = {ally.id for alliance in alliances for ally in alliance.allies}
    rows = organisation_rows(viewer).items()
    return [row for id_, row in rows if not row.deleted_at or id_ in allies]


def _organisation(row: Organisation) -> Part:
    sheet = {"alliance" if row.is_alliance else "sheet": row.power}
    return part_of(row, shape.OrganisationPart) | sheet | {"revealed": sorted(row.revealed)}


def _opponent(viewer: Viewer, row: Opponent, present: set[UUID], writings: Writings) -> Part:
    villain = row.character and _character(viewer, row.character)
    return {
        **part_of(row, shape.OpponentPart),
        **({"villain": villain} if villain else {"sheet": row.figure}),
        "organisation": row.organisation_id if row.organisation_id in present else None,
        "file": writings.if_present(row.file_id),
        "revealed": sorted(row.revealed),
    }


def _wars(viewer: Viewer) -> list[Part]:
    rows = Week.objects.filter(log=viewer.log_id).order_by("number")
    weeks = _grouped((week.war_id, week) for week in rows)
    return [_war(war, weeks[war.id]) for war in wars_present(viewer).reverse()]


def _war(war: War, weeks: list[Week]) -> Part:
    return {
        **part_of(war, shape.WarPart),
        "first": war.first_id,
        "second": war.second_id,
        "opening": war.opening,
        "exposed": sorted(map(int, war.exposed)),
        "weeks": [{"moves": week.made, "closing": week.closing} for week in weeks],
    }


def _missions(viewer: Viewer, present: set[UUID], writings: Writings) -> Iterator[Part]:
    leads = Lead.objects.filter(log=viewer.log_id, target__deleted_at=None).order_by("target")
    cast = Appearance.objects.filter(log=viewer.log_id, opponent__deleted_at=None)
    targets = _grouped(leads.values_list("source", "target"))
    casts = _grouped(cast.order_by("opponent").values_list("act", "opponent"))
    handouts = _grouped((row.mission_id, row) for row in handouts_for(viewer))
    in_order = scenes_in_view(viewer).order_by("position", "id")
    scenes = _grouped((row.act_id, row) for row in in_order)
    scene_ids = {row.id for rows in scenes.values() for row in rows}

    def in_its_scene(row: Clue | Handout) -> Part:
        return filled({"scene": row.scene_id in scene_ids and row.scene_id})

    def clue(row: Clue) -> Part:
        carries = filled({"handout": writings.if_present(row.handout_id)})
        return part_of(row, shape.CluePart) | in_its_scene(row) | carries

    def handout(row: Handout) -> Part:
        told = sorted(filter(writings.if_present, map(UUID, row.confided_to)))
        return _handout(row) | in_its_scene(row) | filled({"confided_to": told})

    def act(found: Plot, row: Act) -> Part:
        return {
            **part_of(row, shape.ActPart),
            "clues": [clue(each) for each in found.clues_of(row.id)],
            "marks": found.whole_act(row).marks,
            "cast": casts[row.id],
            "scenes": [part_of(n, shape.ScenePart) for n in scenes[row.id]],
        }

    def written(found: Plot) -> Part:
        row = found.mission
        return {
            **part_of(row, shape.MissionPart),
            "organisation": row.organisation_id if row.organisation_id in present else None,
            "leads_to": targets[row.id],
            "acts": [act(found, each) for each in found.acts],
            "handouts": map(handout, handouts[row.id]),
        }

    return map(written, all_plots(viewer))


def _handout(row: Handout) -> Part:
    jpeg = bytes(Picture.objects.get(handout=row).jpeg) if row.picture_size else b""
    return part_of(row, shape.HandoutPart) | {"picture": write_picture(jpeg)}


def _jotting(row: Jotting, writings: Writings) -> Part:
    return part_of(row, shape.JottingPart) | {"session": writings.if_present(row.session_id)}


def _answers(viewer: Viewer, writings: Writings) -> Iterator[Part]:
    """A file names no user, so the answer of someone who has no agent is left out."""
    rows = viewer.campaign.answers.select_related("seat").order_by("answered_at", "id")
    for row in rows:
        if agent := writings.agent_for(row.seat.user_id if row.seat else None, row.kept_with_id):
            yield {"id": row.id, "agent": agent, **columns(row, shape.AnswerPart)}


def _intentions(viewer: Viewer, writings: Writings) -> Iterator[Part]:
    latest = {row.agent_id: row for row in viewer.campaign.intentions.order_by("said_at")}
    for agent, row in latest.items():
        if writings.if_present(agent):
            yield {"id": row.id, "agent": agent, **columns(row, shape.IntentionPart)}


def _journal(viewer: Viewer) -> Iterator[Part]:
    """Importing is left out, so that a file comes back as it went in."""
    deleted = Character.with_deleted.villains().filter(log=viewer.log_id).exclude(deleted_at=None)
    gone = set(deleted.values_list("id", flat=True))
    for entry, words in whole_journal(viewer):
        if entry.kind != "campaign.imported":
            yield _entry(entry, words, is_a_gone_villains=entry.subject in gone)


def _entry(entry: Entry, words: str, *, is_a_gone_villains: bool) -> Part:
    details = {name: entry.details.get(name) for name in _DETAILS}
    return {
        "number": entry.number,
        # With its villain gone, nothing else would keep such an entry from the players.
        "kind": f"villain.{entry.kind}" if is_a_gone_villains else entry.kind,
        "subject": entry.subject,
        **history_line(entry, words),
        **{name: value for name, value in details.items() if value is not None},
    }
