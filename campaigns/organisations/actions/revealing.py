"""Letting the players know one more thing, or taking it back."""

from uuid import UUID

from django.db.models import Q

from campaigns.core.access import Access, acting
from campaigns.organisations.knowledge import pieces_of
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.rosters import (
    opponent_of,
    opponents_where,
    organisation_of,
    organisation_rows,
)
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.intelligence import NAME, link_piece
from swing.rules.problems import Refusal

_GONE = "That has since been changed or removed. Look again."


def set_revealed(record: Recorder, row: Organisation | Opponent, piece: str, on: bool) -> None:
    others = {key: True for key in row.revealed if key != piece}
    record.update(row, revealed=others | {piece: True} if on else others)


def reveal_of_organisation(access: Access, row_id: UUID, piece: str, on: int) -> Entry | None:
    """To reveal a member or an ally is also to reveal their name."""
    with acting(access) as record:
        row = organisation_of(access, row_id)
        if on and all(each.key != piece for each in pieces_of(row)):
            set_revealed(record, _linked(access, row, piece), NAME, True)
        if on and row.is_alliance and piece.startswith(link_piece("")):
            set_revealed(record, row, NAME, True)
        set_revealed(record, row, piece, bool(on))
        kind = "organisation.revealed" if on else "organisation.hidden"
        return record.write(kind, row, organisation=str(row_id))


def _linked(access: Access, row: Organisation, piece: str) -> Organisation | Opponent:
    people = [each for each in opponents_where(access, Q(organisation=row)) if each.is_person]
    allies = row.alliance.allies if row.is_alliance else ()
    linked: list[Organisation | Opponent] = [
        *people,
        *(organisation_rows(access)[a.id] for a in allies),
    ]
    for each in linked:
        if link_piece(each.id) == piece:
            return each
    raise Refusal(_GONE)


def reveal_of_opponent(access: Access, row_id: UUID, piece: str, on: int) -> Entry | None:
    with acting(access) as record:
        row = opponent_of(access, row_id)
        if on and all(each.key != piece for each in pieces_of(row)):
            raise Refusal(_GONE)
        set_revealed(record, row, piece, bool(on))
        return record.write(
            "opponent.revealed" if on else "opponent.hidden", row, opponent=str(row_id)
        )
