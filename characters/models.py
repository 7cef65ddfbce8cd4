from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from swing.journal.models import RESTORABLE_FOR, Recorded
from swing.rules.agent import Agent


class CharacterQuerySet(models.QuerySet["Character"]):
    def present(self) -> Self:
        return self.filter(deleted_at=None)

    def present_or_restorable(self) -> Self:
        return self.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR)


class Character(Recorded):
    """The row that holds one agent's sheet, which is read and written whole."""

    recorded = ("sheet", "deleted_at")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="characters")
    sheet = models.JSONField()
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

    objects = CharacterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.agent.known_as

    def get_absolute_url(self) -> str:
        return reverse("agents:sheet", args=[self.id])

    @property
    def agent(self) -> Agent:
        return Agent.model_validate(self.sheet)

    @agent.setter
    def agent(self, agent: Agent) -> None:
        self.sheet = agent.model_dump(mode="json")
