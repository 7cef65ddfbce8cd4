import json
from typing import Any, Self
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from characters.models import Character
from swing.journal.models import Recorded, Together
from swing.rules.agents.approvals import Approvals
from swing.rules.basics.caching import bounded_cache, make_room_for
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.clock import Clock

MOST_SEATS = 30
MOST_AGENTS = 100
LONGEST_PITCH = 600


@bounded_cache
def _parsed_rules(stored: str) -> HouseRules:
    """Requests share one object, and so whatever has been worked out under it."""
    make_room_for(stored)
    return HouseRules.model_validate(json.loads(stored))


class Campaign(Recorded):
    recorded = ("name", "pitch", "house_rules", "control_fate", "day", "day_zero", "deleted_at")
    is_the_whole_log = True

    name = models.CharField(max_length=LONGEST_LINE)
    # Anyone who holds the invitation can read it.
    pitch = models.TextField(blank=True)
    house_rules = models.JSONField(default=dict)
    # The story's one clock: how many days have passed, and if it has a date, that of day 0.
    day = models.IntegerField(default=0)
    day_zero = models.DateField(null=True, blank=True)
    # Control's pool. Until it is first set, it follows the team's refresh.
    control_fate = models.PositiveSmallIntegerField(null=True, blank=True)
    invitation = models.CharField(max_length=32, null=True, blank=True, unique=True)
    # These open the display without a seat. The code is for typing on a television.
    display_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    display_code = models.CharField(max_length=8, null=True, blank=True, unique=True)
    display_code_expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("log", name="one_campaign_a_log")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaigns:front", args=[self.id])

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"house_rules": self.rules.model_dump(mode="json")}

    def vet_reversal(self, after: Self, together: Together) -> None:
        """A house skill or stunt that is in use may be withdrawn, but must not vanish."""
        old, new = self.rules, after.rules
        gone = {**old.skills, **old.stunts}.keys() - {**new.skills, **new.stunts}.keys()
        for character in Character.with_deleted.filter(log=self.log_id) if gone else ():
            agent = character.agent
            if gone & {*agent.skills, *(taken.key for taken in agent.stunts)}:
                raise Refusal(f"{character} has that now. Withdraw or ban it instead.")
        if gone & set(new.banned_stunts):
            raise Refusal("That stunt has since been banned. Undo that first.")

    @property
    def rules(self) -> HouseRules:
        return _parsed_rules(json.dumps(self.house_rules))

    @property
    def clock(self) -> Clock:
        return Clock(self.day, self.day_zero)


class Seat(models.Model):
    """A person's place in a campaign. Seats have no undo."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    is_control = models.BooleanField(default=False)
    viewing_as_player = models.BooleanField(default=False)
    taken_at = models.DateTimeField(default=timezone.now)
    # When their latest visit to HQ began, and the one before that.
    looked_at = models.DateTimeField(null=True, blank=True)
    looked_before = models.DateTimeField(null=True, blank=True)
    return_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    return_expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("user", "campaign", name="one_seat_each")]

    def __str__(self) -> str:
        return str(self.user)


class Posting(Recorded):
    """An agent's place in a campaign, and what Control has said about them."""

    recorded = (
        "retired",
        "unmasked",
        "points_brought",
        "asks_as_veteran",
        "caught_up",
        "on_offer",
        "answers",
        "waivers",
    )

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="postings")
    character = models.OneToOneField(Character, models.CASCADE, related_name="posting")
    posted_at = models.DateTimeField(default=timezone.now)
    retired = models.BooleanField(default=False)
    unmasked = models.BooleanField(default=False)
    # Points that the agent had earned elsewhere, until Control has looked at them.
    points_brought = models.PositiveIntegerField(default=0)
    asks_as_veteran = models.BooleanField(default=False)
    caught_up = models.BooleanField(default=False)
    # One of Control's own, for whoever takes the invitation.
    on_offer = models.BooleanField(default=False)
    # Objects and not lists, so that each key can be undone alone.
    answers = models.JSONField(default=dict)
    waivers = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.character)

    def approvals(self, *, is_control: bool) -> Approvals:
        return Approvals(
            has_control=True,
            answers=tuple(self.answers.items()),
            waivers=frozenset(self.waivers),
            is_control=is_control,
        )
