"""What an app tells links, the Files page, search and mentions about its records.

Settings list the modules. Each has a `RECORDS`, whose functions give only what a viewer may see.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet, TextField, UUIDField, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast
from django.utils.module_loading import import_string

from campaigns.core.viewer import Viewer
from campaigns.files.sieves import Sieve
from swing.prose.directory import Subject

_NOWHERE = Cast(Value(None), UUIDField())
BLANK = Value("", output_field=TextField())


class Card(NamedTuple):
    """One entry on the Files page."""

    id: UUID
    kind: str
    name: str
    summary: str
    since: datetime
    is_known: bool = True
    tags: str = ""
    # What to call it, if not by its kind.
    label: str = ""


@dataclass(frozen=True)
class Passage:
    """Something to read. Its `texts` still have their secrets only if the viewer `is_privy`."""

    id: UUID
    kind: str
    # Such as "Clue in The Lisbon Double".
    label: str
    name: str
    # Most passages are never shown, so it is worked out on asking.
    address: Callable[[], str]
    when: datetime
    # Of just what this viewer may read: see `prose.indexing`.
    index: str
    texts: Sequence[str]
    is_privy: bool = False
    # Wholly secret.
    notes: str = ""
    # Searched, but no part of the story, as a skill's name is not.
    details: Sequence[str] = ()
    by_player: bool = False
    # That player, for as long as they are known.
    writer_id: UUID | None = None
    # What it is a note on.
    belongs_to: UUID | None = None

    @property
    def url(self) -> str:
        return self.address()


Pictured = Subject | Card | Passage


def _none(*arguments: object) -> Sequence[Any]:
    return ()


@dataclass(frozen=True)
class Records:
    # By a subject's kind, the address of its page in the campaign with this id.
    addresses: Mapping[str, Callable[[UUID, Subject], str]]
    # Each is made by `as_names`.
    names: Callable[[Viewer], Iterable[QuerySet[Any, Any]]]
    passages: Callable[[Viewer, Sieve], Iterable[Passage]]
    # A later card with the same id fills in what an earlier one leaves blank.
    cards: Callable[[Viewer], Iterable[Card]] = _none
    # The addresses of the pictures that these have, by id.
    faces: Callable[[Viewer, Sequence[Pictured]], Iterable[tuple[UUID, str]]] = _none


def as_names(
    rows: QuerySet[Any],
    kind: str | Combinable,
    *,
    name: str | Combinable = "name",
    aliases: str | Combinable = BLANK,
    masks: str | Combinable = BLANK,
    within: str | Combinable = _NOWHERE,
    id_: str = "id",
) -> QuerySet[Any, Any]:
    """The columns of a `Subject`, so that one query can read every kind."""
    kind = Value(kind) if isinstance(kind, str) else kind
    return rows.order_by().values_list(id_, kind, name, aliases, masks, within)


@cache
def all_records() -> list[Records]:
    return [import_string(f"{module}.RECORDS") for module in settings.SWING_RECORDS]


def faces_of(viewer: Viewer, things: Sequence[Pictured]) -> dict[UUID, str]:
    """For things that the viewer is known to see."""
    return {id_: url for each in reversed(all_records()) for id_, url in each.faces(viewer, things)}


def passages_through(viewer: Viewer, sieve: Sieve) -> list[Passage]:
    return [each for records in all_records() for each in records.passages(viewer, sieve)]
