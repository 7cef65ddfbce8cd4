"""Loading a war with its weeks, and storing what the rules make of it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns.core.viewer import Viewer
from campaigns.organisations.models import Organisation, War, Week, open_weeks_in
from campaigns.organisations.selectors.opposition import organisation_rows
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.wars.war_week import SIDES, Power, WarWeek

# This week, and those on the first page of the past.
_RECENT_WEEKS = 4


@dataclass
class WarRows:
    """A war's rows, which actions change. `war_week` is the same war as the rules see it."""

    war: War
    weeks: list[Week]
    _viewer: Viewer

    @property
    def is_on(self) -> bool:
        return self.weeks[-1].is_open

    def open_week(self, number: int) -> Week:
        """A form says which week it was filled in for, so that it cannot land in another."""
        week = self.weeks[-1]
        if not self.is_on:
            raise Refusal("This war has been ended. Resume it first.")
        if week.number != number:
            raise Refusal(f"That was for week {number}, and it is now week {week.number}.")
        return week

    @property
    def war_week(self) -> WarWeek:
        rows = organisation_rows(self._viewer)
        sides = (str(self.war.first_id), str(self.war.second_id))
        powers: dict[str, Power] = {id_: rows[id_].power for id_ in sides}
        for alliance in (rows[id_].alliance for id_ in sides if rows[id_].is_alliance):
            powers |= {ally.id: rows[ally.id].power for ally in alliance.allies}
        exposed = frozenset(map(int, self.war.exposed))
        return WarWeek(sides, powers, exposed, self.weeks[-1].made)

    @property
    def stress(self) -> list[dict[str, int]]:
        war_week = self.war_week
        return [{track.value: n for track, n in war_week.stress(side).items()} for side in SIDES]

    def step(self, record: Recorder) -> None:
        record.update(self.war, last_step=record.number)

    def close_week(self, record: Recorder, number: int) -> None:
        record.update(self.open_week(number), closing=self.stress)
        self.step(record)

    def store(self, record: Recorder, war_week: WarWeek) -> None:
        if war_week == self.war_week:
            return
        self.step(record)
        rows = organisation_rows(self._viewer)
        for id_, power in war_week.powers.items():
            if power != rows[id_].power:
                record.update(rows[id_], document=power)
        record.update(self.war, exposed={str(side): True for side in war_week.exposed})
        record.update(
            self.weeks[-1], moves=[move.model_dump(mode="json") for move in war_week.moves]
        )


def wars_present(viewer: Viewer) -> QuerySet[War]:
    return viewer.campaign.wars.order_by("-created_at")


def wars_of(viewer: Viewer, row: Organisation) -> list[War]:
    either_side = wars_present(viewer).filter(Q(first=row) | Q(second=row))
    return [with_sides(viewer, war) for war in either_side]


def open_weeks(viewer: Viewer) -> QuerySet[Week]:
    return open_weeks_in(viewer.campaign_id).order_by("-war__created_at")


def wars_being_fought(viewer: Viewer) -> list[War]:
    return [with_sides(viewer, week.war) for week in open_weeks(viewer).select_related("war")]


def with_sides(viewer: Viewer, war: War) -> War:
    rows = organisation_rows(viewer)
    war.first, war.second = rows[str(war.first_id)], rows[str(war.second_id)]
    return war


def war_rows_of(viewer: Viewer, war_id: UUID) -> WarRows:
    viewer.require_control()
    war = get_object_or_404(wars_present(viewer), id=war_id)
    weeks = Week.objects.filter(war=war).order_by("-number")
    recent = list(weeks[:_RECENT_WEEKS])
    # The chart needs only how each of the rest closed. Their moves are read if they are asked for.
    others = weeks.only("number", "closing")[_RECENT_WEEKS:]
    return WarRows(with_sides(viewer, war), [*recent, *others][::-1], viewer)
