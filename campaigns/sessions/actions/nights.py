"""Logging a night that was played on paper, and correcting any session afterwards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from campaigns.core.access import Access, acting, remembered
from campaigns.core.team import member_of, serving
from campaigns.missions.plots import Plot, plots_where
from campaigns.sessions.actions.attending import (
    close_session,
    note_hurts,
    open_session,
    take_register,
)
from campaigns.sessions.actions.scheduling import new_session
from campaigns.sessions.diary import in_play, marks_of, session_of
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import reconcile
from swing.rules import healing, play
from swing.rules.agent import Agent
from swing.rules.harm import Track
from swing.rules.house_rules import HouseRules
from swing.rules.plot import Status
from swing.rules.problems import Refusal
from swing.rules.tally import Found, Tally, apply_tally

_JUST_ENDED = timedelta(days=1)


@dataclass(frozen=True)
class Harm:
    """Only what Control changed on the form, so that a player's own marks are not overwritten."""

    fate: int | None = None
    stress: Mapping[Track, int] = field(default_factory=dict)
    consequences: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Night:
    key: str
    starts_at: datetime
    present: list[str]
    title: str = ""
    points_for: str = ""
    clues: Mapping[str, Found] = field(default_factory=dict)
    other_stress: Mapping[str, int] = field(default_factory=dict)
    harm: Mapping[str, Harm] = field(default_factory=dict)
    days_passed: int = 0
    notes: str = ""
    notes_began_from: str | None = None


def missions_to_tally(access: Access, session: Session | None) -> list[Plot]:
    """Those not yet over, any in which this session has earned something, and any just ended."""
    return _to_tally(access, frozenset(marks_of(access, session)[1]))


@remembered
def _to_tally(access: Access, earned_in: frozenset[str]) -> list[Plot]:
    wanted = Q(mission__status__in=[Status.PLANNED, Status.RUNNING])
    wanted |= Q(mission__in=earned_in)
    # Control may well close the mission first, and log the night after.
    return plots_where(access, wanted | Q(mission__updated_at__gt=timezone.now() - _JUST_ENDED))


def log_night(access: Access, session_id: UUID | None, night: Night) -> Entry | None:
    with acting(access) as record:
        if session_id:
            session: Session | None = session_of(access, session_id)
        else:
            session = new_session(access, record, night.key, night.starts_at)
        if session is None:
            return None
        is_correction = session.status == Session.Status.PLAYED
        if session.status == Session.Status.PLANNED:
            if other := in_play(access):
                raise Refusal(f"{other} is still in play. End it first, or log that one.")
            open_session(access, record, session)
        if not is_correction:
            close_session(access, record, session)

        more_days = night.days_passed - session.days_passed
        record.update(
            session,
            title=night.title,
            starts_at=night.starts_at,
            points_for=night.points_for or session.points_for,
            days_passed=night.days_passed,
            notes=reconcile(session.notes, night.notes, night.notes_began_from),
        )
        take_register(access, record, session, night.present)
        _tally_plots(access, record, session, night)
        _mark_harm(access, record, session, night, note=not is_correction)
        for member in serving(access):
            member.change(record, partial(healing.pass_days, days=more_days, rules=access.rules))
        kind = "session.corrected" if is_correction else "session.logged"
        return record.write(kind, session, session=str(session.id))


def _tally_plots(access: Access, record: Recorder, session: Session, night: Night) -> None:
    own, missions = set(session.register.marks), set(session.register.missions)
    on = timezone.localdate(night.starts_at)
    tally = Tally(
        f"{session.number}-{record.number}", on, frozenset(own), night.clues, night.other_stress
    )
    for found in missions_to_tally(access, session):
        before = found.whole
        for old, new in zip(before.acts, apply_tally(before, tally).acts, strict=True):
            found.store_marks(record, new)
            missions |= {before.id} if new.marks != old.marks else set()
            old_ids, new_ids = {mark.id for mark in old.marks}, {mark.id for mark in new.marks}
            own = (own | (new_ids - old_ids)) - (old_ids - new_ids)
    if own != set(session.register.marks):
        record.update(
            session,
            register=session.register.but(
                marks=tuple(sorted(own)), missions=tuple(sorted(missions))
            ),
        )


def _mark_harm(
    access: Access, record: Recorder, session: Session, night: Night, *, note: bool
) -> None:
    for agent_id, harm in night.harm.items():
        member_of(access, agent_id).change(record, partial(_harmed, harm=harm, rules=access.rules))
    if note or any(harm.consequences for harm in night.harm.values()):
        note_hurts(access, record, session)


def _harmed(agent: Agent, harm: Harm, rules: HouseRules) -> Agent:
    if harm.fate is not None:
        agent = play.set_fate(agent, harm.fate)
    for track, marked in harm.stress.items():
        agent = play.mark_stress(agent, track, marked, rules)
    for slot, text in harm.consequences.items():
        agent = play.write_consequence(agent, slot, text, rules)
    return agent
