"""Copying the opposition into a campaign that the same person runs."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.http import Http404

from campaigns.core.selectors.seats import seats_of
from campaigns.core.viewer import Viewer
from campaigns.files.actions.arriving import take_pictures, take_story
from campaigns.files.selectors.parts import story_part
from campaigns.files.selectors.pictures import keys_shown_by, pictures_called
from campaigns.organisations.actions.building import (
    check_room_for_organisations,
    create_organisation_row,
)
from campaigns.organisations.actions.casting import check_room_for_opponents, create_opponent_row
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.files import keys_of_people
from campaigns.organisations.selectors.opposition import (
    members_of,
    opponent_of,
    opponents_present,
    organisation_of,
)
from characters.actions.portraying import copy_portraits
from swing.formats.file_shape import StoryPart
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.careers.carrying_over import carry_over
from swing.rules.condition import play
from swing.rules.organisations.alliance import Alliance, form_alliance
from swing.rules.organisations.building import unscathed
from swing.web.viewer import changing


def campaigns_run_by(viewer: Viewer) -> list[tuple[UUID, str]]:
    seats = seats_of(viewer.user).filter(is_control=True)
    return list(seats.values_list("campaign", "campaign__name"))


def _destination(viewer: Viewer, campaign_id: UUID) -> Viewer:
    viewer.require_control()
    try:
        there = Viewer(viewer.user, campaign_id)
    except Http404:
        there = None
    if there is None or not there.seat.is_control:
        raise Refusal("You can copy only into a campaign that you run.")
    if not there.is_control:
        raise Refusal(f"You are viewing {there.campaign} as a player. Go back to Control there.")
    return there


def _copy_opponent(here: Viewer, there: Viewer, record: Recorder, row: Opponent) -> Opponent:
    figure = row.figure
    if isinstance(figure, Agent):
        figure = carry_over(play.unharmed(figure), here.rules, there.rules)
    copy = create_opponent_row(there, record, figure)
    if row.file and copy.file:
        take_story(record, copy.file, StoryPart(**story_part(row.file)))
    return copy


def _copy_villains_portraits(record: Recorder, copies: Mapping[Opponent, Opponent]) -> None:
    pairs = [(row.character, copy.character) for row, copy in copies.items()]
    copy_portraits(record, {villain: copy for villain, copy in pairs if villain and copy})


def copy_opponent(viewer: Viewer, *, opponent_id: UUID, campaign_id: UUID) -> Entry:
    """Only the other campaign changes, so only its lock is taken. Its players know nothing."""
    there, row = _destination(viewer, campaign_id), opponent_of(viewer, opponent_id)
    with changing(there) as record:
        check_room_for_opponents(there, 1)
        copy = _copy_opponent(viewer, there, record, row)
        _copy_villains_portraits(record, {row: copy})
        take_pictures(record, pictures_called(viewer.log_id, keys_of_people([row])))
        return record.note("opponent.copied", copy, opponent=str(copy.id))


def copy_organisation(viewer: Viewer, *, organisation_id: UUID, campaign_id: UUID) -> Entry:
    """Unharmed, with its people and hazards. An alliance brings its members."""
    there, row = _destination(viewer, campaign_id), organisation_of(viewer, organisation_id)
    with changing(there) as record:
        check_room_for_organisations(there, len(members_of(viewer, row)) + row.is_alliance)
        copies = {
            each.id: create_organisation_row(there, record, unscathed(each.organisation))
            for each in members_of(viewer, row)
        }
        if row.is_alliance:
            copies[row.id] = create_organisation_row(there, record, _reformed(row, copies.values()))
        staff = opponents_present(viewer).filter(organisation__in=copies)
        check_room_for_opponents(there, len(staff))
        new_staff = {member: _copy_opponent(viewer, there, record, member) for member in staff}
        _copy_villains_portraits(record, new_staff)
        for member, copy in new_staff.items():
            copy.organisation = copies[member.organisation_id or row.id]
            copy.holding = member.holding
        keys = keys_shown_by([row, *members_of(viewer, row)]) | keys_of_people(staff)
        take_pictures(record, pictures_called(viewer.log_id, keys))
        made = copies[row.id]
        return record.note("organisation.copied", made, organisation=str(made.id))


def _reformed(row: Organisation, members: Iterable[Organisation]) -> Alliance:
    if row.alliance.has_collapsed:
        raise Refusal(f"{row} has collapsed. Copy its former members one by one.")
    fresh = form_alliance(row.name, {str(each.id): each.organisation for each in members})
    return fresh.but(concept=row.alliance.concept, notes=row.alliance.notes)
