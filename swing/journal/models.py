from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar, Self
from uuid import UUID, uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone
from pydantic_core import to_jsonable_python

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
