import re
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from django.db import models
from django.utils import timezone

from campaigns.core.models import Campaign, Seat
from characters.models import Character
from swing.journal.models import PartlyOpen, Recorded, Searchable, Together
from swing.prose.links import links_in
from swing.rules.agents.agent import Condition
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.sessions.reckoning import Harm, Reckoning
from swing.rules.sessions.repeats import Repeat

AN_EVENING = timedelta(hours=4)
# An answer still stands when its session is moved by no more than this.
THE_SAME_NIGHT = timedelta(hours=2)

_CALL_LINK = re.compile(r"https?://\S*[^\s.,;)]", re.IGNORECASE)


class Date(NamedTuple):
    """When and where the group meets."""

    starts_at: datetime
    venue: str

    @classmethod
    def of(cls, repeat: Repeat) -> Self:
        return cls(repeat.starts_at, repeat.usual_venue)

    @property
    def is_over(self) -> bool:
        return self.starts_at + AN_EVENING < timezone.now()

    @property
    def call_link(self) -> str:
        found = _CALL_LINK.search(self.venue)
        return found[0] if found else ""

    @property
    def place(self) -> str:
        return self.venue.replace(self.call_link, "").replace("()", "").strip(" ,;:")


class Hurt(Frozen):
    agent: str
    slot: str
    text: str
    # A register of format 1 also lists those that the session before had told of.
    is_news: bool = True


class PlayedScene(Frozen):
    """As the table showed it, with the ids of the clues that were found meanwhile."""

    name: str
    clues: tuple[str, ...] = ()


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
    scenes: tuple[PlayedScene, ...] = ()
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
        "venue",
        "repeats",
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
    # A place, a link to a call, or both. It is only for those with a seat.
    venue = models.CharField(max_length=LONGEST_LINE, blank=True)
    # Only a planned session has this, and it hands it on to the next as it begins.
    repeats = models.JSONField(null=True, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    points_for = models.CharField(max_length=10, choices=PointsFor, default=PointsFor.SERVING)
    days_passed = models.PositiveIntegerField(default=0)
    notes = models.TextField(blank=True)
    recap = models.TextField(blank=True)
    book = models.JSONField(default=dict)
    # It opens the debrief without a seat.
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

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

    @property
    def repeat(self) -> Repeat | None:
        return Repeat.model_validate(self.repeats) if self.repeats else None

    @repeat.setter
    def repeat(self, repeat: Repeat | None) -> None:
        self.repeats = repeat and repeat.model_dump(mode="json")

    @property
    def played_at(self) -> datetime:
        """Its start, unless it was logged with a date that had yet to come."""
        return min(self.starts_at, self.register.closed_on or self.starts_at)

    @property
    def is_overdue(self) -> bool:
        """Its evening has gone by, and it has been neither started nor logged."""
        return self.status == self.Status.PLANNED and self.starts_at + AN_EVENING < timezone.now()

    @property
    def next_date(self) -> "Date":
        """One that repeats has come round again, if its own has gone by."""
        if self.is_overdue and (repeat := self.repeat):
            return Date.of(next(repeat.later_than(timezone.now() - AN_EVENING)))
        return Date(self.starts_at, self.venue)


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


class Answer(Recorded):
    """Whether someone can come. It is for a time, so a session that moves asks afresh."""

    recorded = ("starts_at", "is_coming", "answered_at", "deleted_at")
    most_in_a_log = 20_000

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="answers")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="answers")
    # An imported answer has no seat, and speaks for this agent.
    kept_with = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    starts_at = models.DateTimeField()
    is_coming = models.BooleanField()
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(seat__isnull=False) | models.Q(kept_with__isnull=False),
                name="an_answer_is_someones",
            )
        ]

    def __str__(self) -> str:
        return ""


class Intention(Recorded):
    """What an agent will try next. It is for their player and Control."""

    recorded = ("line", "said_at", "deleted_at")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="intentions")
    agent = models.ForeignKey(Character, models.CASCADE, related_name="+")
    line = models.CharField(max_length=LONGEST_LINE, blank=True)
    said_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return ""


class Feed(models.Model):
    """One person's link for their calendar. It has no undo: a revoked link must stay dead."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="feed")
    token = models.CharField(max_length=32, unique=True)

    def __str__(self) -> str:
        return f"Feed of {self.seat}"


class Subscription(models.Model):
    """One person's wish for debriefs by mail. It has no undo, since only they may ask again."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="subscription")
    address = models.EmailField()
    # It is only ever sent to the address, so whoever has it may confirm the wish or end it.
    token = models.CharField(max_length=32, unique=True)
    is_confirmed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Subscription of {self.seat}"


class Letter(models.Model):
    """What became of one mail: a session's debrief, or else the request to confirm."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    # A server that stops meanwhile never says how a letter fared.
    GIVEN_UP_AFTER = timedelta(minutes=10)

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="letters")
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="letters")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    posted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("subscription", "session", name="one_letter_each")]

    def __str__(self) -> str:
        return self.fate

    @property
    def fate(self) -> str:
        is_old = self.posted_at + self.GIVEN_UP_AFTER < timezone.now()
        return self.State.FAILED if is_old and self.state == self.State.WAITING else self.state
