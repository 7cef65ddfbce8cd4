from operator import attrgetter
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.core.models import Campaign
from characters.models import Character
from swing.journal.models import Log, Named, PartlyOpen, Recorded, Together
from swing.prose.links import with_links_as
from swing.prose.secrets import without_secrets
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE

# In a file's `known_to`, in place of an agent's id.
TEAM = "team"
MOST_ALIASES = 50
MOST_TAGS = 50
PICTURE_KEY_LENGTH = 32


class Writing(PartlyOpen):
    """What is Control's has no `writer`, so it stays with that chair whoever sits in it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    writer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # A player's has no writer after an import. It waits for whoever is handed this agent.
    kept_with = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def is_a_players(self) -> bool:
        return bool(self.writer_id or self.kept_with_id)


class File(Writing, Named):
    """Its aliases and aspects are one to a line, and its tags have commas between."""

    class Kind(models.TextChoices):
        PERSON = "person"
        PLACE = "place"
        THING = "thing"
        NOTE = "note"

    recorded = (
        "name",
        "kind",
        "summary",
        "aliases",
        "secret_aliases",
        "text",
        "tags",
        "aspects",
        "picture",
        "map",
        "place_id",
        "known_to",
        "known_at",
        "writer_id",
        "kept_with_id",
        "deleted_at",
    )
    searched = ("aliases", "summary", "aspects", "text", "tags")
    open_to_players = ("aliases", "summary", "aspects", "text")
    most_in_a_log = 10_000

    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NOTE)
    summary = models.CharField(max_length=LONGEST_LINE, blank=True)
    aliases = models.TextField(blank=True)
    # Control's alone, even on a player's file.
    secret_aliases = models.TextField(blank=True)
    text = models.TextField(blank=True)
    # For its writer and Control, since a tag such as "traitor" says too much.
    tags = models.TextField(blank=True)
    aspects = models.TextField(blank=True)
    picture = models.CharField(max_length=PICTURE_KEY_LENGTH, blank=True)
    map = models.CharField(max_length=PICTURE_KEY_LENGTH, blank=True)
    place = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # An object and not a list, so that each key can be undone alone.
    known_to = models.JSONField(default=dict)
    known_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind__in=["person", "place", "thing", "note"]),
                name="file_kind_is_known",
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("campaigns:file", args=[self.campaign_id, self.id])

    @property
    def tag_list(self) -> list[str]:
        return self.tags.split(", ") if self.tags else []

    @property
    def is_known_to_the_team(self) -> bool:
        return TEAM in self.known_to

    def vet_reversal(self, after: Self, together: Together) -> None:
        """A note changes no part of its file, so nothing else would stop it from going unseen."""
        if after.deleted_at and not self.deleted_at and self.known_to:
            notes = Note.objects.filter(about=self.id, by_player=True)
            if any(note.id not in together for note in notes):
                raise Refusal(f"A player has written on {self} since. Delete the file instead.")


class Remark(Writing):
    """A player's is signed with their `agent`'s name. A private one is theirs and Control's."""

    by_player = models.BooleanField(default=False)
    agent = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    is_private = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return ""


class Note(Remark):
    recorded = ("about", "text", "is_private", "deleted_at")
    searched = open_to_players = ("text",)
    most_in_a_log = 20_000

    # The id of a file, an agent, an organisation, a mission, a handout or a session.
    about = models.UUIDField(db_index=True)
    text = models.TextField()


class Thread(Remark):
    class Kind(models.TextChoices):
        PROMISE = "promise"
        LEAD = "lead"
        THEORY = "theory"

    recorded = ("kind", "line", "due_on", "outcome", "settled_at", "is_private", "deleted_at")
    searched = open_to_players = ("kind", "line", "open_outcome")
    most_in_a_log = 5000

    kind = models.CharField(max_length=10, choices=Kind)
    line = models.TextField()
    # A day of the campaign's clock.
    due_on = models.IntegerField(null=True, blank=True)
    outcome = models.CharField(max_length=LONGEST_LINE, blank=True)
    settled_at = models.DateTimeField(null=True, blank=True)

    @property
    def open_outcome(self) -> str:
        """Anyone may have settled it, so no secret, link or picture there is its writer's."""
        return with_links_as(without_secrets(self.outcome), attrgetter("label"))


class Pin(Recorded):
    """It stands so many hundredths of the way `across` and `down` a map, and leads to a file."""

    recorded = ("on", "file_id", "across", "down", "deleted_at")
    most_in_a_log = 10_000

    # The id of the file or the handout whose map it is.
    on = models.UUIDField(db_index=True)
    file = models.ForeignKey(File, models.CASCADE, related_name="+")
    across = models.FloatField()
    down = models.FloatField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(across__range=(0, 100), down__range=(0, 100)),
                name="pin_is_on_its_map",
            )
        ]

    def __str__(self) -> str:
        return str(self.file)


class Picture(models.Model):
    """It never changes. A text or a file shows it by its `key`, and undo moves only that."""

    log = models.ForeignKey(Log, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=PICTURE_KEY_LENGTH)
    # As with a `Writing`, one of Control's has none.
    uploader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    kept_with = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)
    jpeg = models.BinaryField()
    # The small square that lists show.
    face = models.BinaryField()
    size = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("log", "key", name="each_picture_key_once")]

    def __str__(self) -> str:
        return self.key
