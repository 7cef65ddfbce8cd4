"""Tying a mission to an organisation, to its cast, and to the missions that it leads to."""

from collections.abc import Iterable, Mapping
from typing import cast
from uuid import UUID

from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.missions.models import Act, Appearance, Lead, Mission
from campaigns.missions.plots import plot_of
from campaigns.missions.schemes import appearances_in, leads_present, leads_waiting_on
from campaigns.organisations.actions.revealing import set_revealed
from campaigns.organisations.loading import chosen_organisation, opponents_present
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.organisations.intelligence import NAME, link_piece
from swing.rules.plots.plot import Status


def set_against(access: Access, mission_id: UUID, organisation_id: UUID | None) -> Entry | None:
    with acting(access) as record:
        mission = plot_of(access, mission_id).mission
        against = chosen_organisation(access, organisation_id).id if organisation_id else None
        record.update(mission, organisation_id=against)
        return record.write("mission.aimed", mission, mission=str(mission_id))


def attribute(access: Access, mission_id: UUID, on: int) -> Entry | None:
    """To tell the players who is behind a mission is also to tell them its name."""
    with acting(access) as record:
        mission = plot_of(access, mission_id).mission
        if not mission.organisation_id:
            raise Refusal("First say which organisation this mission is against.")
        row = chosen_organisation(access, mission.organisation_id)
        if on and mission.status == Status.PLANNED:
            raise Refusal(f"That would tell the players of {row} already. Start the mission first.")
        set_revealed(record, row, link_piece(mission_id), bool(on))
        if on:
            set_revealed(record, row, NAME, True)
        kind = "mission.attributed" if on else "mission.unattributed"
        return record.write(kind, mission, mission=str(mission_id))


def _set_present(
    record: Recorder, stored: Lead | Appearance | None, fresh: Lead | Appearance, on: int
) -> None:
    """A pair has one row for good, so that no redo can make a second."""
    if stored is None:
        if on:
            record.create(fresh)
    elif bool(stored.deleted_at) == bool(on):
        record.update(stored, deleted_at=None if on else timezone.now())


def set_lead(access: Access, mission_id: UUID, target_id: UUID, on: int) -> Entry | None:
    with acting(access) as record:
        source = plot_of(access, mission_id).mission
        if not (target := access.campaign.missions.filter(id=target_id, deleted_at=None).first()):
            raise Refusal("That mission is no longer in this campaign.")
        lead = Lead(source=source, target=target, log_id=record.log_id)
        if on:
            lead.check_no_loop()
        _set_present(record, Lead.objects.filter(source=source, target=target).first(), lead, on)
        access.hold([target])
        kind = "lead.added" if on else "lead.removed"
        return record.write(kind, source, mission=str(mission_id), sequel=str(target_id))


def drop_leads_that_loop(record: Recorder, restored: Mission) -> None:
    """While it was deleted, what it led to may have come to lead back to it."""
    for lead in Lead.objects.filter(source=restored, deleted_at=None, target__deleted_at=None):
        if lead.loop():
            record.update(lead, deleted_at=timezone.now())


def open_what_follows(access: Access, record: Recorder, finished: Iterable[Mission]) -> None:
    waiting = leads_waiting_on(access, [mission.id for mission in finished])
    for lead in waiting.select_related("target"):
        sequel = access.rows.setdefault(lead.target_id, lead.target)
        record.update(sequel, status=Status.RUNNING.value)


def follows_a_finished_one(access: Access, mission: Mission) -> bool:
    leads = leads_present(mission.log_id).filter(target=mission).select_related("source")
    # This very action may have changed one.
    sources = (cast(Mission, access.rows.get(lead.source_id, lead.source)) for lead in leads)
    return any(Status(source.status).is_finished for source in sources)


def set_appearance(
    access: Access, mission_id: UUID, act_id: UUID, opponent_id: UUID, on: int
) -> Entry | None:
    with acting(access) as record:
        found = plot_of(access, mission_id)
        act = found.act(act_id)
        if not (opponent := opponents_present(access).filter(id=opponent_id).first()):
            raise Refusal("That opponent is no longer in this campaign.")
        stored = Appearance.objects.filter(act=act, opponent=opponent).first()
        _set_present(record, stored, Appearance(act=act, opponent=opponent), on)
        access.hold([opponent])
        kind = "act.cast" if on else "act.uncast"
        return record.write(kind, found.mission, act=str(act_id), opponent=str(opponent_id))


def copy_opposition(
    access: Access, record: Recorder, source_id: UUID, copy: Mission, acts: Mapping[str, Act]
) -> None:
    """`acts` has the copy of each of the source's acts."""
    copy.organisation_id = plot_of(access, source_id).mission.organisation_id
    for each in appearances_in(access, acts):
        record.create(Appearance(act=acts[str(each.act_id)], opponent=each.opponent))
