from typing import Any, Self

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

    # The Log's last entry when this row was read, if the reader noted it: see `recording`.
    read_at: int | None = None
    _parsed: tuple[Any, Agent] | None = None

    def __str__(self) -> str:
        # Lists of names need not pay for parsing whole sheets.
        return Agent(name=self.sheet["name"]).known_as

    def get_absolute_url(self) -> str:
        return reverse("agents:sheet", args=[self.id])

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"sheet": self.agent.model_dump(mode="json")}

    @property
    def agent(self) -> Agent:
        if self._parsed is None or self._parsed[0] is not self.sheet:
            self._parsed = (self.sheet, Agent.model_validate(self.sheet))
        return self._parsed[1]

    @agent.setter
    def agent(self, agent: Agent) -> None:
        self.sheet = agent.model_dump(mode="json")
        self._parsed = (self.sheet, agent)
