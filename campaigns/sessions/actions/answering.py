"""What a player says between sessions: whether they can come, and what they will try."""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import member_of
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import THE_SAME_NIGHT, Answer, Intention, Session
from campaigns.sessions.selectors.answers import answers_around
from campaigns.sessions.selectors.diary import session_of
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing


def answer(viewer: Viewer, *, session_id: UUID, coming: int, shown: datetime) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        session = session_of(viewer, session_id)
        date = session.next_date
        if session.status != Session.Status.PLANNED or date.is_over:
            raise Refusal("That session has begun or gone by, so it needs no answer.")
        if abs(date.starts_at - shown) > THE_SAME_NIGHT:
            raise Refusal("The date has just changed. Look at the new one, and answer again.")
        said = {
            "starts_at": date.starts_at,
            "is_coming": bool(coming),
            "answered_at": timezone.now(),
        }
        row = answers_around(viewer, date.starts_at).filter(seat=viewer.seat).last()
        if row is None:
            record.create(row := Answer(campaign=viewer.campaign, seat=viewer.seat, **said))
        elif row.is_coming != bool(coming):
            record.update(row, **said)
        kind = "answer.coming" if coming else "answer.not_coming"
        return record.write(kind, row, players_may_undo=True)


def intend(viewer: Viewer, *, agent_id: UUID, field: str, value: str) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        member = member_of(viewer, agent_id)
        if not (member.is_serving and member.standing.may_edit):
            raise Refusal(f"{member.name} is not a serving agent of yours.")
        row = viewer.campaign.intentions.filter(agent=agent_id).order_by("said_at").last()
        if row is None:
            record.create(row := Intention(campaign=viewer.campaign, agent_id=agent_id))
        record.update(row, line=value, said_at=timezone.now())
        return record.write("intention.said", row, agent=str(agent_id), players_may_undo=True)
