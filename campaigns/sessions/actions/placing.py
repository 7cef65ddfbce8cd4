"""Giving a night its place by date."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.sessions.actions.opening_and_closing import amend_register
from campaigns.sessions.forms.timing import to_the_minute
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import session_of
from campaigns.sessions.selectors.history import ended_from
from swing.journal.recording import Recorder


@dataclass(frozen=True)
class Placing:
    """The sessions that a change to one can reach, in the order that they had and will have."""

    session: Session
    before: list[Session]
    after: list[Session]

    @property
    def moves(self) -> bool:
        return self.before != self.after

    @property
    def later(self) -> list[Session]:
        return self.after[self.after.index(self.session) + 1 :]


def placing_of(viewer: Viewer, session: Session) -> Placing:
    """It stays where it is for as long as its date fits between those of its neighbours."""
    ended = viewer.campaign.sessions.filter(book__closed_at__0__isnull=False)
    others = list(
        ended.exclude(id=session.id).order_by("number").values("id", "number", "starts_at")
    )
    dates, own = [to_the_minute(n["starts_at"]) for n in others], to_the_minute(session.starts_at)
    place = sum(each["number"] < session.number for each in others)
    if max(dates[:place][-1:], default=own) <= own <= min(dates[place:][:1], default=own):
        sessions = ended_from(viewer, session) if place < len(others) else [session]
        return Placing(session, sessions, sessions)

    new_place = max((n + 1 for n, date in enumerate(dates) if date <= own), default=0)
    first: UUID = session.id if new_place > place else others[max(new_place - 1, 0)]["id"]
    start = session if first == session.id else session_of(viewer, first)
    # The stored copy of this session, if there is one, lacks what the action has done to it.
    before = [each for each in ended_from(viewer, start) if each != session]
    before.insert(sum(each.number < session.number for each in before), session)
    after = [each for each in before if each is not session]
    after.insert(new_place - (len(others) - len(after)), session)
    return Placing(session, before, after)


def renumber(record: Recorder, placing: Placing) -> None:
    if not placing.moves:
        return
    numbers = [each.number for each in placing.before]
    for each, number in zip(placing.after, numbers, strict=True):
        record.update(each, number=number)

    register = placing.session.register
    # A night that was logged after the next had begun is not owed to those who joined in between.
    begun = [each.register for each in placing.later]
    earlier = [n for n in begun if n.opened_at[0] < register.opened_at[0]]
    team = min(earlier, key=lambda each: each.opened_at[0], default=register).serving_at_start
    joined_later = sorted(set(register.serving_at_start) - set(team))
    # What the sheets held when it was logged on paper was none of its doing.
    hurts = () if register.reckoning and register.reckoning.is_on_paper else register.hurts
    amend_register(record, placing.session, joined_later=joined_later, hurts=hurts)
