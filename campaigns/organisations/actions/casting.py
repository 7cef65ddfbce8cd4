"""Making villains, henchmen, goons and hazards. A villain is then built like an agent."""

from collections.abc import Callable
from random import Random
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import new_file
from campaigns.files.models import File
from campaigns.files.selectors.files import file_of
from campaigns.organisations.actions.filing import follow_name, opponent_in
from campaigns.organisations.actions.revealing import follow_rewording
from campaigns.organisations.models import Opponent
from campaigns.organisations.selectors.opposition import (
    chosen_organisation,
    opponent_of,
    opponents_present,
)
from characters.models import Character
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import check_not_stale
from swing.prose.links import for_anyone
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation import eric as agents_eric
from swing.rules.creation.eric import check_filled
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition import eric, hazards, minions, opponent
from swing.rules.opposition.aspect_lists import with_aspect
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.opposition.opponent import MOST_OPPONENTS, Sheet
from swing.web.viewer import changing


def check_room_for_opponents(viewer: Viewer, count: int) -> None:
    if opponents_present(viewer).count() + count > MOST_OPPONENTS:
        raise Refusal(f"A campaign holds {MOST_OPPONENTS} people and hazards. Delete one first.")


def create_opponent_row(
    viewer: Viewer, record: Recorder, figure: Agent | Sheet, file: File | None = None
) -> Opponent:
    """A person who has no file gets one."""
    if not (file or isinstance(figure, Hazard)):
        file = new_file(viewer, record, figure.known_as, File.Kind.PERSON)
    row = Opponent(campaign=viewer.campaign, kind="villain", file=file)
    if isinstance(figure, Agent):
        row.character = Character(owner=None)
        row.character.agent = figure
        record.create(row.character)
    else:
        row.kind, row.document = figure.kind, figure
    record.create(row)
    return row


def add_opponent(viewer: Viewer, *, figure: Agent | Sheet, place: str = "") -> Entry:
    with changing(viewer) as record:
        check_room_for_opponents(viewer, 1)
        row = create_opponent_row(viewer, record, figure)
        row.organisation_id, row.holding = _place(viewer, place)
        return record.note("opponent.created", row, opponent=str(row.id))


def create_opponent(
    viewer: Viewer, *, kind: str, name: str, quality: int | None, place: str, by_eric: bool
) -> Entry:
    blank = opponent.blank(kind, quality).but(name=name)
    figure = _by_eric(blank, viewer) if by_eric else blank
    return add_opponent(viewer, figure=figure, place=place)


def give_figures(viewer: Viewer, *, file_id: UUID, kind: str) -> Entry:
    """The players have no sign of it."""
    with changing(viewer) as record:
        file = file_of(viewer, file_id)
        if opponent_in(file):
            raise Refusal(f"{file} has figures already.")
        check_room_for_opponents(viewer, 1)
        figure = opponent.blank(kind).but(name=file.name, concept=for_anyone(file.summary))
        row = create_opponent_row(viewer, record, figure, file)
        return record.note("opponent.given_figures", row, opponent=str(row.id))


def _by_eric(blank: Agent | Sheet, viewer: Viewer) -> Agent | Sheet:
    if isinstance(blank, Agent):
        return agents_eric.fill_blanks(blank, viewer.rules, Random())
    return eric.fill_blanks(blank, viewer.rules, Random())


def add_example(viewer: Viewer, *, example: str) -> Entry:
    """One of the hazards for which the book gives figures."""
    for hazard in (each for rules in hazard_kinds().values() for each in rules.examples):
        if hazard.name == example:
            return add_opponent(viewer, figure=hazard)
    raise Refusal(f"The book has no hazard called “{example}”.")


def _place(viewer: Viewer, place: str) -> tuple[UUID | None, str]:
    """A place is blank, an organisation's id, or that and a holding's, with a slash between."""
    id_, _, holding = place.partition("/")
    if not id_:
        return None, ""
    row = chosen_organisation(viewer, id_)
    return row.id, holding and row.organisation.holding(holding).id


def place_opponent(viewer: Viewer, *, opponent_id: UUID, place: str) -> Entry | None:
    with changing(viewer) as record:
        row = opponent_of(viewer, opponent_id)
        organisation_id, holding = _place(viewer, place)
        record.update(row, organisation_id=organisation_id, holding=holding)
        return record.write("opponent.placed", row, opponent=str(opponent_id))


def _change(viewer: Viewer, opponent_id: UUID, change: Callable[[Sheet], Sheet]) -> Entry | None:
    with changing(viewer) as record:
        row = opponent_of(viewer, opponent_id)
        if isinstance(row.figure, Agent):
            raise Refusal("A villain is changed in the builder.")
        after = change(row.figure)
        follow_rewording(record, row, after)
        follow_name(record, row, after.known_as)
        record.update(row, document=after)
        return record.write("opponent.changed", row, opponent=str(opponent_id))


def _as_minion(sheet: Sheet) -> Henchman | Goons:
    if isinstance(sheet, Hazard):
        raise Refusal("A hazard has no aspects or stunts.")
    return sheet


def write(viewer: Viewer, *, opponent_id: UUID, field: str, value: str) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        if field.startswith("aspect-"):
            return sheet.but(aspects=with_aspect(_as_minion(sheet).aspects, field, value))
        return sheet.but(**{field: value})

    return _change(viewer, opponent_id, change)


def set_dial(
    viewer: Viewer, *, opponent_id: UUID, name: str, value: int, was: int | None = None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        check_not_stale(name.capitalize(), opponent.dial_called(sheet, name).value, was, value)
        return opponent.set_dial(sheet, name, value)

    return _change(viewer, opponent_id, change)


def set_arena(viewer: Viewer, *, opponent_id: UUID, arena: str) -> Entry | None:
    """What goons are good at, or a henchman is best at."""
    return _change(
        viewer, opponent_id, lambda sheet: minions.best_at(_as_minion(sheet), Arena(arena))
    )


def set_skill(viewer: Viewer, *, opponent_id: UUID, key: str, on: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return opponent.set_skill(sheet, key, bool(on), viewer.rules)

    return _change(viewer, opponent_id, change)


def set_stunt(viewer: Viewer, *, opponent_id: UUID, key: str, on: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return minions.set_stunt(_as_minion(sheet), key, bool(on), viewer.rules)

    return _change(viewer, opponent_id, change)


def set_effect(viewer: Viewer, *, opponent_id: UUID, key: str, on: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        if not isinstance(sheet, Hazard):
            raise Refusal("Only a hazard has effects.")
        return hazards.set_effect(sheet, key, bool(on))

    return _change(viewer, opponent_id, change)


def let_eric_choose(viewer: Viewer, *, opponent_id: UUID) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        filled = eric.fill_blanks(sheet, viewer.rules, Random())
        check_filled(sheet, filled)
        return filled

    return _change(viewer, opponent_id, change)
