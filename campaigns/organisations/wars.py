"""Loading a war with its weeks, and storing what the rules make of it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.core.access import Access, remembered
from campaigns.organisations.loading import organisation_rows
from campaigns.organisations.models import Organisation, War, Week, open_weeks_in
from swing.compiled import compiled
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.wars.war_week import SIDES, Power, WarWeek

# This week, and those on the first page of the past.
_RECENT_WEEKS = 4


@dataclass
class WarRows:
    """A war's rows, which actions change. `war_week` is the same war as the rules see it."""

    war: War
    all_weeks: list[Week]
    _access: Access

    @property
    def weeks(self) -> list[Week]:
        present = (week for week in self.all_weeks if not week.deleted_at)
        return sorted(present, key=lambda week: week.number)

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
        rows, sides = (
            organisation_rows(self._access),
            (str(self.war.first_id), str(self.war.second_id)),
        )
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
        rows = organisation_rows(self._access)
        for id_, power in war_week.powers.items():
            if power != rows[id_].power:
                record.update(rows[id_], document=power)
        record.update(self.war, exposed={str(side): True for side in war_week.exposed})
        record.update(
            self.weeks[-1], moves=[move.model_dump(mode="json") for move in war_week.moves]
        )


def wars_present(access: Access) -> QuerySet[War]:
    return access.campaign.wars.filter(deleted_at=None).order_by("-created_at")


@compiled
def _wars_of(organisation_id: UUID) -> QuerySet[War]:
    either_side = Q(first=organisation_id) | Q(second=organisation_id)
    return War.objects.filter(either_side, deleted_at=None).order_by("-created_at")


def wars_of(access: Access, row: Organisation) -> list[War]:
    return [with_sides(access, war) for war in _wars_of(row.id)]


def open_weeks(access: Access) -> QuerySet[Week]:
    return open_weeks_in(access.campaign_id).order_by("-war__created_at")


def wars_being_fought(access: Access) -> list[War]:
    return [with_sides(access, week.war) for week in open_weeks(access).select_related("war")]


def with_sides(access: Access, war: War) -> War:
    rows = organisation_rows(access)
    war.first, war.second = rows[str(war.first_id)], rows[str(war.second_id)]
    return war


@compiled
def _war(campaign_id: UUID, war_id: UUID) -> QuerySet[War]:
    return War.objects.filter(campaign=campaign_id, id=war_id, deleted_at=None)


@compiled
def _recent_weeks(war_id: UUID) -> QuerySet[Week]:
    weeks = Week.objects.filter(war=war_id, deleted_at=None)
    return weeks.order_by("-number")[:_RECENT_WEEKS]


@compiled
def _other_weeks(war_id: UUID, recent_ids: list[UUID]) -> QuerySet[Week]:
    """The chart needs only how each closed. Their moves are read if they are asked for."""
    others = Week.objects.filter(war=war_id).exclude(id__in=recent_ids)
    return others.only("number", "closing", "deleted_at")


@remembered
def _war_rows(access: Access, war_id: UUID) -> WarRows:
    found = _war(access.campaign_id, war_id)
    if not found:
        raise Http404
    recent = _recent_weeks(war_id)
    weeks = [*recent, *_other_weeks(war_id, [week.id for week in recent])]
    war_rows = WarRows(with_sides(access, found[0]), weeks, access)
    access.hold([war_rows.war, *weeks])
    return war_rows


def war_rows_of(access: Access, war_id: UUID) -> WarRows:
    access.require_control()
    return _war_rows(access, war_id)
