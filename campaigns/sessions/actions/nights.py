"""Logging a night that was played on paper, and correcting any session afterwards."""

from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.core.access import Access, acting, remembered
from campaigns.core.team import member_of, serving
from campaigns.missions.actions.running import close_missions
from campaigns.missions.models import Act
from campaigns.missions.plots import Plot, acts_in, plots_with
from campaigns.sessions.actions import opening_and_closing
from campaigns.sessions.actions.scheduling import new_session, session_id_for
from campaigns.sessions.diary import session_of
from campaigns.sessions.earned_stress import marks_of
from campaigns.sessions.models import Hurt, Session
from campaigns.sessions.night import Harm, Night
from swing.compiled import compiled
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import reconcile
from swing.rules import healing, play
from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules
from swing.rules.plot import Status
from swing.rules.problems import Refusal
from swing.rules.session_tally import Tally, apply_tally

_JUST_ENDED = timedelta(days=1)


def missions_to_tally(access: Access, session: Session | None) -> list[Plot]:
    """Those not yet over, any in which this session has earned something, and any just ended."""
    _, earned_in = marks_of(access, session)
    return _to_tally(access, frozenset(earned_in))


@compiled
def _acts_to_tally(
    campaign_id: UUID, ended_since: datetime, earned_in: list[UUID]
) -> QuerySet[Act]:
    not_over = Q(mission__status__in=[Status.PLANNED, Status.RUNNING])
    # Control may well close the mission first, and log the night after.
    just_ended = Q(mission__updated_at__gt=ended_since)
    return acts_in(campaign_id).filter(not_over | just_ended | Q(mission__in=earned_in))


@remembered
def _to_tally(access: Access, earned_in: frozenset[str]) -> list[Plot]:
    since, missions = timezone.now() - _JUST_ENDED, [UUID(id_) for id_ in earned_in]
    return plots_with(access, _acts_to_tally(access.campaign_id, since, missions))


def log_night(access: Access, session_id: UUID | None, night: Night) -> Entry | None:
    with acting(access) as record:
        session = _session_for(access, record, session_id, night)
        if session is None:
            return None
        is_correction = session.status == Session.Status.PLAYED
        if session.status == Session.Status.PLANNED:
            opening_and_closing.open_session(access, record, session)
        if not is_correction:
            opening_and_closing.close_session(access, record, session)
        record.update(
            session,
            title=night.title,
            starts_at=night.starts_at,
            points_for=night.points_for or session.points_for,
            notes=reconcile(session.notes, night.notes, night.notes_began_from),
        )
        opening_and_closing.take_register(access, record, session, night.present)
        _tally_plots(access, record, session, night)
        _harm_and_heal(access, record, session, night, is_correction=is_correction)
        _end_missions(access, record, session, night)
        kind = "session.corrected" if is_correction else "session.logged"
        return record.write(kind, session, session=str(session.id), form=night.digest)


def _session_for(
    access: Access, record: Recorder, session_id: UUID | None, night: Night
) -> Session | None:
    """None if this very form has been logged already."""
    if session_id:
        return session_of(access, session_id)
    if session := new_session(access, record, night.key, night.starts_at):
        return session
    logged = access.campaign.sessions.get(id=session_id_for(access, night.key))
    is_the_same = Entry.objects.filter(subject=logged.id, details__form=night.digest).exists()
    if logged.deleted_at or not is_the_same:
        raise Refusal(f"This form was already saved as {logged}. Save again to log another night.")
    return None


def _tally_plots(access: Access, record: Recorder, session: Session, night: Night) -> None:
    own, missions = set(session.register.marks), set(session.register.missions)
    tally = Tally(
        key=f"{session.number}-{record.number}",
        on=timezone.localdate(night.starts_at),
        own=frozenset(own),
        clues=night.clues,
        other_stress=night.other_stress,
        reached=night.reached,
    )
    for found in missions_to_tally(access, session):
        before = found.whole
        for old, new in zip(before.acts, apply_tally(before, tally).acts, strict=True):
            if new.marks != old.marks:
                found.store_marks(record, new)
                missions.add(before.id)
                old_ids, new_ids = ({mark.id for mark in act.marks} for act in (old, new))
                own = (own | (new_ids - old_ids)) - (old_ids - new_ids)
    opening_and_closing.amend_register(
        record, session, marks=sorted(own), missions=sorted(missions)
    )


def _end_missions(access: Access, record: Recorder, session: Session, night: Night) -> None:
    if not night.outcomes:
        return
    tallied = {str(each.mission.id): each.mission for each in missions_to_tally(access, session)}
    outcomes = {tallied[id_]: outcome for id_, outcome in night.outcomes.items() if id_ in tallied}
    close_missions(access, record, outcomes, refresh=night.refresh_fate)
    register = session.register
    opening_and_closing.amend_register(
        record,
        session,
        ended=sorted({*register.ended, *night.outcomes}),
        missions=sorted({*register.missions, *night.outcomes}),
    )


def _harm_and_heal(
    access: Access, record: Recorder, session: Session, night: Night, *, is_correction: bool
) -> None:
    """Harm comes first and then the days. Days already passed are wound to their new number."""
    rules, days_before, days = access.rules, session.days_passed, night.days_passed
    if days_before and days != days_before:
        for member in serving(access):
            if was := session.register.before_healing.get(str(member.id)):
                rewind = partial(healing.correct_days, was=was, old=days_before, new=days)
                member.change(record, partial(rewind, rules=rules))

    for agent_id, harm in night.harm.items():
        member_of(access, agent_id).change(record, partial(_harmed, harm=harm, rules=rules))
    if is_correction:
        _correct_hurts(record, session, night)
    elif len(session.register.closed_at) == 1:
        opening_and_closing.note_hurts(access, record, session)

    if days and not days_before:
        hurt = [member for member in serving(access) if member.character.agent.condition.may_heal]
        conditions = {str(member.id): member.character.agent.condition for member in hurt}
        opening_and_closing.amend_register(record, session, before_healing=conditions)
        for member in hurt:
            member.change(record, partial(healing.pass_days, days=days, rules=rules))
    record.update(session, days_passed=days)


def _correct_hurts(record: Recorder, session: Session, night: Night) -> None:
    """Only what the correction changed, since the sheets may hold later sessions' harm."""
    changed = {
        (agent, slot): text
        for agent, harm in night.harm.items()
        for slot, text in harm.consequences.items()
    }
    kept = [hurt for hurt in session.register.hurts if (hurt.agent, hurt.slot) not in changed]
    added = [Hurt(agent=a, slot=slot, text=text) for (a, slot), text in changed.items() if text]
    opening_and_closing.amend_register(record, session, hurts=kept + added)


def _harmed(agent: Agent, harm: Harm, rules: HouseRules) -> Agent:
    if harm.fate is not None:
        agent = play.set_fate(agent, harm.fate)
    for track, marked in harm.stress.items():
        agent = play.mark_stress(agent, track, marked, rules)
    for slot, text in harm.consequences.items():
        agent = play.write_consequence(agent, slot, text, rules)
    return agent
