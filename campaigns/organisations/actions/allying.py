"""Forming alliances, and wearing them down."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.loading import chosen_organisation, organisation_of
from campaigns.organisations.models import Organisation, vet_loyalties
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.organisations import alliance


def _candidate(access: Access, id_: UUID, joining: Organisation | None = None) -> Organisation:
    row = chosen_organisation(access, id_)
    if row is joining:
        raise Refusal("An alliance cannot be inside itself.")
    if row.is_alliance:
        raise Refusal(f"One alliance cannot be inside another. Ask the members of {row} instead.")
    return row


def form_alliance(access: Access, name: str, founders: Sequence[UUID]) -> Entry:
    with acting(access) as record:
        sheets = {str(id_): _candidate(access, id_).organisation for id_ in founders}
        row = create_organisation_row(access, record, alliance.form_alliance(name, sheets))
        vet_loyalties(row)
        return record.note("alliance.formed", row, organisation=str(row.id))


def admit(access: Access, row_id: UUID, member_id: UUID) -> Entry | None:
    with acting(access) as record:
        row = organisation_of(access, row_id)
        newcomer = _candidate(access, member_id, joining=row).organisation
        record.update(row, document=alliance.admit(row.alliance, str(member_id), newcomer))
        vet_loyalties(row)
        return record.write("alliance.joined", row, organisation=str(row_id), ally=str(member_id))


def walk_out(access: Access, row_id: UUID, member_id: UUID) -> Entry | None:
    with acting(access) as record:
        row = organisation_of(access, row_id)
        record.update(row, document=alliance.walk_out(row.alliance, str(member_id)))
        return record.write("alliance.left", row, organisation=str(row_id), ally=str(member_id))


def lose_cohesion(record: Recorder, row: Organisation, involved: Sequence[UUID]) -> None:
    record.update(row, document=alliance.foil_plot(row.alliance, [str(id_) for id_ in involved]))


def foil_plot(access: Access, row_id: UUID, foiled: int, involved: Sequence[UUID]) -> Entry | None:
    """`foiled` says which plot this is, so that two taps on one button count once."""
    with acting(access) as record:
        row = organisation_of(access, row_id)
        if row.alliance.cohesion.lost >= foiled:
            return None
        if not involved:
            raise Refusal("Tick the members that had a hand in the plot.")
        lose_cohesion(record, row, involved)
        return record.write("alliance.foiled", row, organisation=str(row_id))
