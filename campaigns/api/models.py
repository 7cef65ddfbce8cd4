from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from swing.rules.text import LONGEST_LINE


class Token(models.Model):
    """It lets a program act as its user. Only a digest of the secret is kept."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens", db_index=False
    )
    name = models.CharField(max_length=LONGEST_LINE)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("user", "name", name="each_token_name_once")]

    def __str__(self) -> str:
        return self.name
