"""Forming alliances, and wearing them down."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.organisations.actions.building import enrol
from campaigns.organisations.models import Organisation
from campaigns.organisations.rosters import chosen_organisation, organisation_of
from campaigns.organisations.wars import wars_being_fought
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.organisations import alliance
from swing.rules.problems import Refusal


def _candidate(access: Access, id_: UUID, joining: Organisation | None = None) -> Organisation:
    row = chosen_organisation(access, id_)
    if row is joining:
        raise Refusal("An alliance cannot be inside itself.")
    if row.is_alliance:
        raise Refusal(f"One alliance cannot be inside another. Ask the members of {row} instead.")
    return row


def _check_at_peace(access: Access, ids: set[str]) -> None:
    for war in wars_being_fought(access):
        if {str(war.first_id), str(war.second_id)} <= ids:
            raise Refusal(f"Allies cannot be at war. First end the war of {war}.")


def form_alliance(access: Access, name: str, founders: Sequence[UUID]) -> Entry:
    with acting(access) as record:
        sheets = {str(id_): _candidate(access, id_).organisation for id_ in founders}
        _check_at_peace(access, set(sheets))
        row = enrol(access, record, alliance.form_alliance(name, sheets))
        row.check_free_to_join(set(sheets))
        return record.note("alliance.formed", row, organisation=str(row.id))


def admit(access: Access, row_id: UUID, member_id: UUID) -> Entry | None:
    with acting(access) as record:
        row = organisation_of(access, row_id)
        newcomer = _candidate(access, member_id, joining=row).organisation
        larger = alliance.admit(row.alliance, str(member_id), newcomer)
        row.check_free_to_join({str(member_id)})
        _check_at_peace(access, {str(row_id), *larger.members})
        record.update(row, document=larger)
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
