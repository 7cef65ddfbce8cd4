from typing import Any, Self
from uuid import UUID

from django.db import models
from django.db.models.functions import Coalesce, Concat
from django.utils import timezone
from pydantic import TypeAdapter

from campaigns.core.models import Campaign
from campaigns.files.models import File
from characters.models import Character
from swing.journal.models import Recorded, SheetRow, Together
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.opposition.opponent import ANY_SHEET, PEOPLE, Sheet
from swing.rules.organisations import review, sheet
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.intelligence import NAME
from swing.rules.organisations.loyalties import check_loyalties
from swing.rules.wars.turns_taken import WarMove
from swing.rules.wars.war_week import Power

MOST_ORGANISATIONS = 100
MOST_WARS = 50
MOST_WEEKS = 260

_ORGANISATION = TypeAdapter(sheet.Organisation)
_ALLIANCE = TypeAdapter(Alliance)


class Revealable(SheetRow):
    """`revealed` has the keys of the pieces that the players know: see `intelligence`."""

    searched = ("concept", "detail", "equipment", "appearance", "notes")

    created_at = models.DateTimeField(default=timezone.now)
    # An object and not a list, so that each piece can be undone alone.
    revealed = models.JSONField(default=dict)

    class Meta:
        abstract = True

    def texts(self) -> list[str]:
        """Each kind of sheet has only some of these."""
        parts = dict(self.document or {})
        return [
            *(parts.get(name, "") for name in self.searched),
            *parts.get("aspects", {}).values(),
            *parts.get("consequences", {}).values(),
        ]


class Organisation(Revealable):
    """An alliance is one too, since it fights wars and hatches schemes in the same way."""

    recorded = ("sheet", "name", "revealed", "deleted_at")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="organisations")
    is_alliance = models.BooleanField(default=False)

    @property
    def shape(self) -> TypeAdapter[Any]:
        return _ALLIANCE if self.is_alliance else _ORGANISATION

    def texts(self) -> list[str]:
        texts = super().texts()
        if not self.is_alliance:
            texts += self.organisation.arenas
            texts += (f"{each.name} {each.aspect}" for each in self.organisation.holdings)
        return texts

    @property
    def power(self) -> Power:
        power: Power = self.document
        return power

    @property
    def organisation(self) -> sheet.Organisation:
        if isinstance(power := self.power, Alliance):
            raise Refusal(f"{self} is an alliance. Choose one of its members.")
        return power

    @property
    def alliance(self) -> Alliance:
        if not isinstance(power := self.power, Alliance):
            raise Refusal(f"{self} is not an alliance.")
        return power

    def vet_reversal(self, after: Self, together: Together) -> None:
        if not self.is_alliance:
            review.vet_change(self.organisation, after.organisation)
            if after.deleted_at and not self.deleted_at:
                self._check_stands_alone()
        elif set(after.alliance.members) - set(self.alliance.members):
            vet_loyalties(after)

    def _check_stands_alone(self) -> None:
        """A war or an alliance changes no part of its row, so nothing else stops it from going."""
        wars = War.objects.filter(models.Q(first=self) | models.Q(second=self))
        alliances = Organisation.objects.filter(campaign=self.campaign_id, is_alliance=True)
        if wars.exists() or any(str(self.id) in each.alliance.members for each in alliances):
            raise Refusal(f"{self} is in a war or an alliance now. Delete the mission instead.")


class Opponent(Revealable):
    """A person, a squad or a hazard. A villain's sheet and name are those of its `character`."""

    recorded = ("sheet", "name", "revealed", "organisation_id", "holding", "file_id", "deleted_at")
    name_in_sql = Coalesce("character__name", "name")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="opponents")
    kind = models.CharField(max_length=20)
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="+")
    organisation = models.ForeignKey(Organisation, models.SET_NULL, null=True, related_name="+")
    # Whose figures these are. A hazard has no file.
    file = models.ForeignKey(File, models.SET_NULL, null=True, related_name="+")
    # The id of one of that organisation's holdings.
    holding = models.CharField(max_length=40, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="villain", character__isnull=False)
                | (~models.Q(kind="villain") & models.Q(character=None)),
                name="only_villains_have_a_character",
            )
        ]

    def __str__(self) -> str:
        return str(self.character or self.name)

    @property
    def shape(self) -> TypeAdapter[Sheet]:
        return ANY_SHEET

    @property
    def is_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def figure(self) -> Agent | Sheet:
        """Its sheet, whichever kind that is."""
        figure: Agent | Sheet = self.character.agent if self.character else self.document
        return figure

    def vet_reversal(self, after: Self, together: Together) -> None:
        """A name that was revealed before there were files opened this one's, with no date."""
        if NAME in self.revealed and NAME not in after.revealed:
            file = self.file
            if file and file.known_to and not file.known_at and file.id not in together:
                raise Refusal(f"The players have {self}’s file now. Hide that instead.")


class War(Recorded):
    """It is on for as long as it has a week that is not closed."""

    recorded = ("exposed", "week_began_on", "last_step", "deleted_at")
    name_in_sql = Concat("first__name", models.Value(" against "), "second__name")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="wars")
    created_at = models.DateTimeField(default=timezone.now)
    first = models.ForeignKey(Organisation, models.CASCADE, related_name="+")
    second = models.ForeignKey(Organisation, models.CASCADE, related_name="+")
    # Each side's stress by track, as the war began.
    opening = models.JSONField()
    # Has "0" or "1" as a key once that side's Secrecy is overcome.
    exposed = models.JSONField(default=dict)
    # The day of the campaign's clock on which its latest week began.
    week_began_on = models.IntegerField(default=0)
    # Its latest entry's number. Every step changes this, so steps are undone and redone in order.
    last_step = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(first=models.F("second")), name="a_war_has_two_sides"
            )
        ]

    def __str__(self) -> str:
        return f"{self.first} against {self.second}"


class Week(Recorded):
    recorded = ("moves", "closing", "deleted_at")

    war = models.ForeignKey(War, models.CASCADE, related_name="weeks")
    number = models.PositiveSmallIntegerField()
    # A list of `WarMove`, in the order that they were made.
    moves = models.JSONField(default=list)
    # Each side's stress by track, once the week is over.
    closing = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "war", "number", condition=models.Q(deleted_at=None), name="one_of_each_week"
            )
        ]

    def __str__(self) -> str:
        return f"Week {self.number}"

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"moves": [move.model_dump(mode="json") for move in self.made]}

    @property
    def is_open(self) -> bool:
        return self.closing is None and not self.deleted_at

    @property
    def made(self) -> tuple[WarMove, ...]:
        return tuple(WarMove.model_validate(move) for move in self.moves)

    def vet_reversal(self, after: Self, together: Together) -> None:
        if after.is_open and not self.is_open:
            vet_loyalties(self.war)


def open_weeks_in(campaign_id: UUID) -> models.QuerySet[Week]:
    """One for each war that is on."""
    return Week.objects.filter(
        war__campaign=campaign_id, war__deleted_at=None, closing__isnull=True
    )


def vet_loyalties(new: Organisation | War) -> None:
    """Refuses an alliance, or a war that is on, which cannot stand with the campaign's others."""
    rows = list(Organisation.with_deleted.filter(campaign=new.campaign_id).exclude(id=new.id))
    others = open_weeks_in(new.campaign_id).exclude(war=new.id)
    wars = list(others.values_list("war__first", "war__second"))
    if isinstance(new, War):
        wars.append((new.first_id, new.second_id))
    else:
        rows.append(new)
        for row in rows:
            if row.deleted_at and str(row.id) in new.alliance.members:
                raise Refusal(f"{row} has been deleted. Restore it first.")
    check_loyalties(
        {str(row.id): row.name for row in rows},
        {str(row.id): row.alliance for row in rows if row.is_alliance and not row.deleted_at},
        [(str(first), str(second)) for first, second in wars],
    )
