"""What opening and closing a session does to the agents, whether it is live or logged."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any

from django.db.models import Count, Max, Q
from django.utils import timezone

from campaigns.core.actions.approving import catch_up_owed
from campaigns.core.actions.fate_pool import refill_pool
from campaigns.core.selectors.team import member_of, members_among, serving
from campaigns.core.viewer import Viewer
from campaigns.sessions.actions.jotting import gather_jottings
from campaigns.sessions.models import Hurt, Register, Session
from campaigns.sessions.selectors.diary import diary_of, in_play, session_before
from campaigns.sessions.selectors.earned_stress import claim_of
from campaigns.sessions.selectors.history import is_still_being_played, unwritten_night
from campaigns.sessions.selectors.scenes_played import scenes_played
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.careers import service


def amend_register(record: Recorder, session: Session, **changes: Any) -> None:
    record.update(session, register=Register(**dict(session.register) | changes))


def _serving_ids(viewer: Viewer) -> list[str]:
    return [str(member.id) for member in serving(viewer)]


def check_none_in_play(viewer: Viewer) -> None:
    if other := in_play(viewer):
        raise Refusal(f"{other} is still in play. End it first.")


def open_session(viewer: Viewer, record: Recorder, session: Session) -> None:
    playing = Count("id", filter=Q(status=Session.Status.PLAYING))
    so_far = diary_of(viewer).aggregate(last=Max("number", default=0), playing=playing)
    if so_far["playing"]:
        check_none_in_play(viewer)
    number = so_far["last"] + 1
    register = Register(serving_at_start=tuple(_serving_ids(viewer)), opened_at=(record.number,))
    record.update(session, status=Session.Status.PLAYING, number=number, register=register)
    owed = catch_up_owed(viewer)
    for member in serving(viewer):
        # Whoever starts a session level with the team did not join late.
        if not member.posting.caught_up and member.id not in owed:
            record.update(member.posting, caught_up=True)


def freshen_team(viewer: Viewer, record: Recorder) -> None:
    for member in serving(viewer):
        member.change(record, partial(service.start_session, rules=viewer.rules))
    if service.session_refreshes_fate(viewer.rules):
        refill_pool(viewer, record)


def close_session(
    viewer: Viewer, record: Recorder, session: Session, *, is_on_paper: bool = False
) -> None:
    if is_still_being_played(viewer, session):
        reckoning = unwritten_night(viewer, at=record.number, is_on_paper=is_on_paper)
        amend_register(record, session, reckoning=reckoning, hurts=_new_hurts(viewer, session))
        gather_jottings(viewer, record, session)
        if not is_on_paper:
            amend_register(record, session, scenes=scenes_played(viewer, session))
    register, claim = session.register, claim_of(viewer, session)
    amend_register(
        record,
        session,
        # Reopening must not hand out points to those who have joined since.
        serving_at_end=register.serving_at_end if register.closed_at else _serving_ids(viewer),
        marks=sorted(claim.ids),
        missions=sorted(claim.missions),
        closed_on=timezone.now(),
        closed_at=(*register.closed_at, record.number),
    )
    record.update(session, status=Session.Status.PLAYED)


def _new_hurts(viewer: Viewer, session: Session) -> list[Hurt]:
    """For the recap. A consequence that has begun to heal, or was there last time, is old news."""
    fresh = [
        Hurt(agent=str(member.id), slot=slot, text=hurt.text)
        for member in serving(viewer)
        for slot, hurt in sorted(member.character.agent.condition.consequences.items())
        if not hurt.days_healed
    ]
    earlier = session_before(viewer, session) if fresh else None
    told = earlier.register.wounds if earlier else set()
    return [hurt for hurt in fresh if (hurt.agent, hurt.text) not in told]


def take_register(
    viewer: Viewer,
    record: Recorder,
    session: Session,
    present: Iterable[str],
    new_date: date | None = None,
) -> None:
    """Sets who came, and brings each agent's points and count of sessions into line with it."""
    before, present = session.register, list(present)
    for agent_id in set(present) - set(before.present):
        newcomer = member_of(viewer, agent_id)
        if not newcomer.character.agent.commissioned:
            raise Refusal(f"{newcomer.name} is a draft. Commission them first.")

    concerned = {*present, *before.present, *before.serving_at_start, *before.serving_at_end}
    members = {str(member.id): member for member in members_among(viewer, concerned)}
    # An agent who has left or been deleted is on no form, but was still there.
    gone = [agent_id for agent_id in before.present if agent_id not in members]
    names = before.names | {agent_id: member.name for agent_id, member in members.items()}
    amend_register(record, session, present=list(dict.fromkeys(present + gone)), names=names)
    after = session.register
    for agent_id, member in members.items():
        arrivals = (agent_id in after.present) - (agent_id in before.present)
        member.change(record, partial(_settled, agent_id, session, after, arrivals, new_date))


def _settled(
    agent_id: str,
    session: Session,
    register: Register,
    arrivals: int,
    new_date: date | None,
    agent: Agent,
) -> Agent:
    def earns(serving_then: tuple[str, ...]) -> bool:
        return service.earns_point(
            session.points_for,
            is_present=agent_id in register.present,
            was_serving=agent_id in serving_then and agent_id not in register.joined_later,
        )

    key = session.id.hex[:12]
    # A point keeps its date, whatever the time zone of whoever next takes the register.
    on = new_date or agent.session_points.get(f"{key}-start", timezone.localdate(session.starts_at))
    ended = bool(register.closed_at) and earns(register.serving_at_end)
    agent = service.settle_point(
        agent, key, "start", earned=earns(register.serving_at_start), on=on
    )
    agent = service.settle_point(agent, key, "end", earned=ended, on=on)
    return service.count_session(agent, arrivals)
