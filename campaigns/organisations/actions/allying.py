"""Forming alliances, and wearing them down."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.models import Organisation, vet_loyalties
from campaigns.organisations.selectors.opposition import chosen_organisation, organisation_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.organisations import alliance
from swing.web.viewer import changing


def _candidate(viewer: Viewer, id_: UUID, joining: Organisation | None = None) -> Organisation:
    row = chosen_organisation(viewer, id_)
    if row is joining:
        raise Refusal("An alliance cannot be inside itself.")
    if row.is_alliance:
        raise Refusal(f"One alliance cannot be inside another. Ask the members of {row} instead.")
    return row


def form_alliance(viewer: Viewer, *, name: str, members: Sequence[UUID]) -> Entry:
    with changing(viewer) as record:
        sheets = {str(id_): _candidate(viewer, id_).organisation for id_ in members}
        row = create_organisation_row(viewer, record, alliance.form_alliance(name, sheets))
        vet_loyalties(row)
        return record.note("alliance.formed", row, organisation=str(row.id))


def admit(viewer: Viewer, *, organisation_id: UUID, member_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        newcomer = _candidate(viewer, member_id, joining=row).organisation
        record.update(row, document=alliance.admit(row.alliance, str(member_id), newcomer))
        vet_loyalties(row)
        return record.write(
            "alliance.joined", row, organisation=str(organisation_id), ally=str(member_id)
        )


def walk_out(viewer: Viewer, *, organisation_id: UUID, member_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        record.update(row, document=alliance.walk_out(row.alliance, str(member_id)))
        return record.write(
            "alliance.left", row, organisation=str(organisation_id), ally=str(member_id)
        )


def lose_cohesion(record: Recorder, row: Organisation, involved: Sequence[UUID]) -> None:
    record.update(row, document=alliance.foil_plot(row.alliance, [str(id_) for id_ in involved]))


def foil_plot(
    viewer: Viewer, *, organisation_id: UUID, foiled: int, involved: Sequence[UUID]
) -> Entry | None:
    """`foiled` says which plot this is, so that pressing on two screens counts once."""
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        if row.alliance.cohesion.lost >= foiled:
            return None
        if not involved:
            raise Refusal("Tick the members that had a hand in the plot.")
        lose_cohesion(record, row, involved)
        return record.write("alliance.foiled", row, organisation=str(organisation_id))
