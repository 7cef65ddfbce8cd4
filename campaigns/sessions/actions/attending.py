"""What opening and closing a session does to the agents, whether it is live or logged."""

from collections.abc import Iterable
from functools import partial

from django.utils import timezone

from campaigns.core.access import Access
from campaigns.core.team import Member, active, everyone, member_of, serving
from campaigns.sessions.diary import marks_of, sessions_of
from campaigns.sessions.models import Hurt, Register, Session
from swing.journal.recording import Recorder
from swing.rules import service
from swing.rules.agent import Agent
from swing.rules.figures import consequence_slots
from swing.rules.problems import Refusal


def _union(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))


def _serving_ids(access: Access) -> list[str]:
    return [str(member.id) for member in serving(access)]


def open_session(access: Access, record: Recorder, session: Session) -> None:
    played = [each.number for each in sessions_of(access) if each.number]
    register = Register(serving_at_start=tuple(_serving_ids(access)), opened_at=(record.number,))
    number = max(played, default=0) + 1
    record.update(session, status=Session.Status.PLAYING, number=number, register=register)
    for member in serving(access):
        member.change(record, partial(service.start_session, rules=access.rules))


def close_session(access: Access, record: Recorder, session: Session) -> None:
    register = session.register
    marks, missions = marks_of(access, session)
    closed = register.but(
        # Reopening must not hand out points to those who have joined since.
        serving_at_end=register.serving_at_end or tuple(_serving_ids(access)),
        marks=tuple(sorted(marks)),
        missions=tuple(sorted(missions)),
        closed_on=timezone.now(),
        closed_at=(*register.closed_at, record.number),
    )
    record.update(session, status=Session.Status.PLAYED, register=closed)


def note_hurts(access: Access, record: Recorder, session: Session) -> None:
    hurts = tuple(
        Hurt(agent=str(member.id), slot=slot.severity, text=consequence.text)
        for member in serving(access)
        for slot in consequence_slots(member.character.agent, access.rules)
        if (consequence := member.character.agent.condition.consequences.get(slot.id))
    )
    record.update(session, register=session.register.but(hurts=hurts))


def take_register(
    access: Access, record: Recorder, session: Session, present: Iterable[str]
) -> None:
    """Sets who came, and brings each agent's points and count of sessions into line with it."""
    before, present = session.register, _union(present)
    for agent_id in set(present) - set(before.present):
        if not member_of(access, agent_id).character.agent.commissioned:
            raise Refusal(f"{member_of(access, agent_id).name} is a draft. Commission them first.")
    has_ended = bool(before.closed_at)
    after = before.but(
        present=present,
        serving_at_start=_union(before.serving_at_start, present),
        serving_at_end=_union(before.serving_at_end, present if has_ended else ()),
    )
    record.update(session, register=after)
    concerned = {*before.present, *after.serving_at_start, *after.serving_at_end}
    # Only a correction to an old session needs the retired.
    is_recent = concerned <= {str(member.id) for member in active(access)}
    for member in active(access) if is_recent else everyone(access):
        if str(member.id) not in concerned:
            continue
        member.change(
            record, partial(_settled, member=member, session=session, before=before, after=after)
        )


def _settled(
    agent: Agent, member: Member, session: Session, before: Register, after: Register
) -> Agent:
    agent_id, on = str(member.id), timezone.localdate(session.starts_at)
    is_present = agent_id in after.present
    earns = session.points_for == Session.PointsFor.SERVING or (
        session.points_for == Session.PointsFor.PRESENT and is_present
    )
    key = session.id.hex[:12]
    agent = service.settle_point(
        agent, key, "start", earned=earns and agent_id in after.serving_at_start, on=on
    )
    agent = service.settle_point(
        agent, key, "end", earned=earns and agent_id in after.serving_at_end, on=on
    )
    return service.count_session(agent, is_present - (agent_id in before.present))
