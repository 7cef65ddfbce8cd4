"""The box that says when and where, and asks who can come."""

from itertools import islice
from typing import Any

from campaigns.core.selectors.team import member_of
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Answer, Session
from campaigns.sessions.selectors.answers import absent_among, answers_for

_LATER_DATES_SHOWN = 3


def _name_on(viewer: Viewer, answer: Answer) -> str:
    if answer.seat:
        return str(answer.seat.user)
    member = member_of(viewer, str(answer.kept_with_id))
    return member.agent.player or member.name


def next_date_context(viewer: Viewer, planned: Session | None) -> dict[str, Any]:
    """For `sessions/next_date.html`. `absent` has the agents who are not expected."""
    if planned is None:
        return {"next_date": None, "absent": set()}
    date, repeat = planned.next_date, planned.repeat
    answers = answers_for(viewer, date.starts_at)
    own = next((each for each in answers if each.seat_id == viewer.seat.id), None)
    later = islice(repeat.later_than(date.starts_at), _LATER_DATES_SHOWN) if repeat else ()
    return {
        "next_date": {
            "id": planned.id,
            "title": planned.title,
            "date": date,
            "repeats": repeat.in_words if repeat else "",
            "later": [each.starts_at for each in later],
            "coming": [_name_on(viewer, each) for each in answers if each.is_coming],
            "not_coming": [_name_on(viewer, each) for each in answers if not each.is_coming],
            "answered": [each.seat_id for each in answers if each.seat_id],
            "is_coming": own and own.is_coming,
        },
        "absent": absent_among(viewer, answers),
    }
