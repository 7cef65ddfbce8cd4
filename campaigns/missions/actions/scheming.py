"""Tying a mission to an organisation, to its cast, and to the missions that it leads to."""

from collections.abc import Iterable
from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Appearance, Lead, Mission
from campaigns.missions.selectors.plots import plot_of
from campaigns.missions.selectors.schemes import leads_present, leads_waiting_on
from campaigns.organisations.actions.revealing import set_revealed
from campaigns.organisations.selectors.opposition import chosen_organisation, opponents_present
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.organisations.intelligence import NAME, link_piece
from swing.rules.plots.plot import Status
from swing.web.viewer import changing


def set_against(viewer: Viewer, *, mission_id: UUID, organisation_id: UUID | None) -> Entry | None:
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        against = chosen_organisation(viewer, organisation_id).id if organisation_id else None
        record.update(mission, organisation_id=against)
        return record.write("mission.aimed", mission, mission=str(mission_id))


def attribute(viewer: Viewer, *, mission_id: UUID, on: int) -> Entry | None:
    """To tell the players who is behind a mission is also to tell them its name."""
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        if not mission.organisation_id:
            raise Refusal("First say which organisation this mission is against.")
        row = chosen_organisation(viewer, mission.organisation_id)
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


def set_lead(viewer: Viewer, *, mission_id: UUID, sequel_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        source = plot_of(viewer, mission_id).mission
        if not (target := viewer.campaign.missions.filter(id=sequel_id).first()):
            raise Refusal("That mission is no longer in this campaign.")
        lead = Lead(source=source, target=target, log_id=record.log_id)
        if on:
            lead.check_no_loop()
        _set_present(
            record, Lead.with_deleted.filter(source=source, target=target).first(), lead, on
        )
        kind = "lead.added" if on else "lead.removed"
        return record.write(kind, source, mission=str(mission_id), sequel=str(sequel_id))


def drop_leads_that_loop(record: Recorder, restored: Mission) -> None:
    """While it was deleted, what it led to may have come to lead back to it."""
    for lead in Lead.objects.filter(source=restored, target__deleted_at=None):
        if lead.loop():
            record.update(lead, deleted_at=timezone.now())


def open_what_follows(viewer: Viewer, record: Recorder, finished: Iterable[Mission]) -> None:
    waiting = leads_waiting_on(viewer, [mission.id for mission in finished])
    for lead in waiting.select_related("target"):
        record.update(record.as_changed(lead.target), status=Status.RUNNING.value)


def follows_a_finished_one(record: Recorder, mission: Mission) -> bool:
    leads = leads_present(mission.log_id).filter(target=mission).select_related("source")
    return any(Status(record.as_changed(lead.source).status).is_finished for lead in leads)


def set_appearance(
    viewer: Viewer, *, mission_id: UUID, act_id: UUID, opponent_id: UUID, on: int
) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act = found.act(act_id)
        if not (opponent := opponents_present(viewer).filter(id=opponent_id).first()):
            raise Refusal("That opponent is no longer in this campaign.")
        stored = Appearance.with_deleted.filter(act=act, opponent=opponent).first()
        _set_present(record, stored, Appearance(act=act, opponent=opponent), on)
        kind = "act.cast" if on else "act.uncast"
        return record.write(kind, found.mission, act=str(act_id), opponent=str(opponent_id))
