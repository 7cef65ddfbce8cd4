"""Writing a campaign's file, which is for Control alone. What has been deleted is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.journal import word_all
from campaigns.core.team import Member, everyone
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.shape import columns
from campaigns.missions.handouts import handouts_for, pictures_in
from campaigns.missions.models import Appearance, Lead
from campaigns.missions.plots import Plot, all_plots
from campaigns.organisations.models import Opponent, Organisation, War, Week
from campaigns.organisations.rosters import opponents_present, organisation_rows, organisations
from campaigns.organisations.wars import wars_present
from characters.models import Character, Table
from characters.portraits import pictures_of
from swing.journal.importing import history_line
from swing.journal.models import Entry
from swing.rules.files.writing import as_json, write_picture

Part = dict[str, Any]


def write_campaign(access: Access) -> str:
    # The lock keeps all these reads true of one moment. With no entry, nothing is stored.
    with acting(access):
        document = _document(access)
    return as_json(document)


def _document(access: Access) -> Part:
    campaign, team = access.campaign, everyone(access)
    staff = opponents_present(access).select_related("character").order_by("created_at", "id")
    villains = [row.character for row in staff if row.character]
    portraits = pictures_of([*(member.character for member in team), *villains])
    present = {row.id for row in (*organisations(access), *staff)}
    sessions = campaign.sessions.filter(deleted_at=None).order_by("number", "starts_at", "id")
    table = Table.objects.filter(id=campaign.log_id).first() or Table.laid(campaign.log_id)
    return {
        "format": shape.FORMAT,
        "version": shape.VERSION,
        "id": campaign.id,
        "name": campaign.name,
        "house_rules": access.rules,
        "control_fate": campaign.control_fate,
        "agents": [_agent(member, portraits) for member in team],
        "organisations": [_organisation(row) for row in _organisations_named(access)],
        "opponents": [_opponent(row, present, portraits) for row in staff],
        "wars": _wars(access),
        "missions": _missions(access, present),
        "sessions": [
            {"id": row.id, **columns(row, shape.SessionPart), "book": row.register}
            for row in sessions
        ],
        "table": table.top,
        "journal": list(_journal(access)),
    }


def _grouped(pairs: Iterable[tuple[UUID, Any]]) -> dict[UUID, list[Any]]:
    groups = defaultdict(list)
    for key, each in pairs:
        groups[key].append(each)
    return groups


def _character(character: Character, portraits: Mapping[str, bytes]) -> Part:
    portrait = write_picture(portraits.get(character.portrait, b""))
    return {"id": character.id, "sheet": character.agent, "portrait": portrait}


def _agent(member: Member, portraits: Mapping[str, bytes]) -> Part:
    posting = member.posting
    return _character(member.character, portraits) | {
        "posting": posting.id,
        **columns(posting, shape.AgentPart),
        "answers": dict(sorted(posting.answers.items())),
        "waivers": sorted(posting.waivers),
    }


def _organisations_named(access: Access) -> list[Organisation]:
    alliances = (row.alliance for row in organisations(access) if row.is_alliance)
    allies = {ally.id for alliance in alliances for ally in alliance.allies}
    rows = organisation_rows(access).items()
    return [row for id_, row in rows if not row.deleted_at or id_ in allies]


def _organisation(row: Organisation) -> Part:
    return {
        "id": row.id,
        **columns(row, shape.OrganisationPart),
        "alliance" if row.is_alliance else "sheet": row.power,
        "revealed": sorted(row.revealed),
    }


def _opponent(row: Opponent, present: set[UUID], portraits: Mapping[str, bytes]) -> Part:
    villain = row.character and _character(row.character, portraits)
    return {
        "id": row.id,
        **columns(row, shape.OpponentPart),
        **({"villain": villain} if villain else {"sheet": row.figure}),
        "organisation": row.organisation_id if row.organisation_id in present else None,
        "revealed": sorted(row.revealed),
    }


def _wars(access: Access) -> list[Part]:
    rows = Week.objects.filter(log=access.campaign.log_id, deleted_at=None).order_by("number")
    weeks = _grouped((week.war_id, week) for week in rows)
    return [_war(war, weeks[war.id]) for war in wars_present(access).reverse()]


def _war(war: War, weeks: list[Week]) -> Part:
    return {
        "id": war.id,
        **columns(war, shape.WarPart),
        "first": war.first_id,
        "second": war.second_id,
        "opening": war.opening,
        "exposed": sorted(map(int, war.exposed)),
        "weeks": [{"moves": week.made, "closing": week.closing} for week in weeks],
    }


def _missions(access: Access, present: set[UUID]) -> list[Part]:
    standing = {"log": access.campaign.log_id, "deleted_at": None}
    leads = Lead.objects.filter(target__deleted_at=None, **standing).order_by("target")
    cast = Appearance.objects.filter(opponent__deleted_at=None, **standing).order_by("opponent")
    targets = _grouped(leads.values_list("source", "target"))
    casts = _grouped(cast.values_list("act", "opponent"))
    papers = handouts_for(access)
    handouts, pictures = _grouped((row.mission_id, row) for row in papers), pictures_in(papers)

    def written(found: Plot) -> Part:
        row = found.mission
        return {
            "id": row.id,
            **columns(row, shape.MissionPart),
            "organisation": row.organisation_id if row.organisation_id in present else None,
            "leads_to": targets[row.id],
            "acts": [{**dict(act), "cast": casts[UUID(act.id)]} for act in found.whole.acts],
            "handouts": [
                {
                    "id": handout.id,
                    **columns(handout, shape.HandoutPart),
                    "picture": write_picture(pictures.get(handout.id, b"")),
                }
                for handout in handouts[row.id]
            ],
        }

    return [written(found) for found in all_plots(access)]


def _journal(access: Access) -> Iterator[Part]:
    """Importing is left out, so that a file comes back as it went in."""
    log = access.campaign.log_id
    lines = Entry.objects.filter(log=log, reverses=None).exclude(kind="campaign.imported")
    entries = list(lines.select_related("actor").order_by("number"))
    deleted = Character.objects.villains().filter(log=log).exclude(deleted_at=None)
    gone = set(deleted.values_list("id", flat=True))
    for entry, words in zip(entries, word_all(access, entries), strict=True):
        details = {name: entry.details.get(name) for name in shape.EntryDetails.model_fields}
        yield {
            "number": entry.number,
            # With its villain gone, nothing else would keep such an entry from the players.
            "kind": f"villain.{entry.kind}" if entry.subject in gone else entry.kind,
            "subject": entry.subject,
            **dict(history_line(entry, words)),
            **{name: value for name, value in details.items() if value is not None},
        }
