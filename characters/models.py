from collections.abc import Iterable
from typing import Any, ClassVar, Self
from uuid import UUID

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from swing.journal.models import RESTORABLE_FOR, Present, SheetRow, Together
from swing.journal.picture_allowance import check_room_for_pictures
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.dossiers.searching import story_of, texts_of
from swing.rules.dossiers.secrecy import as_others_see
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options import TABLE_OPTIONS
from swing.rules.options.switching import with_every_option
from swing.rules.table.state.tabletop import Tabletop

DIGEST_LENGTH = 20

_AGENT = TypeAdapter(Agent)
_TABLETOP = TypeAdapter(Tabletop)


class CharacterQuerySet(models.QuerySet["Character"]):
    def present_or_restorable(self) -> Self:
        return self.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR)

    def agents(self) -> Self:
        return self.exclude(owner=None)

    def villains(self) -> Self:
        return self.filter(owner=None)


PresentCharacters = Present.from_queryset(CharacterQuerySet)


class Character(SheetRow):
    """The row that holds one agent's or villain's sheet, which is read and written whole."""

    recorded = ("sheet", "name", "deleted_at")

    # A villain has no owner. It belongs to whatever has its Log.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="characters"
    )
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)
    # A copy of the sheet's, so that the database can tell which portraits are in use.
    portrait = models.CharField(max_length=DIGEST_LENGTH, blank=True, default="")

    objects: ClassVar = PresentCharacters()
    with_deleted: ClassVar = CharacterQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("agents:sheet", args=[self.id])

    @property
    def is_villain(self) -> bool:
        return self.owner_id is None

    @property
    def shape(self) -> TypeAdapter[Agent]:
        return _AGENT

    def texts(self) -> list[str]:
        # An optional rule can be switched on again without this row being written.
        rules = with_every_option(BY_THE_BOOK) if self.agent.options else BY_THE_BOOK
        # A cover has stock words of its own, which a teammate's search must find like any others.
        cover = story_of(as_others_see(self.agent)) if self.agent.cover_section else []
        return [*texts_of(self.agent, rules), *cover]

    def copies(self) -> dict[str, Any]:
        return super().copies() | {"portrait": self.agent.portrait}

    def vet_reversal(self, after: Self, together: Together) -> None:
        old, new = self.agent.portrait, after.agent.portrait
        if new and new != old:
            sizes = dict(self.portraits.values_list("digest", "size"))
            if new not in sizes:
                raise Refusal("That portrait is no longer kept. Upload it again.")
            check_room_for_pictures(self.log_id, sizes[new] - sizes.get(old, 0))

    @property
    def agent(self) -> Agent:
        agent: Agent = self.document
        return agent

    @agent.setter
    def agent(self, agent: Agent) -> None:
        self.document = agent


class PortraitQuerySet(models.QuerySet["Portrait"]):
    def worn(self) -> Self:
        return self.filter(digest=models.F("character__portrait"))

    def worn_by(self, characters: Iterable[Character]) -> Self:
        """It costs no query if none of them has a portrait."""
        return self.worn().filter(character__in=[each for each in characters if each.portrait])

    def total_size(self) -> int:
        return self.aggregate(total=models.Sum("size"))["total"] or 0


class Portrait(models.Model):
    """It never changes. A sheet names the one that it wears, and a few others wait for an undo."""

    character = models.ForeignKey(
        Character, models.CASCADE, related_name="portraits", db_index=False
    )
    digest = models.CharField(max_length=DIGEST_LENGTH)
    jpeg = models.BinaryField()
    # The small crop that pages and PDFs show.
    photo = models.BinaryField()
    # Of both together.
    size = models.PositiveIntegerField()

    objects = PortraitQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint("character", "digest", name="each_portrait_once")]

    def __str__(self) -> str:
        return f"Portrait of {self.character}"


class Table(SheetRow):
    """What lies on the table of a campaign, or of an agent outside one. Its id is its Log's."""

    recorded = ("sheet",)

    @classmethod
    def laid(cls, log_id: UUID) -> Self:
        """An empty one, which is stored only when something is first put on it."""
        table = cls(id=log_id, log_id=log_id)
        table.top = Tabletop()
        return table

    @property
    def shape(self) -> TypeAdapter[Tabletop]:
        return _TABLETOP

    @property
    def top(self) -> Tabletop:
        top: Tabletop = self.document
        return top

    @top.setter
    def top(self, top: Tabletop) -> None:
        self.document = top

    def vet_reversal(self, after: Self, together: Together) -> None:
        """An option's state is checked as it is read."""
        for option in TABLE_OPTIONS:
            option.state_in(after.top)
