from typing import Any, Self

from django.db import models
from django.db.models.functions import Coalesce, Concat
from django.utils import timezone

from campaigns.core.models import Campaign
from characters.models import Character
from swing.journal.models import Recorded, SheetRow, Together
from swing.rules.agent import Agent
from swing.rules.opposition.opponent import PEOPLE, Sheet, read_sheet
from swing.rules.organisations import review, sheet
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.moves import Move
from swing.rules.organisations.theatre import Power
from swing.rules.problems import Refusal

MOST_ORGANISATIONS = 100
MOST_OPPONENTS = 500
MOST_WARS = 50
MOST_WEEKS = 260


class Secretive(SheetRow):
    """`revealed` has the keys of the pieces that the players know: see `rules.intelligence`."""

    created_at = models.DateTimeField(default=timezone.now)
    # An object and not a list, so that each piece can be undone alone.
    revealed = models.JSONField(default=dict)

    class Meta:
        abstract = True


class Organisation(Secretive):
    """An alliance is one too, since it fights wars and hatches schemes in the same way."""

    recorded = ("sheet", "name", "revealed", "deleted_at")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="organisations")
    is_alliance = models.BooleanField(default=False)

    def parse_sheet(self) -> Power:
        return (Alliance if self.is_alliance else sheet.Organisation).model_validate(self.sheet)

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
        elif returning := set(after.alliance.members) - set(self.alliance.members):
            self.check_free_to_join(returning)

    def check_free_to_join(self, ids: set[str]) -> None:
        """An organisation is in one alliance at a time."""
        related = models.Q(id__in=ids) | models.Q(is_alliance=True, deleted_at=None)
        others = Organisation.objects.filter(related, campaign=self.campaign_id).exclude(id=self.id)
        rows = {str(row.id): row for row in others}
        for row in rows.values():
            if row.deleted_at:
                raise Refusal(f"{row} has been deleted. Restore it first.")
            if row.is_alliance and (taken := ids.intersection(row.alliance.members)):
                raise Refusal(f"{rows[min(taken)]} is in {row}. It must leave that first.")


class Opponent(Secretive):
    """A person, a squad or a hazard. A villain's sheet and name are those of its `character`."""

    recorded = ("sheet", "name", "revealed", "organisation_id", "holding", "deleted_at")
    name_in_sql = Coalesce("character__name", "name")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="opponents")
    kind = models.CharField(max_length=20)
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="+")
    organisation = models.ForeignKey(Organisation, models.SET_NULL, null=True, related_name="+")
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

    def parse_sheet(self) -> Sheet:
        return read_sheet(self.sheet)

    @property
    def is_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def figure(self) -> Agent | Sheet:
        """Its sheet, whichever kind that is."""
        figure: Agent | Sheet = self.character.agent if self.character else self.document
        return figure


class War(Recorded):
    """It is on for as long as it has a week that is not closed."""

    recorded = ("exposed", "deleted_at")
    name_in_sql = Concat("first__name", models.Value(" against "), "second__name")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="wars")
    created_at = models.DateTimeField(default=timezone.now)
    first = models.ForeignKey(Organisation, models.CASCADE, related_name="+")
    second = models.ForeignKey(Organisation, models.CASCADE, related_name="+")
    # Each side's stress by track, as the war began.
    opening = models.JSONField()
    # Has "0" or "1" as a key once that side's Secrecy is overcome.
    exposed = models.JSONField(default=dict)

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
    # A list of `Move`, in the order that they were made.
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
    def made(self) -> tuple[Move, ...]:
        return tuple(Move.model_validate(move) for move in self.moves)

    def vet_reversal(self, after: Self, together: Together) -> None:
        """Each step of a war rests on those before it, so they are reversed in order."""
        if after.made != self.made:
            self._vet_moves(after)
        elif after.deleted_at or self.deleted_at or after.closing != self.closing:
            self._vet_calendar(together)

    def _vet_moves(self, after: Self) -> None:
        if self.closing or self.deleted_at:
            raise Refusal(
                f"The war is no longer in week {self.number}. Go back to that week first."
            )
        kept = [move["id"] for move in after.moves]
        if kept != [move["id"] for move in self.moves][: len(kept)] and len(kept) < len(self.moves):
            raise Refusal("A later move in that week rests on this one. Undo that first.")

    def _vet_calendar(self, together: Together) -> None:
        rows = (together.get(week.id, week) for week in Week.objects.filter(war=self.war_id))
        weeks = [row for row in rows if isinstance(row, Week) and not row.deleted_at]
        weeks.sort(key=lambda week: week.number)
        in_order = [week.number for week in weeks] == list(range(1, len(weeks) + 1))
        if not in_order or not all(week.closing for week in weeks[:-1]):
            raise Refusal("The war has moved on since then. Undo the later weeks first.")
