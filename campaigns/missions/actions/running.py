"""Running a mission: the plot board's actions."""

from collections.abc import Iterable
from uuid import UUID

from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.core.fate_pool import refresh_all_fate
from campaigns.core.team import agent_names, member_of
from campaigns.missions.actions.issuing import recall_all, reissue_all
from campaigns.missions.actions.scheming import follows_a_finished_one, open_what_follows
from campaigns.missions.models import Mission
from campaigns.missions.plots import Plot, plot_of, whole_clue
from swing.fields import one_use_key
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.careers.service import ending_refreshes_fate
from swing.rules.condition import play
from swing.rules.plots import plot_marks
from swing.rules.plots.plot import Cause, Status

_STARTS = ("mission.started", "mission.reopened")


def find_clue(
    access: Access,
    mission_id: UUID,
    clue_id: UUID,
    finder: UUID | None,
    nth: int | None,
    key: str = "",
) -> Entry | None:
    with acting(access) as record:
        return note_finding(access, record, mission_id, clue_id, finder, nth, key)


def note_finding(
    access: Access,
    record: Recorder,
    mission_id: UUID,
    clue_id: UUID,
    finder: UUID | None,
    nth: int | None,
    key: str = "",
) -> Entry | None:
    """`nth` says which finding this is, so that two taps count once. A program sends a `key`."""
    found = plot_of(access, mission_id)
    row = found.clue(clue_id)
    act, clue = found.whole_act(found.act(row.act_id)), whole_clue(row)
    if nth and len(act.findings(clue)) >= nth:
        return None
    agent = str(member_of(access, finder).id) if finder else None
    key, today = key or one_use_key(), timezone.localdate()
    marked = plot_marks.find_clue(found.whole, act, clue, key=key, on=today, finder=agent)
    found.store_marks(record, marked)
    kind = "clue.found_by" if agent else "clue.found"
    return record.write(kind, found.mission, clue=clue.id, agent=agent)


def improvise(access: Access, mission_id: UUID, act_id: UUID, key: str) -> Entry | None:
    with acting(access) as record:
        found = plot_of(access, mission_id)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        found.store_marks(
            record, plot_marks.improvise(found.whole, act, key=f"other-{key}", on=today)
        )
        return record.write("plot.improvised", found.mission, act=act.id)


def fill_with_fate(
    access: Access, mission_id: UUID, act_id: UUID, key: str, payer: UUID
) -> Entry | None:
    with acting(access) as record:
        found, member = plot_of(access, mission_id), member_of(access, payer)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        marked = plot_marks.fill_with_fate(
            found.whole, act, key=f"fate-{payer.hex[:8]}-{key}", on=today, payer=str(payer)
        )
        if marked != act:
            member.change(record, play.spend_fate)
            found.store_marks(record, marked)
        return record.write("plot.fate", found.mission, act=act.id, agent=str(payer))


def skip_ahead(access: Access, mission_id: UUID, act_id: UUID) -> Entry | None:
    with acting(access) as record:
        found = plot_of(access, mission_id)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        found.store_marks(
            record, plot_marks.skip_ahead(found.whole, act, key=one_use_key(), on=today)
        )
        return record.write("act.skipped", found.mission, act=act.id)


def take_back(access: Access, mission_id: UUID, act_id: UUID, mark_id: str) -> Entry | None:
    """Removes one mark, whenever and however it was made. FATE that paid for it is returned."""
    with acting(access) as record:
        found = plot_of(access, mission_id)
        act = found.whole_act(found.act(act_id))
        for mark in act.marks:
            if (
                mark.id == mark_id
                and mark.cause is Cause.FATE
                and mark.agent in agent_names(access, [mark.agent])
            ):
                member_of(access, mark.agent).change(record, play.gain_fate)
        found.store_marks(record, act.but(marks=tuple(m for m in act.marks if m.id != mark_id)))
        if any(mark.id == mark_id for mark in act.marks):
            unstart_if_idle(access, record, found)
        return record.write("plot.taken_back", found.mission, act=act.id)


def unstart_if_idle(access: Access, record: Recorder, found: Plot) -> None:
    """A mission that only a mistake started is planned again, and so hidden from the players."""
    mission = found.mission
    if mission.status != Status.RUNNING or any(act.marks for act in found.acts):
        return
    started = Entry.objects.filter(subject=mission.id, kind__in=_STARTS, undone=False)
    if not started.exists() and not follows_a_finished_one(access, mission):
        record.update(mission, status=Status.PLANNED.value)


def show_track(access: Access, mission_id: UUID, act_id: UUID, shown: int) -> Entry | None:
    with acting(access) as record:
        found = plot_of(access, mission_id)
        record.update(found.act(act_id), shown=bool(shown))
        return record.write("act.shown" if shown else "act.hidden", found.mission, act=str(act_id))


def set_status(access: Access, record: Recorder, mission: Mission, status: Status) -> None:
    """Its gadgets are out for as long as it is not over."""
    if status.is_over and not Status(mission.status).is_over:
        recall_all(access, record, mission)
    elif not status.is_over:
        reissue_all(access, record, mission)
    record.update(mission, status=status.value)


def start_mission(access: Access, mission_id: UUID) -> Entry | None:
    """It also reopens one that has ended."""
    with acting(access) as record:
        mission = plot_of(access, mission_id).mission
        kind = "mission.reopened" if Status(mission.status).is_over else "mission.started"
        set_status(access, record, mission, Status.RUNNING)
        return record.write(kind, mission, mission=str(mission_id))


def others_are_running(access: Access, ending: Iterable[Mission]) -> bool:
    running = access.campaign.missions.filter(status=Status.RUNNING, deleted_at=None)
    return running.exclude(id__in=[mission.id for mission in ending]).exists()


def end_mission(access: Access, mission_id: UUID, outcome: str, refresh: bool) -> Entry | None:
    with acting(access) as record:
        mission = plot_of(access, mission_id).mission
        was, ending = Status(mission.status), Status(outcome)
        if was is Status.PLANNED:
            raise Refusal(f"{mission} has not started. Start it first, or delete it.")
        set_status(access, record, mission, ending)
        refreshed = not was.is_over and ending_refreshes_fate(
            access.rules, others_running=others_are_running(access, [mission]), by_order=refresh
        )
        if refreshed:
            refresh_all_fate(access, record)
        if ending.is_finished and not was.is_finished:
            open_what_follows(access, record, [mission])
        details = {"mission": str(mission_id), "outcome": outcome, "refreshed": refreshed}
        return record.write("mission.ended", mission, **details)
