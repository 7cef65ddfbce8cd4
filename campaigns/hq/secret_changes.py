"""Which changes ring the players' screens. A ring for a secret would say that there is one.

Nothing here is ever shown. It is only compared, before and after a change.
"""

from typing import Any
from uuid import UUID

from campaigns.files.models import File, Note, Thread
from campaigns.missions.models import Act, Appearance, Clue, Handout, Lead, Mission
from campaigns.missions.selectors.plots import Plot
from campaigns.organisations.models import Opponent, Organisation, War, Week
from campaigns.organisations.selectors.knowledge import known_of, pieces_of
from campaigns.sessions.models import Session
from characters.dice.tables import table_of
from characters.models import Character, Table
from swing.journal.models import Recorded
from swing.rules.options import TABLE_OPTIONS
from swing.rules.organisations.intelligence import link_piece
from swing.rules.plots.plot import Status
from swing.rules.table.events import Roll
from swing.rules.table.tabletop import Tabletop


def as_players_know(row: Recorded) -> object:
    """None if they know nothing of it. A kind that is not named here is taken to be open."""
    if row.deleted_at:
        return None
    match row:
        case Mission() | Act() | Clue() | Handout() | Lead():
            return _of_a_plot(row)
        case File() if row.writer_id:
            return _without(row, "secret_aliases")
        case File() if row.known_to:
            place = None if _is_an_unknown_file(row.place_id) else row.place_id
            secrets = ("secret_aliases", "tags", "place_id", *row.open_to_players)
            return _without(row, *secrets), place, row.open_texts()
        case Note() | Thread() if row.by_player:
            return row.snapshot()
        case Note() | Thread() if not row.is_private and not _is_on_a_secret(row):
            return _without(row, "outcome", *row.open_to_players), row.open_texts()
        case File() | Note() | Thread():
            return None
        case Organisation() if row.revealed:
            return row.revealed, known_of(row, people=[])
        case Opponent() if row.revealed:
            return row.organisation_id, [each for each in pieces_of(row) if each.is_revealed]
        case Organisation() | Opponent() | Appearance() | War() | Week():
            return None
        case Character() if row.is_villain:
            return _of_a_villain(row)
        case Table():
            return _in_the_open(row.top)
        case Session():
            return _without(row, "notes", "recap"), bool(row.recap), row.open_texts()
    return row.snapshot()


def _without(row: Recorded, *secrets: str) -> dict[str, Any]:
    return {name: value for name, value in row.snapshot().items() if name not in secrets}


def _is_an_unknown_file(id_: UUID | None) -> bool:
    return id_ is not None and File.objects.filter(id=id_, known_to={}, writer=None).exists()


def _is_on_a_secret(remark: Note | Thread) -> bool:
    if not isinstance(remark, Note):
        return False
    for model in (File, Mission, Handout, Organisation, Opponent):
        if subject := model.objects.filter(id=remark.about).first():
            return as_players_know(subject) is None
    return False


def _has_begun(mission: Mission) -> bool:
    return mission.status != Status.PLANNED


def _is_reached(act: Act) -> bool:
    earlier = act.mission.acts.filter(position__lt=act.position)
    return all(Plot(act.mission).whole_act(each).is_complete for each in earlier)


def _of_a_plot(row: Mission | Act | Clue | Handout | Lead) -> object:
    match row:
        case Mission() if _has_begun(row):
            is_attributed = row.organisation and link_piece(row.id) in row.organisation.revealed
            secrets = ("notes", "debriefed", "briefing", "" if is_attributed else "organisation_id")
            return _without(row, *secrets), row.open_texts()
        case Act() if _has_begun(row.mission) and (row.marks or _is_reached(row)):
            return _without(row, "notes")
        case Clue() if any(mark["clue"] == str(row.id) for mark in row.act.marks):
            return row.name, row.open_texts()
        case Handout() if row.revealed and _has_begun(row.mission):
            return row.name, row.open_texts()
        case Lead() if _has_begun(row.source) and _has_begun(row.target):
            return True
    return None


def _of_a_villain(villain: Character) -> object:
    on_stage = any(each.id == str(villain.id) for each in table_of(villain.log_id).top.scene.cast)
    dossier = Opponent.objects.filter(character=villain).first()
    if dossier:
        dossier.character = villain
    known = dossier and as_players_know(dossier)
    return (known, villain.agent.condition) if on_stage else known


def _in_the_open(top: Tabletop) -> object:
    events = [each for each in top.events if not (isinstance(each, Roll) and each.is_secret)]
    aspects = [each for each in top.scene.aspects if not each.is_hidden]
    options = [option.in_the_open(top) for option in TABLE_OPTIONS]
    return events, top.scene.but(aspects=tuple(aspects)), top.real_dice, top.tagged, options
