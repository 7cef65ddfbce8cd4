"""Deleting and restoring. Restoring, and not undo, reverses a deletion."""

from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.organisations.actions.building import (
    check_room_for_organisations,
)
from campaigns.organisations.actions.casting import check_room_for_opponents
from campaigns.organisations.actions.filing import (
    catch_up_with_file,
    has_a_story,
    opponent_in,
    set_deleted,
)
from campaigns.organisations.actions.warring import check_room_for_a_war
from campaigns.organisations.models import Opponent, Organisation, War, vet_loyalties
from campaigns.organisations.selectors.opposition import (
    alliance_of,
    opponent_of,
    organisation_of,
)
from campaigns.organisations.selectors.wars import war_rows_of, wars_of, with_sides
from characters.selectors.portraits import check_room_for_portrait
from swing.journal.models import Entry
from swing.journal.restoring import to_restore
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing


def delete_organisation(viewer: Viewer, *, organisation_id: UUID) -> Entry:
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        if wars := wars_of(viewer, row):
            raise Refusal(f"{row} is a side in a war. First delete the war of {wars[0]}.")
        if (alliance := alliance_of(viewer, row)) and alliance is not row:
            raise Refusal(f"{row} is in {alliance}. It must leave that first.")
        record.update(row, deleted_at=timezone.now())
        return record.note("organisation.deleted", row, organisation=str(organisation_id))


def restore_organisation(viewer: Viewer, *, organisation_id: UUID) -> Entry:
    with changing(viewer) as record:
        row = to_restore(Organisation, record.log_id, organisation_id)
        check_room_for_organisations(viewer)
        record.update(row, deleted_at=None)
        if row.is_alliance:
            vet_loyalties(row)
        return record.note("organisation.restored", row, organisation=str(organisation_id))


def delete_opponent(viewer: Viewer, *, opponent_id: UUID) -> Entry:
    with changing(viewer) as record:
        row = opponent_of(viewer, opponent_id)
        set_deleted(record, row, deleted=True)
        if row.file and not has_a_story(row.file, row):
            record.update(row.file, deleted_at=timezone.now())
        return record.note("opponent.deleted", row, opponent=str(opponent_id))


def restore_opponent(viewer: Viewer, *, opponent_id: UUID) -> Entry:
    with changing(viewer) as record:
        row = to_restore(Opponent, record.log_id, opponent_id)
        check_room_for_opponents(viewer, 1)
        if row.character:
            check_room_for_portrait(row.character, record.log_id)
        if row.file:
            if opponent_in(row.file):
                raise Refusal(f"{row.file} has other figures now. Delete those first.")
            record.update(row.file, deleted_at=None)
            catch_up_with_file(record, row, row.file)
        set_deleted(record, row, deleted=False)
        return record.note("opponent.restored", row, opponent=str(opponent_id))


def delete_war(viewer: Viewer, *, war_id: UUID) -> Entry:
    """The harm that it did stays on the sheets."""
    with changing(viewer) as record:
        war = war_rows_of(viewer, war_id).war
        record.update(war, deleted_at=timezone.now())
        return record.note("war.deleted", war, war=str(war_id))


def restore_war(viewer: Viewer, *, war_id: UUID) -> Entry:
    with changing(viewer) as record:
        war = with_sides(viewer, to_restore(War, record.log_id, war_id))
        check_room_for_a_war(viewer)
        for side in (war.first, war.second):
            if side.deleted_at:
                raise Refusal(f"{side} has been deleted. Restore it first.")
        if any(week.is_open for week in war.weeks.all()):
            vet_loyalties(war)
        record.update(war, deleted_at=None)
        return record.note("war.restored", war, war=str(war_id))
