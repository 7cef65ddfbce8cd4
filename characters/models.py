from typing import Any, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic_core import to_jsonable_python

from swing.journal.models import RESTORABLE_FOR, Recorded
from swing.rules.agent import Agent
from swing.rules.text import LONGEST_LINE


class CharacterQuerySet(models.QuerySet["Character"]):
    def present(self) -> Self:
        return self.filter(deleted_at=None)

    def present_or_restorable(self) -> Self:
        return self.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR)

    def agents(self) -> Self:
        return self.exclude(owner=None)

    def villains(self) -> Self:
        return self.filter(owner=None)


class Character(Recorded):
    """The row that holds one agent's or villain's sheet, which is read and written whole."""

    recorded = ("sheet", "name", "deleted_at")

    # A villain has no owner. It belongs to whatever has its Log.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    sheet = models.JSONField()
    # A copy of the sheet's, so that a list of names need not read whole sheets.
    name = models.CharField(max_length=LONGEST_LINE)
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

    objects = CharacterQuerySet.as_manager()

    # The Log's last entry when this row was read, if the reader noted it: see `recording`.
    read_at: int | None = None
    _dumped: Any = None
    _parsed: tuple[Any, Agent] | None = None

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("agents:sheet", args=[self.id])

    def snapshot(self) -> dict[str, Any]:
        sheet = self.sheet if self.sheet is self._dumped else self.agent.model_dump(mode="json")
        deleted_at = to_jsonable_python(self.deleted_at)
        return {"sheet": sheet, "name": self.name, "deleted_at": deleted_at}

    @property
    def is_villain(self) -> bool:
        return self.owner_id is None

    @property
    def agent(self) -> Agent:
        if self._parsed is None or self._parsed[0] is not self.sheet:
            self._parsed = (self.sheet, Agent.model_validate(self.sheet))
        return self._parsed[1]

    @agent.setter
    def agent(self, agent: Agent) -> None:
        self.sheet = self._dumped = agent.model_dump(mode="json")
        self.name = agent.known_as
        self._parsed = (self.sheet, agent)
