"""Deleting, restoring and copying. Restoring, and not undo, reverses a deletion."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.core.models import Seat
from campaigns.organisations.actions.building import (
    check_room_for_an_organisation,
    create_organisation_row,
)
from campaigns.organisations.actions.casting import check_room_for_opponents, create_opponent_row
from campaigns.organisations.actions.warring import check_room_for_a_war
from campaigns.organisations.loading import (
    alliance_of,
    members_of,
    opponent_of,
    opponents_where,
    organisation_of,
)
from campaigns.organisations.models import Opponent, Organisation, vet_loyalties
from campaigns.organisations.wars import war_rows_of, wars_present, with_sides
from characters.actions.portraying import copy_portraits
from characters.portraits import check_room_for_portrait
from swing.compiled import compiled
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.restoring import to_restore
from swing.rules import play
from swing.rules.agent import Agent
from swing.rules.carrying_over import carry_over
from swing.rules.organisations.alliance import Alliance, form_alliance
from swing.rules.organisations.building import unscathed
from swing.rules.problems import Refusal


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


@compiled
def _run_by(user_id: UUID) -> QuerySet[Seat, tuple[UUID, str]]:
    seats = Seat.objects.filter(user=user_id, is_control=True, campaign__deleted_at=None)
    return seats.order_by("-taken_at").values_list("campaign", "campaign__name")


def campaigns_run_by(access: Access) -> list[tuple[UUID, str]]:
    return _run_by(access.user.id)


def _destination(access: Access, campaign_id: UUID) -> Access:
    access.require_control()
    try:
        there = Access(access.user, campaign_id)
    except Http404:
        there = None
    if there is None or not there.seat.is_control:
        raise Refusal("You can copy only into a campaign that you run.")
    if not there.is_control:
        raise Refusal(f"You are viewing {there.campaign} as a player. Go back to Control there.")
    return there


def _copy_opponent(here: Access, there: Access, record: Recorder, row: Opponent) -> Opponent:
    figure = row.figure
    if isinstance(figure, Agent):
        figure = carry_over(play.unharmed(figure), here.rules, there.rules)
    return create_opponent_row(there, record, figure)


def _copy_villains_portraits(copies: Mapping[Opponent, Opponent]) -> None:
    pairs = [(row.character, copy.character) for row, copy in copies.items()]
    copy_portraits({villain: copy for villain, copy in pairs if villain and copy})


def copy_opponent(access: Access, row_id: UUID, campaign_id: UUID) -> Entry:
    """Only the other campaign changes, so only its lock is taken. Its players know nothing."""
    there, row = _destination(access, campaign_id), opponent_of(access, row_id)
    with acting(there) as record:
        check_room_for_opponents(there, 1)
        copy = _copy_opponent(access, there, record, row)
        _copy_villains_portraits({row: copy})
        return record.note("opponent.copied", copy, opponent=str(copy.id))


def copy_organisation(access: Access, row_id: UUID, campaign_id: UUID) -> Entry:
    """Unharmed, with its people and hazards. An alliance brings its members."""
    there, row = _destination(access, campaign_id), organisation_of(access, row_id)
    with acting(there) as record:
        copies = {
            each.id: create_organisation_row(there, record, unscathed(each.organisation))
            for each in members_of(access, row)
        }
        if row.is_alliance:
            copies[row.id] = create_organisation_row(there, record, _reformed(row, copies.values()))
        staff = opponents_where(access, Q(organisation__in=copies))
        check_room_for_opponents(there, len(staff))
        new_staff = {member: _copy_opponent(access, there, record, member) for member in staff}
        _copy_villains_portraits(new_staff)
        for member, copy in new_staff.items():
            copy.organisation = copies[member.organisation_id or row.id]
            copy.holding = member.holding
        made = copies[row.id]
        return record.note("organisation.copied", made, organisation=str(made.id))


def _reformed(row: Organisation, members: Iterable[Organisation]) -> Alliance:
    if row.alliance.has_collapsed:
        raise Refusal(f"{row} has collapsed. Copy its former members one by one.")
    fresh = form_alliance(row.name, {str(each.id): each.organisation for each in members})
    return fresh.but(concept=row.alliance.concept, notes=row.alliance.notes)
