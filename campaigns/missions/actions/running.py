"""Running a mission: the plot board's actions."""

from collections.abc import Iterable
from uuid import UUID

from django.utils import timezone

from campaigns.core.actions.fate_pool import refresh_all_fate
from campaigns.core.selectors.team import agent_names, member_of
from campaigns.core.viewer import Viewer
from campaigns.missions.actions.issuing import recall_all, reissue_all
from campaigns.missions.actions.scheming import follows_a_finished_one, open_what_follows
from campaigns.missions.actions.showing import hand_out
from campaigns.missions.models import Mission
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import Plot, plot_of, whole_clue
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.careers.service import ending_refreshes_fate
from swing.rules.condition import play
from swing.rules.plots import plot_marks
from swing.rules.plots.plot import Cause, Status
from swing.web.tokens import new_id
from swing.web.viewer import changing

_STARTS = ("mission.started", "mission.reopened")


def find_clue(
    viewer: Viewer,
    *,
    mission_id: UUID,
    clue_id: UUID,
    finder_id: UUID | None,
    nth: int | None = None,
) -> Entry | None:
    with changing(viewer) as record:
        return note_finding(viewer, record, mission_id, clue_id, finder_id, nth)


def note_finding(
    viewer: Viewer,
    record: Recorder,
    mission_id: UUID,
    clue_id: UUID,
    finder: UUID | None,
    nth: int | None,
) -> Entry | None:
    """`nth` says which finding this is, so that two people who mark it together count once."""
    found = plot_of(viewer, mission_id)
    row = found.clue(clue_id)
    act, clue = found.whole_act(found.act(row.act_id)), whole_clue(row)
    if nth and len(act.findings(clue)) >= nth:
        return None
    agent = str(member_of(viewer, finder).id) if finder else None
    key, today = new_id(), timezone.localdate()
    marked = plot_marks.find_clue(found.whole, act, clue, key=key, on=today, finder=agent)
    found.store_marks(record, marked)
    if handout := row.handout_id and handouts_for(viewer).filter(id=row.handout_id).first():
        hand_out(viewer, record, handout)
    kind = "clue.found_by" if agent else "clue.found"
    return record.write(kind, found.mission, clue=clue.id, agent=agent)


def improvise(viewer: Viewer, *, mission_id: UUID, act_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        found.store_marks(record, plot_marks.improvise(found.whole, act, key=new_id(), on=today))
        return record.write("plot.improvised", found.mission, act=act.id)


def fill_with_fate(
    viewer: Viewer, *, mission_id: UUID, act_id: UUID, payer_id: UUID
) -> Entry | None:
    with changing(viewer) as record:
        found, member = plot_of(viewer, mission_id), member_of(viewer, payer_id)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        marked = plot_marks.fill_with_fate(
            found.whole, act, key=new_id(), on=today, payer=str(payer_id)
        )
        member.change(record, play.spend_fate)
        found.store_marks(record, marked)
        return record.write("plot.fate", found.mission, act=act.id, agent=str(payer_id))


def skip_ahead(viewer: Viewer, *, mission_id: UUID, act_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act, today = found.whole_act(found.act(act_id)), timezone.localdate()
        found.store_marks(record, plot_marks.skip_ahead(found.whole, act, key=new_id(), on=today))
        return record.write("act.skipped", found.mission, act=act.id)


def take_back(viewer: Viewer, *, mission_id: UUID, act_id: UUID, mark: str) -> Entry | None:
    """Removes one mark, however it was made. Its FATE is returned, and its handout hidden."""
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        act, handed_out = found.whole_act(found.act(act_id)), found.whole.handouts_found
        for each in act.marks:
            is_refunded = each.id == mark and each.cause is Cause.FATE
            if is_refunded and each.agent in agent_names(viewer, [each.agent]):
                member_of(viewer, each.agent).change(record, play.gain_fate)
        found.store_marks(record, act.but(marks=tuple(m for m in act.marks if m.id != mark)))
        for handout in handouts_for(viewer).filter(id__in=handed_out - found.whole.handouts_found):
            record.update(handout, revealed=False)
        if any(each.id == mark for each in act.marks):
            unstart_if_idle(record, found)
        return record.write("plot.taken_back", found.mission, act=act.id)


def unstart_if_idle(record: Recorder, found: Plot) -> None:
    """A mission that only a mistake started is planned again, and so hidden from the players."""
    mission = found.mission
    if mission.status != Status.RUNNING or any(act.marks for act in found.acts):
        return
    started = Entry.objects.filter(subject=mission.id, kind__in=_STARTS, undone=False)
    if not started.exists() and not follows_a_finished_one(record, mission):
        record.update(mission, status=Status.PLANNED.value)


def show_track(viewer: Viewer, *, mission_id: UUID, act_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        record.update(found.act(act_id), shown=bool(on))
        return record.write("act.shown" if on else "act.hidden", found.mission, act=str(act_id))


def set_status(viewer: Viewer, record: Recorder, mission: Mission, status: Status) -> None:
    """Its gadgets are out for as long as it is not over."""
    if status.is_over and not Status(mission.status).is_over:
        recall_all(viewer, record, mission)
    elif not status.is_over:
        reissue_all(viewer, record, mission)
    record.update(mission, status=status.value)


def start_mission(viewer: Viewer, *, mission_id: UUID) -> Entry | None:
    """It also reopens one that has ended."""
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        kind = "mission.reopened" if Status(mission.status).is_over else "mission.started"
        set_status(viewer, record, mission, Status.RUNNING)
        return record.write(kind, mission, mission=str(mission_id))


def others_are_running(viewer: Viewer, ending: Iterable[Mission]) -> bool:
    running = viewer.campaign.missions.filter(status=Status.RUNNING)
    return running.exclude(id__in=[mission.id for mission in ending]).exists()


def end_mission(viewer: Viewer, *, mission_id: UUID, outcome: str, refresh: bool) -> Entry | None:
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        was, ending = Status(mission.status), Status(outcome)
        if was is Status.PLANNED:
            raise Refusal(f"{mission} has not started. Start it first, or delete it.")
        set_status(viewer, record, mission, ending)
        refreshed = not was.is_over and ending_refreshes_fate(
            viewer.rules, others_running=others_are_running(viewer, [mission]), by_order=refresh
        )
        if refreshed:
            refresh_all_fate(viewer, record)
        if ending.is_finished and not was.is_finished:
            open_what_follows(viewer, record, [mission])
        details = {"mission": str(mission_id), "outcome": outcome, "refreshed": refreshed}
        return record.write("mission.ended", mission, **details)
