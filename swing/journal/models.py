from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar, Self, TypedDict, TypeVar
from uuid import UUID, uuid4

from django.conf import settings
from django.db import models
from django.db.models.expressions import Combinable
from django.utils import timezone
from pydantic import TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from swing.journal.differences import Difference
from swing.prose.indexing import index_of
from swing.prose.secrets import without_secrets
from swing.rules.basics.caching import bounded_cache, make_room_for
from swing.rules.basics.text import LONGEST_LINE

RESTORABLE_FOR = timedelta(days=30)
# Among those who can see a change, in place of a user's id.
EVERYONE = "everyone"

Together = Mapping[UUID, "Recorded"]
_Row = TypeVar("_Row", bound=models.Model)


class Log(models.Model):
    """The lock and the entry counter of one campaign, or of one agent outside any."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    last_number = models.PositiveIntegerField(default=0)
    # The last entry that changed anything that every player can see.
    last_open_number = models.PositiveIntegerField(default=0)
    # By a user's id, the last one since then that only some could see.
    last_private_numbers = models.JSONField(default=dict)
    # How much more its campaign is sure to hold, or 0 if that must be weighed. See `allowances`.
    room = models.PositiveIntegerField(default=0)
    # While an import is filling it, and nothing leads to it. See `unfinished`.
    unfinished_since = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Log of {self.last_number} entries"


class Change(TypedDict):
    """What one entry did to one row."""

    model: str
    differences: list[Difference]


class _WithoutChanges(models.Manager["Entry"]):
    """Only an undo needs them."""

    def get_queryset(self) -> models.QuerySet["Entry"]:
        return super().get_queryset().defer("changes")


class Entry(models.Model):
    """One thing that someone did. It holds ids and figures, and is worded when it is read."""

    log = models.ForeignKey(Log, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=60)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, db_index=False)
    at = models.DateTimeField(default=timezone.now)
    subject = models.UUIDField()
    details = models.JSONField(default=dict)
    # A `Change` for each row's id.
    changes = models.JSONField(default=dict)
    undoable = models.BooleanField(default=False)
    # An undo or a redo is a further entry, which points to the original.
    reverses = models.ForeignKey("self", models.CASCADE, null=True, related_name="reversals")
    # The one column that changes. It repeats what the reversals say, to spare readers a join.
    undone = models.BooleanField(default=False)
    # Whether it changed anything that every player could then see.
    is_open = models.BooleanField(default=False)
    # The bytes that it added to the site, in itself, in rows and in pictures. See `allowances`.
    size = models.PositiveIntegerField(default=0)

    objects = _WithoutChanges()

    class Meta:
        constraints = [models.UniqueConstraint("log", "number", name="entry_number_in_log")]
        indexes = [
            models.Index(fields=["subject", "-id"], name="entry_by_subject"),
            models.Index(fields=["actor", "size"], name="entry_size_by_actor"),
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.kind}"

    @property
    def imported_words(self) -> str | None:
        """An entry from a file keeps the words and the name that it came with."""
        return self.details["imported"]["words"] if "imported" in self.details else None

    @property
    def actors_name(self) -> str:
        """Blank once their account has been deleted."""
        name = self.details["imported"]["who"] if "imported" in self.details else self.actor
        return str(name or "")


class Receipt(models.Model):
    """Proof that a request has made its change. See `receipts`."""

    id = models.UUIDField(primary_key=True)
    signed_at = models.DateTimeField(null=True)
    # It lasts as long as this entry does, or as the account that the request made.
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    newcomer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    # Blank for the page that it came from, and null until it has been answered.
    leads_to = models.TextField(null=True, blank=True)  # noqa: DJ001

    def __str__(self) -> str:
        return self.id.hex


class Present(models.Manager[_Row]):
    """Deleting sets `deleted_at`, and this hides the row. It does not reach through a join."""

    def get_queryset(self) -> models.QuerySet[_Row]:
        return super().get_queryset().filter(deleted_at__isnull=True)


class Recorded(models.Model):
    """A row that is saved through the recorder. Only its `recorded` columns can be undone."""

    recorded: ClassVar[tuple[str, ...]] = ("deleted_at",)
    # What `str` gives, if the database can work it out. Names of many kinds then take one query.
    name_in_sql: ClassVar[Combinable | None] = None
    # For `allowances`: how many may stand at once, and whether deleting one gives up all its Log.
    most_in_a_log: ClassVar[int | None] = None
    is_the_whole_log: ClassVar[bool] = False

    id = models.UUIDField(primary_key=True, default=uuid4)
    log = models.ForeignKey(Log, models.PROTECT, related_name="+")
    updated_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[Present[Self]] = Present()
    with_deleted: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True

    def snapshot(self) -> dict[str, Any]:
        """A document must come with its defaults, or a newly added key would look like a change."""
        return {name: to_jsonable_python(getattr(self, name)) for name in self.recorded}

    def size(self) -> int:
        """Roughly, in bytes. A column that has not been read is left out."""
        read = {field.attname for field in self._meta.concrete_fields} - self.get_deferred_fields()
        return len(to_json([getattr(self, name) for name in read], fallback=str))

    def copies(self) -> dict[str, Any]:
        """The columns that are worked out from the others, as they should now be."""
        return {}

    def vet_reversal(self, after: Self, together: Together) -> None:
        """Raises a Refusal if an undo or redo may not turn this row into `after`.

        `together` has every row that it changes, as each would then be.
        """

    def revert_to(self, snapshot: dict[str, Any]) -> None:
        for field in self._meta.concrete_fields:
            if field.attname in snapshot:
                setattr(self, field.attname, field.to_python(snapshot[field.attname]))


class Searchable(Recorded):
    """`words` is an index of its texts: see `prose.indexing`. It is null until it is worked out.

    It holds secrets, so it only narrows the rows that are then read as their viewer may.
    """

    searched: ClassVar[tuple[str, ...]] = ()

    words = models.TextField(null=True, blank=True)  # noqa: DJ001

    class Meta:
        abstract = True

    def texts(self) -> list[str]:
        return [getattr(self, name) for name in self.searched]

    def copies(self) -> dict[str, Any]:
        return {"words": index_of([str(self), *self.texts()])}


class PartlyOpen(Searchable):
    """`open_words` indexes just what a player who knows of it can read, so it can rank for them."""

    open_to_players: ClassVar[tuple[str, ...]] = ()

    open_words = models.TextField(blank=True, default="")

    class Meta:
        abstract = True

    def open_texts(self) -> list[str]:
        return [without_secrets(getattr(self, name)) for name in self.open_to_players]

    def copies(self) -> dict[str, Any]:
        return super().copies() | {"open_words": index_of([str(self), *self.open_texts()])}


class Named(Searchable):
    name_in_sql: ClassVar[Combinable] = models.F("name")

    name = models.CharField(max_length=LONGEST_LINE)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


@bounded_cache
def _parsed(shape: TypeAdapter[Any], sheet: str) -> Any:
    """Every tap reads the whole team again. The key is the text itself, so none can be stale."""
    make_room_for(sheet)
    return shape.validate_json(sheet)


class SheetRow(Named):
    """A row whose `sheet` is one pydantic document as JSON. The name is a copy, for lists."""

    sheet = models.TextField()

    _held: tuple[str, Any] | None = None

    class Meta:
        abstract = True

    @property
    def shape(self) -> TypeAdapter[Any]:
        raise NotImplementedError

    @property
    def document(self) -> Any:
        if self._held is None or self._held[0] is not self.sheet:
            self._held = (self.sheet, _parsed(self.shape, self.sheet) if self.sheet else None)
        return self._held[1]

    @document.setter
    def document(self, document: Any) -> None:
        self.sheet = document.model_dump_json()
        self.name = document.known_as
        self._held = (self.sheet, document)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"sheet": self.document}

    def revert_to(self, snapshot: dict[str, Any]) -> None:
        sheet = snapshot["sheet"]
        super().revert_to(snapshot | {"sheet": to_json(sheet).decode() if sheet else ""})
