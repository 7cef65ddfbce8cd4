from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.core.models import Campaign
from swing.rules.basics.text import LONGEST_LINE


class Token(models.Model):
    """It lets a program act as its user, within a scope. Only a digest of the secret is kept."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens", db_index=False
    )
    name = models.CharField(max_length=LONGEST_LINE)
    digest = models.CharField(max_length=64, unique=True)
    # With no campaign, it reaches all of its user's, and their other agents.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    may_play = models.BooleanField(default=False)
    sees_secrets = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("user", "name", name="each_token_name_once")]

    def __str__(self) -> str:
        return self.name
