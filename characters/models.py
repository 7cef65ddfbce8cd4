from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from swing.journal.models import RESTORABLE_FOR, SheetRow
from swing.rules.agent import Agent
from swing.rules.house_rules import BY_THE_BOOK
from swing.rules.searching import texts_of

_AGENT = TypeAdapter(Agent)


class CharacterQuerySet(models.QuerySet["Character"]):
    def present(self) -> Self:
        return self.filter(deleted_at=None)

    def present_or_restorable(self) -> Self:
        return self.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR)

    def agents(self) -> Self:
        return self.exclude(owner=None)

    def villains(self) -> Self:
        return self.filter(owner=None)


class Character(SheetRow):
    """The row that holds one agent's or villain's sheet, which is read and written whole."""

    recorded = ("sheet", "name", "deleted_at")

    # A villain has no owner. It belongs to whatever has its Log.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

    objects = CharacterQuerySet.as_manager()

    # The Log's last entry when this row was read, if the reader noted it: see `recording`.
    read_at: int | None = None

    def get_absolute_url(self) -> str:
        return reverse("agents:sheet", args=[self.id])

    @property
    def is_villain(self) -> bool:
        return self.owner_id is None

    @property
    def shape(self) -> TypeAdapter[Agent]:
        return _AGENT

    def texts(self) -> list[str]:
        return texts_of(self.agent, BY_THE_BOOK)

    @property
    def agent(self) -> Agent:
        agent: Agent = self.document
        return agent

    @agent.setter
    def agent(self, agent: Agent) -> None:
        self.document = agent
