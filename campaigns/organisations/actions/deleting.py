"""Deleting and restoring. Restoring, and not undo, reverses a deletion."""

from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.organisations.actions.building import (
    check_room_for_an_organisation,
)
from campaigns.organisations.actions.casting import check_room_for_opponents
from campaigns.organisations.actions.warring import check_room_for_a_war
from campaigns.organisations.loading import (
    alliance_of,
    opponent_of,
    organisation_of,
)
from campaigns.organisations.models import Opponent, vet_loyalties
from campaigns.organisations.wars import war_rows_of, wars_present, with_sides
from characters.portraits import check_room_for_portrait
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.restoring import to_restore
from swing.rules.basics.problems import Refusal


def delete_organisation(access: Access, row_id: UUID) -> Entry:
    with acting(access) as record:
        row = organisation_of(access, row_id)
        if war := wars_present(access).filter(Q(first=row) | Q(second=row)).first():
            raise Refusal(f"{row} is a side in a war. First delete the war of {war}.")
        if (alliance := alliance_of(access, row)) and alliance is not row:
            raise Refusal(f"{row} is in {alliance}. It must leave that first.")
        record.update(row, deleted_at=timezone.now())
        return record.note("organisation.deleted", row, organisation=str(row_id))


def restore_organisation(access: Access, row_id: UUID) -> Entry:
    with acting(access) as record:
        row = to_restore(access.campaign.organisations.all(), row_id)
        check_room_for_an_organisation(access)
        record.update(row, deleted_at=None)
        if row.is_alliance:
            vet_loyalties(row)
        return record.note("organisation.restored", row, organisation=str(row_id))


def _set_deleted(record: Recorder, row: Opponent, *, deleted: bool) -> None:
    for each in filter(None, (row, row.character)):
        record.update(each, deleted_at=timezone.now() if deleted else None)


def delete_opponent(access: Access, row_id: UUID) -> Entry:
    with acting(access) as record:
        row = opponent_of(access, row_id)
        _set_deleted(record, row, deleted=True)
        return record.note("opponent.deleted", row, opponent=str(row_id))


def restore_opponent(access: Access, row_id: UUID) -> Entry:
    with acting(access) as record:
        row = to_restore(access.campaign.opponents.all(), row_id)
        check_room_for_opponents(access, 1)
        if row.character:
            check_room_for_portrait(row.character, record.log_id)
        _set_deleted(record, row, deleted=False)
        return record.note("opponent.restored", row, opponent=str(row_id))


def delete_war(access: Access, war_id: UUID) -> Entry:
    """The harm that it did stays on the sheets."""
    with acting(access) as record:
        war = war_rows_of(access, war_id).war
        record.update(war, deleted_at=timezone.now())
        return record.note("war.deleted", war, war=str(war_id))


def restore_war(access: Access, war_id: UUID) -> Entry:
    with acting(access) as record:
        war = with_sides(access, to_restore(access.campaign.wars.all(), war_id))
        check_room_for_a_war(access)
        for side in (war.first, war.second):
            if side.deleted_at:
                raise Refusal(f"{side} has been deleted. Restore it first.")
        if any(week.is_open for week in war.weeks.all()):
            vet_loyalties(war)
        record.update(war, deleted_at=None)
        return record.note("war.restored", war, war=str(war_id))
