"""A session's debrief: Control's words if there are any, and otherwise a draft."""

from collections.abc import Callable, Collection, Sequence
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import Plot
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.happenings import happenings_of
from campaigns.sessions.selectors.jottings import jottings_of
from swing.prose.links import for_anyone
from swing.prose.secrets import closed, without_secrets
from swing.rules.sessions.debrief import debrief


def on_record(viewer: Viewer, session: Session, at_hand: Sequence[Plot] = ()) -> list[str]:
    """The draft's paragraphs."""
    return debrief(happenings_of(viewer, session, at_hand))


def recap_of(
    viewer: Viewer,
    session: Session,
    told: Callable[[str], str] = for_anyone,
    at_hand: Sequence[Plot] = (),
) -> str:
    """`told` drops the secrets."""
    written = told(session.recap) or told("\n\n".join(on_record(viewer, session, at_hand)))
    return written or "Nothing was written down."


def recap_as_written(viewer: Viewer, session: Session, at_hand: Sequence[Plot] = ()) -> str:
    """For a page, which draws the links that its reader knows."""
    return recap_of(viewer, session, str if viewer.is_control else without_secrets, at_hand)


def last_words(session: Session) -> str:
    """The closing paragraph of a written recap, if it is a line or two that can stand alone."""
    _, has_more, last = without_secrets(session.recap).strip().rpartition("\n\n")
    is_a_line_or_two = last[:1].isalpha() and "\n" not in last and 30 <= len(last) <= 240
    return last if has_more and is_a_line_or_two else ""


def draft_with_jottings(viewer: Viewer, session: Session, ids: Collection[UUID]) -> str:
    """Those that the recap lacks are woven into the draft, or else follow what has been written."""
    lines = (each.line for each in jottings_of(viewer, session) if each.id in ids)
    new = [closed(line) for line in lines if line not in session.recap]
    if not new:
        return session.recap
    if session.recap:
        return "\n\n".join([closed(session.recap), *new])
    return "\n\n".join(debrief(happenings_of(viewer, session), new))
