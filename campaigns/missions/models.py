from typing import Any, Self
from uuid import UUID

from django.db import models
from django.utils import timezone

from campaigns.core.models import Campaign
from campaigns.organisations.models import Opponent, Organisation
from swing.journal.models import Named, PartlyOpen, Recorded, Together
from swing.journal.picture_allowance import check_room_for_pictures
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.plots import plot
from swing.rules.plots.leads import loop_made_by


def check_number_of_acts(total: int) -> None:
    if total > plot.MOST_ACTS:
        raise Refusal(f"A mission holds {plot.MOST_ACTS} acts. Start another mission.")


def check_number_of_clues(total: int) -> None:
    if total > plot.MOST_CLUES:
        raise Refusal(f"A mission holds {plot.MOST_CLUES} clues. Start another mission.")


def check_number_of_scenes(total: int) -> None:
    if total > plot.MOST_SCENES:
        raise Refusal(f"A mission holds {plot.MOST_SCENES} scenes. Start another mission.")


class Mission(PartlyOpen, Named):
    recorded = (
        "name",
        "status",
        "briefing",
        "notes",
        "organisation_id",
        "debriefed",
        "recalled",
        "deleted_at",
    )
    searched = ("briefing", "notes")
    open_to_players = ("briefing",)
    # Decades of weekly play. Some pages list them all.
    most_in_a_log = 900

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="missions")
    created_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, default=plot.Status.PLANNED.value)
    briefing = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    # Whose scheme it is, and whether the damage that it did to them has been recorded.
    organisation = models.ForeignKey(Organisation, models.SET_NULL, null=True, related_name="+")
    debriefed = models.BooleanField(default=False)
    # While it is over or deleted, a list of `recalls.Recalled`.
    recalled = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(status__in=[status.value for status in plot.Status]),
                name="mission_status_is_known",
            )
        ]

    def vet_reversal(self, after: Self, together: Together) -> None:
        if after.status == plot.Status.PLANNED != self.status:
            acts = (together.get(act.id, act) for act in self.acts.all())
            if any(isinstance(act, Act) and act.marks for act in acts):
                raise Refusal(
                    f"That would unstart {self}. Take the mark back on its board instead."
                )

    def count_clues(self) -> int:
        return Clue.objects.filter(act__mission=self, act__deleted_at=None).count()

    def count_scenes(self) -> int:
        return PreparedScene.objects.filter(act__mission=self, act__deleted_at=None).count()

    def check_room_for_a_handout(self) -> None:
        if self.handouts.count() >= plot.MOST_HANDOUTS:
            raise Refusal(f"A mission holds {plot.MOST_HANDOUTS} handouts. Delete one first.")


class Act(Named):
    recorded = ("name", "position", "stress", "shown", "notes", "marks", "deleted_at")
    searched = ("notes",)

    mission = models.ForeignKey(Mission, models.CASCADE, related_name="acts")
    position = models.PositiveIntegerField()
    stress = models.PositiveSmallIntegerField(default=0)
    shown = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    # A list of `plot.Mark`. They are only ever read together, as the act's track.
    marks = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(stress__lte=LONGEST_TRACK), name="act_track_fits"
            )
        ]

    def snapshot(self) -> dict[str, Any]:
        marks = [plot.Mark(**mark).model_dump(mode="json") for mark in self.marks]
        return super().snapshot() | {"marks": marks}

    def vet_reversal(self, after: Self, together: Together) -> None:
        acts = Act.objects.filter(mission=self.mission_id)
        if after.deleted_at:
            if not acts.exclude(id=self.id).exists():
                raise Refusal("A mission needs an act. Add another first.")
        elif self.deleted_at:
            check_number_of_acts(acts.count() + 1)
            own_clues = self.clues.count()
            check_number_of_clues(self.mission.count_clues() + own_clues)
            check_number_of_scenes(self.mission.count_scenes() + self.scenes.count())
        # A clue that was undone may have been deleted, or found again, since.
        returning = {mark["clue"] for mark in after.marks if mark not in self.marks} - {None}
        for clue in Clue.with_deleted.filter(id__in=returning) if returning else ():
            if clue.deleted_at:
                raise Refusal(f"“{clue}” has since been deleted.")
            if sum(mark["clue"] == str(clue.id) for mark in after.marks) > clue.times:
                raise Refusal(f"“{clue}” has been found as often as it can be.")


class PreparedScene(Named):
    """Its place and cast are links in words, as in any text, so they can be written ahead."""

    recorded = (
        "name", "position", "text", "place", "aspects", "zones", "cast", "played", "deleted_at",
    )  # fmt: skip
    searched = ("text", "place", "aspects", "zones", "cast")

    act = models.ForeignKey(Act, models.CASCADE, related_name="scenes")
    position = models.PositiveIntegerField()
    text = models.TextField(blank=True)
    place = models.CharField(max_length=LONGEST_LINE, blank=True)
    aspects = models.TextField(blank=True)
    zones = models.TextField(blank=True)
    cast = models.TextField(blank=True)
    played = models.BooleanField(default=False)

    def vet_reversal(self, after: Self, together: Together) -> None:
        if self.deleted_at and not after.deleted_at and not self.act.deleted_at:
            check_number_of_scenes(self.act.mission.count_scenes() + 1)


class Clue(PartlyOpen, Named):
    recorded = (
        "name",
        "position",
        "stress",
        "times",
        "skill",
        "difficulty",
        "learned",
        "notes",
        "scene_id",
        "handout_id",
        "deleted_at",
    )
    searched = ("learned", "notes")
    open_to_players = ("learned",)

    act = models.ForeignKey(Act, models.CASCADE, related_name="clues")
    position = models.PositiveIntegerField()
    stress = models.PositiveSmallIntegerField(default=1)
    times = models.PositiveSmallIntegerField(default=1)
    skill = models.CharField(max_length=LONGEST_LINE, blank=True)
    difficulty = models.SmallIntegerField(default=0)
    learned = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    scene = models.ForeignKey(PreparedScene, models.SET_NULL, null=True, related_name="+")
    # Finding the clue hands it out.
    handout = models.ForeignKey("Handout", models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(
                    stress__range=(1, plot.MOST_CLUE_STRESS), times__range=(1, plot.MOST_CLUE_TIMES)
                ),
                name="clue_worth_fits",
            )
        ]

    def vet_reversal(self, after: Self, together: Together) -> None:
        if after.deleted_at:
            self.check_not_found(self.act)
        elif self.deleted_at and not self.act.deleted_at:
            returning = sum(isinstance(row, Clue) for row in together.values())
            check_number_of_clues(self.act.mission.count_clues() + returning)

    def check_not_found(self, act: Act) -> None:
        if any(mark["clue"] == str(self.id) for mark in act.marks):
            raise Refusal(f"“{self}” has been found. Take that back on the board first.")


class Lead(Recorded):
    """Finishing the source opens the target."""

    source = models.ForeignKey(Mission, models.CASCADE, related_name="+")
    target = models.ForeignKey(Mission, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint("source", "target", name="one_lead_a_pair"),
            models.CheckConstraint(
                condition=~models.Q(source=models.F("target")), name="no_lead_to_itself"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.source} leads to {self.target}"

    def loop(self) -> list[UUID]:
        """The source counts even if it is deleted, since it may be about to be restored."""
        ends = models.Q(target__deleted_at=None) | models.Q(target=self.source_id)
        others = Lead.objects.filter(ends, log=self.log_id)
        return loop_made_by(self.source_id, self.target_id, others.values_list("source", "target"))

    def check_no_loop(self) -> None:
        if loop := self.loop():
            names = dict(Mission.with_deleted.filter(id__in=loop).values_list("id", "name"))
            trail = " → ".join(names[id_] for id_ in loop)
            raise Refusal(f"Schemes cannot go round in a loop, and that would make one: {trail}.")

    def vet_reversal(self, after: Self, together: Together) -> None:
        if not after.deleted_at:
            self.check_no_loop()


class Appearance(Recorded):
    """A person or a hazard, in an act."""

    act = models.ForeignKey(Act, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Opponent, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint("act", "opponent", name="one_appearance_an_act")]

    def __str__(self) -> str:
        return f"{self.opponent} in {self.act}"


class Handout(PartlyOpen, Named):
    recorded = ("name", "text", "revealed", "confided_to", "scene_id", "is_map", "deleted_at")
    searched = open_to_players = ("text",)

    mission = models.ForeignKey(Mission, models.CASCADE, related_name="handouts")
    created_at = models.DateTimeField(default=timezone.now)
    text = models.TextField(blank=True)
    revealed = models.BooleanField(default=False)
    # The agents who have been shown it alone. It is an object, so each key can be undone alone.
    confided_to = models.JSONField(default=dict)
    scene = models.ForeignKey(PreparedScene, models.SET_NULL, null=True, related_name="+")
    picture_size = models.PositiveIntegerField(default=0)
    is_map = models.BooleanField(default=False)

    def vet_reversal(self, after: Self, together: Together) -> None:
        if self.deleted_at and not after.deleted_at:
            self.mission.check_room_for_a_handout()
            check_room_for_pictures(self.log_id, self.picture_size)


class Picture(models.Model):
    """In the database, so that one backup holds everything, but apart, so that lists stay light."""

    handout = models.OneToOneField(
        Handout, models.CASCADE, primary_key=True, related_name="picture"
    )
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return str(self.handout)
