from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar, Self
from uuid import UUID, uuid4

from django.conf import settings
from django.db import models
from django.db.models.expressions import Combinable
from django.utils import timezone
from pydantic_core import to_jsonable_python

from swing.rules.text import LONGEST_LINE

RESTORABLE_FOR = timedelta(days=30)

Together = Mapping[UUID, "Recorded"]


class Log(models.Model):
    """The lock and the entry counter of one campaign, or of one agent outside any."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    last_number = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Log of {self.last_number} entries"


class Entry(models.Model):
    """One thing that someone did. It holds ids and figures, and is worded when it is read."""

    log = models.ForeignKey(Log, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=60)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    at = models.DateTimeField(default=timezone.now)
    subject = models.UUIDField()
    details = models.JSONField(default=dict)
    undoable = models.BooleanField(default=False)
    # An undo or a redo is a further entry, which points to the original.
    reverses = models.ForeignKey("self", models.CASCADE, null=True, related_name="reversals")
    # The one column that changes. It repeats what the reversals say, to spare readers a join.
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("log", "number", name="entry_number_in_log")]
        indexes = [models.Index(fields=["subject", "-id"], name="entry_by_subject")]

    def __str__(self) -> str:
        return f"{self.number}: {self.kind}"


class Change(models.Model):
    """What one entry did to one row, as a list of `differences.Difference`."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="changes")
    model = models.CharField(max_length=100)
    row = models.UUIDField()
    differences = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["row", "entry"], name="change_by_row")]

    def __str__(self) -> str:
        return f"{self.model} {self.row}"


class Recorded(models.Model):
    """A row that is saved through the recorder. Only its `recorded` columns can be undone."""

    recorded: ClassVar[tuple[str, ...]] = ("deleted_at",)
    # What `str` gives, if the database can work it out. Names of many kinds then take one query.
    name_in_sql: ClassVar[Combinable | None] = None

    id = models.UUIDField(primary_key=True, default=uuid4)
    log = models.ForeignKey(Log, models.PROTECT, related_name="+")
    updated_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    def snapshot(self) -> dict[str, Any]:
        """A document must come with its defaults, or a newly added key would look like a change."""
        return {name: to_jsonable_python(getattr(self, name)) for name in self.recorded}

    def vet_reversal(self, after: Self, together: Together) -> None:
        """Raises a Refusal if an undo or redo may not turn this row into `after`.

        `together` has every row that it changes, as each would then be.
        """

    def revert_to(self, snapshot: dict[str, Any]) -> None:
        for field in self._meta.concrete_fields:
            if field.attname in snapshot:
                setattr(self, field.attname, field.to_python(snapshot[field.attname]))


class Named(Recorded):
    name_in_sql: ClassVar[Combinable] = models.F("name")

    name = models.CharField(max_length=LONGEST_LINE)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class SheetRow(Named):
    """A row whose `sheet` is one pydantic document. The name is a copy, for lists to read."""

    sheet = models.JSONField()

    _dumped: Any = None
    _parsed: tuple[Any, Any] | None = None

    class Meta:
        abstract = True

    def parse_sheet(self) -> Any:
        raise NotImplementedError

    @property
    def document(self) -> Any:
        if self._parsed is None or self._parsed[0] is not self.sheet:
            self._parsed = (self.sheet, self.parse_sheet())
        return self._parsed[1]

    @document.setter
    def document(self, document: Any) -> None:
        self.sheet = self._dumped = document.model_dump(mode="json")
        self.name = document.known_as
        self._parsed = (self.sheet, document)

    def snapshot(self) -> dict[str, Any]:
        is_whole = self.sheet is self._dumped or not self.sheet
        sheet = self.sheet if is_whole else self.document.model_dump(mode="json")
        columns = (name for name in self.recorded if name != "sheet")
        return {name: to_jsonable_python(getattr(self, name)) for name in columns} | {
            "sheet": sheet
        }
