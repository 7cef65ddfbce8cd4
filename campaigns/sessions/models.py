from datetime import datetime
from typing import Any, Self

from django.db import models

from campaigns.core.models import Campaign
from swing.journal.models import Searchable, Together
from swing.rules.agent import Condition
from swing.rules.frozen import Frozen
from swing.rules.problems import Refusal
from swing.rules.text import LONGEST_LINE


class Hurt(Frozen):
    agent: str
    slot: str
    text: str
    # False if the session before had it too.
    is_news: bool = True


class Register(Frozen):
    """Who and what belong to a session, by id. It is kept so that a correction can be exact."""

    present: tuple[str, ...] = ()
    serving_at_start: tuple[str, ...] = ()
    serving_at_end: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    ended: tuple[str, ...] = ()
    hurts: tuple[Hurt, ...] = ()
    before_healing: dict[str, Condition] = {}
    # The journal entries at which it started or was reopened, and at which it then ended.
    opened_at: tuple[int, ...] = ()
    closed_at: tuple[int, ...] = ()
    closed_on: datetime | None = None

    def covers(self, number: int) -> bool:
        closes = (*self.closed_at, number)
        return any(
            first <= number <= last for first, last in zip(self.opened_at, closes, strict=False)
        )


class Session(Searchable):
    class Status(models.TextChoices):
        PLANNED = "planned"
        PLAYING = "playing"
        PLAYED = "played"

    class PointsFor(models.TextChoices):
        SERVING = "serving", "Every serving agent"
        PRESENT = "present", "Only those present"
        NOBODY = "nobody", "Nobody, this time"

    recorded = (
        "number",
        "title",
        "starts_at",
        "status",
        "points_for",
        "days_passed",
        "notes",
        "recap",
        "book",
        "deleted_at",
    )
    searched = ("recap", "notes")
    most_in_a_log = 5000

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    # It is 0 until the session is played, since plans change.
    number = models.PositiveIntegerField(default=0)
    title = models.CharField(max_length=LONGEST_LINE, blank=True)
    starts_at = models.DateTimeField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    points_for = models.CharField(max_length=10, choices=PointsFor, default=PointsFor.SERVING)
    days_passed = models.PositiveIntegerField(default=0)
    notes = models.TextField(blank=True)
    recap = models.TextField(blank=True)
    book = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "campaign",
                condition=models.Q(status="playing", deleted_at=None),
                name="one_session_in_play",
            )
        ]

    def __str__(self) -> str:
        name = f"Session {self.number}" if self.number else "Planned session"
        return f"{name}: {self.title}" if self.title else name

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"book": self.register.model_dump(mode="json")}

    def vet_reversal(self, after: Self, together: Together) -> None:
        others = Session.objects.filter(log=self.log_id, deleted_at=None).exclude(id=self.id)
        was, will_be = (0 if each.deleted_at else each.number for each in (self, after))
        if was != will_be and others.filter(number__gte=was or will_be).exists():
            raise Refusal("A later session has been played. Correct this one’s log instead.")
        starts = will_be and after.status == self.Status.PLAYING
        if starts and others.filter(status=self.Status.PLAYING).exists():
            raise Refusal("Another session is in play. End that one first.")

    @property
    def register(self) -> Register:
        return Register.model_validate(self.book)

    @register.setter
    def register(self, register: Register) -> None:
        self.book = register.model_dump(mode="json")
