"""What every action on an agent shares: the lock, the vetting and the journal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.module_loading import import_string

from characters.models import Character
from characters.standing import Standing, standing_of
from swing.journal.allowances import NoRoom
from swing.journal.models import Entry
from swing.journal.recording import Recorder, recording
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change


@contextmanager
def editing(character: Character, standing: Standing) -> Iterator[Recorder]:
    """Brings `character` up to date, under its Log's lock."""
    if not standing.may_edit:
        raise PermissionDenied
    log_id, read_at = character.log_id, character.read_at
    character.read_at = None
    try:
        with recording(log_id, by=standing.user, read_at=read_at) as record:
            if record.others_have_written:
                _reread(character, standing)
            if character.log_id != log_id:
                raise Refusal("This agent has just been moved. Reload the page and try again.")
            record.watch(character)
            yield record
    except NoRoom:
        # The database has rolled back, but the row in memory has been changed.
        character.refresh_from_db()
        raise


def _reread(character: Character, standing: Standing) -> None:
    """While this request waited, the agent may have been erased, or changed hands."""
    try:
        character.refresh_from_db()
    except Character.DoesNotExist:
        raise Http404 from None
    current = standing_of(standing.user, character)
    if current is None:
        raise Http404
    if not current.may_edit:
        raise PermissionDenied


def change_agent(
    character: Character,
    standing: Standing,
    change: Callable[[Agent], Agent],
    kind: str,
    **details: Any,
) -> Entry | None:
    with editing(character, standing) as record:
        before = character.agent
        after = change(before)
        vet_change(before, after, standing.rules, standing.approvals)
        if character.is_villain:
            import_string(settings.SWING_VILLAIN_CHANGING)(record, character, after)
        character.agent = after
        record.save(character)
        return record.write(kind, character, **details)
