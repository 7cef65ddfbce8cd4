"""Whose a writing is."""

from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.files.models import File, Note, Picture, Thread
from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry, Recorded
from swing.journal.recording import Recorder


def writer_of(viewer: Viewer) -> User | None:
    """What Control writes is Control's, even while viewing as a player."""
    return None if viewer.seat.is_control else viewer.user


def write_entry(
    viewer: Viewer, record: Recorder, kind: str, subject: Recorded, **details: Any
) -> Entry | None:
    return record.write(kind, subject, players_may_undo=not viewer.seat.is_control, **details)


def hand_over_writings(old: User, new: User, **where: Any) -> None:
    """When two logins turn out to be one person. Settings name this."""
    for model in (File, Note, Thread):
        model.with_deleted.filter(writer=old, **where).update(writer=new)
    Picture.objects.filter(uploader=old, **where).update(uploader=new)


def has_writings_kept(agent: Character) -> bool:
    """Settings name this."""
    kept = {"kept_with": agent, "log": agent.log_id}
    return any(model.with_deleted.filter(**kept).exists() for model in (File, Note, Thread))


def give_back_writings(agent: Character, writer: User | None) -> None:
    """With no writer, they stay as those of a player who has left. Settings name this."""
    kept = {"kept_with": agent, "log": agent.log_id}
    for model in (File, Note, Thread):
        model.with_deleted.filter(**kept).update(writer=writer, kept_with=None)
    Picture.objects.filter(**kept).update(uploader=writer, kept_with=None)
