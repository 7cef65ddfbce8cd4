from datetime import datetime
from typing import Any, Self

from django.db import models
from django.utils import timezone

from campaigns.core.models import Campaign
from swing.journal.models import PartlyOpen, Searchable, Together
from swing.prose.links import links_in
from swing.rules.agents.agent import Condition
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.sessions.reckoning import Harm, Reckoning


class Hurt(Frozen):
    agent: str
    slot: str
    text: str
    # A register of format 1 also lists those that the session before had told of.
    is_news: bool = True


class Register(Frozen):
    """Who and what belong to a session, by id. It is kept so that a correction can be exact."""

    present: tuple[str, ...] = ()
    serving_at_start: tuple[str, ...] = ()
    serving_at_end: tuple[str, ...] = ()
    # Those who were serving when a forgotten night was logged, but joined after it was played.
    joined_later: tuple[str, ...] = ()
    # For those who have since left.
    names: dict[str, str] = {}
    marks: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()
    # Consequences that were written on the sheets, and not on the night's form.
    hurts: tuple[Hurt, ...] = ()
    reckoning: Reckoning | None = None
    # What a register of format 1 has in place of a reckoning. See `older_nights`.
    ended: tuple[str, ...] = ()
    before_healing: dict[str, Condition] = {}
    # The journal entries at which it started or was reopened, and at which it then ended.
    opened_at: tuple[int, ...] = ()
    closed_at: tuple[int, ...] = ()
    closed_on: datetime | None = None

    @property
    def wounds(self) -> set[tuple[str, str]]:
        """Each agent and consequence that there was when play stopped."""
        wounds = {(hurt.agent, hurt.text) for hurt in self.hurts}
        if night := self.reckoning:
            for agent, fate_and_harm in night.found.agents.items():
                written = night.harm.get(agent, Harm()).written_on(fate_and_harm)
                wounds |= {(agent, each.text) for each in written.consequences.values()}
        return wounds

    def covers(self, number: int) -> bool:
        closes = (*self.closed_at, number)
        return any(
            first <= number <= last for first, last in zip(self.opened_at, closes, strict=False)
        )


class Session(PartlyOpen):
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
    open_to_players = ("recap",)
    most_in_a_log = 5000

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    # Its place by date. It is 0 until the session is played, since plans change.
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
        others = Session.objects.filter(log=self.log_id).exclude(id__in=together)
        was, will_be = (0 if each.deleted_at else each.number for each in (self, after))
        # The entry may renumber others too, but no session outside it may be left out of step.
        if bool(was) != bool(will_be) and others.filter(number__gte=was or will_be).exists():
            raise Refusal("A later session has been played. Correct this one’s log instead.")
        if was != will_be and will_be and others.filter(number=will_be).exists():
            raise Refusal("Another session has that place. Correct this one’s date instead.")
        starts = will_be and after.status == self.Status.PLAYING
        if starts and others.filter(status=self.Status.PLAYING).exists():
            raise Refusal("Another session is in play. End that one first.")

    @property
    def has_ended(self) -> bool:
        """It may have been reopened since."""
        return bool(self.book.get("closed_at"))

    @property
    def register(self) -> Register:
        return Register.model_validate(self.book)

    @register.setter
    def register(self, register: Register) -> None:
        self.book = register.model_dump(mode="json")


class Jotting(Searchable):
    """One line of Control's, from the table. It joins a session when that ends."""

    recorded = ("line", "session_id", "became", "deleted_at")
    searched = ("line",)
    most_in_a_log = 20_000

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="jottings")
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="jottings")
    created_at = models.DateTimeField(default=timezone.now)
    line = models.TextField()
    # The kind of file or thread that has been made from it.
    became = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        return ""

    @property
    def first_link(self) -> str:
        """The likeliest name for a file that is made from it."""
        return next((link.target for link in links_in(self.line)), "")
