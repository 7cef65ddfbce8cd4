"""Letting the players know one more thing, or taking it back."""

from uuid import UUID

from django.db.models import Q

from campaigns.core.viewer import Viewer
from campaigns.files.actions.revealing import set_known
from campaigns.files.models import TEAM
from campaigns.organisations.actions.filing import follow_name
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.knowledge import named_by_link, pieces_of
from campaigns.organisations.selectors.opposition import (
    opponent_of,
    organisation_of,
    organisation_rows,
    staff_of,
)
from characters.dice.tables import table_of
from characters.models import Character
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.organisations.intelligence import (
    NAME,
    aspect_piece,
    link_piece,
    rewordings,
    still_revealed,
)
from swing.rules.table.state.tabletop import Scene
from swing.web.viewer import changing

_IN_THE_JOURNAL = {
    "Name": "the name",
    "Concept": "the concept",
    "Aspect": "an aspect",
    "Holding": "a holding",
}


def set_revealed(record: Recorder, row: Organisation | Opponent, piece: str, on: bool) -> None:
    others = {key: True for key in row.revealed if key != piece}
    changes_the_name = piece == NAME and on != (NAME in row.revealed)
    record.update(row, revealed=others | {piece: True} if on else others)
    if changes_the_name and isinstance(row, Opponent) and row.file:
        set_known(record, row.file, TEAM, on)


def note_uncovered(record: Recorder, before: Scene, after: Scene) -> None:
    """An aspect that comes to light at the table goes into the dossier too."""
    was_known = {member.id: set(member.known) for member in before.cast}
    for member in after.cast:
        changed = set(member.known) ^ was_known.get(member.id, set(member.known))
        whose = Q(id=member.dossier or None) if member.minion else Q(character=member.id)
        if changed and (row := Opponent.objects.filter(whose, log=record.log_id).first()):
            row = record.as_changed(row)
            for text in changed & {n.words for n in pieces_of(row) if n.kind == "Aspect"}:
                set_revealed(record, row, aspect_piece(text), text in member.known)


def follow_rewording(record: Recorder, row: Organisation | Opponent, after: object) -> None:
    """Call it before storing the sheet `after`, so that an aspect that is reworded stays known."""
    reworded = rewordings(getattr(row.document, "aspects", {}), getattr(after, "aspects", {}))
    record.update(row, revealed=still_revealed(row.revealed, reworded))


def _aspects_of(villain: Agent) -> dict[str, str]:
    """With those that play has left, which the table reveals too."""
    return villain.aspects | {slot: n.text for slot, n in villain.condition.consequences.items()}


def follow_villain(record: Recorder, villain: Character, after: Agent) -> None:
    """The same for a villain, in their dossier and at the table. Settings name this."""
    reworded = rewordings(_aspects_of(villain.agent), _aspects_of(after))
    if not reworded and after.known_as == str(villain):
        return
    row, table = Opponent.objects.get(character=villain), table_of(villain.log_id)
    follow_name(record, row, after.known_as)
    record.update(row, revealed=still_revealed(row.revealed, reworded))
    scene = table.top.scene
    cast = tuple(
        member.but(known=tuple(reworded.get(text, text) for text in member.known))
        if member.id == str(villain.id)
        else member
        for member in scene.cast
    )
    if cast != scene.cast:
        record.update(table, top=table.top.but(scene=scene.but(cast=cast)))


def reveal_of_organisation(
    viewer: Viewer, *, organisation_id: UUID, key: str, on: int
) -> Entry | None:
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        set_revealed(record, row, key, bool(on))
        linked = _linked(viewer, row, key)
        if linked is None:
            kind, words = _told_of(row, key, on)
            return record.write(
                f"organisation.{kind}", row, organisation=str(organisation_id), piece=words
            )
        if on:
            for each in named_by_link(row, linked):
                set_revealed(record, each, NAME, True)
        role = "ally" if isinstance(linked, Organisation) else "opponent"
        kind = f"{role}.{'linked' if on else 'unlinked'}"
        return record.write(kind, row, organisation=str(organisation_id), **{role: str(linked.id)})


def _linked(viewer: Viewer, row: Organisation, piece: str) -> Organisation | Opponent | None:
    if not piece.startswith(link_piece("")):
        return None
    people = [each for each in staff_of(viewer, row) if each.is_person]
    allies = row.alliance.allies if row.is_alliance else ()
    linked: list[Organisation | Opponent] = [
        *people,
        *(organisation_rows(viewer)[ally.id] for ally in allies),
    ]
    return next((each for each in linked if link_piece(each.id) == piece), None)


def _told_of(row: Organisation | Opponent, piece: str, on: int) -> tuple[str, str]:
    """The end of the entry's kind, and what sort of piece it was."""
    for each in pieces_of(row):
        if each.key == piece:
            return "revealed" if on else "hidden", _IN_THE_JOURNAL[each.kind]
    raise Refusal("That has since been changed or removed. Look again.")


def reveal_of_opponent(viewer: Viewer, *, opponent_id: UUID, key: str, on: int) -> Entry | None:
    with changing(viewer) as record:
        row = opponent_of(viewer, opponent_id)
        kind, words = _told_of(row, key, on)
        set_revealed(record, row, key, bool(on))
        return record.write(f"opponent.{kind}", row, opponent=str(opponent_id), piece=words)
