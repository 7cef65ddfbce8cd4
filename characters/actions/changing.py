"""What every action on an agent shares: the lock, the vetting and the journal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import PermissionDenied

from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry
from swing.journal.recording import Recorder, recording
from swing.rules.agent import Agent
from swing.rules.vetting import vet_change


@contextmanager
def editing(character: Character, standing: Standing) -> Iterator[Recorder]:
    """Brings `character` up to date, under its Log's lock."""
    if not standing.may_edit:
        raise PermissionDenied
    with recording(character.log_id, by=standing.user) as record:
        record.reload(character)
        yield record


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
        vet_change(before, after, standing.rules)
        character.agent = after
        record.save(character)
        return record.write(kind, character, **details)
