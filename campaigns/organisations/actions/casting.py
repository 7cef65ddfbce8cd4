"""Making villains, henchmen, goons and hazards. A villain is then built like an agent."""

from collections.abc import Callable
from random import Random
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.organisations.actions.revealing import follow_rewording
from campaigns.organisations.loading import chosen_organisation, opponent_of, opponents_present
from campaigns.organisations.models import Opponent
from characters.models import Character
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import check_not_stale, with_text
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


def check_room_for_opponents(access: Access, count: int) -> None:
    if opponents_present(access).count() + count > MOST_OPPONENTS:
        raise Refusal(f"A campaign holds {MOST_OPPONENTS} people and hazards. Delete one first.")


def create_opponent_row(access: Access, record: Recorder, figure: Agent | Sheet) -> Opponent:
    row = Opponent(campaign=access.campaign, kind="villain")
    if isinstance(figure, Agent):
        row.character = Character(owner=None)
        row.character.agent = figure
        record.create(row.character)
    else:
        row.kind, row.document = figure.kind, figure
    record.create(row)
    access.hold([row])
    return row


def add_opponent(access: Access, figure: Agent | Sheet, place: str = "") -> Entry:
    with acting(access) as record:
        check_room_for_opponents(access, 1)
        row = create_opponent_row(access, record, figure)
        row.organisation_id, row.holding = _place(access, place)
        return record.note("opponent.created", row, opponent=str(row.id))


def create_opponent(
    access: Access, kind: str, name: str, quality: int | None, place: str, by_eric: bool
) -> Entry:
    blank = opponent.blank(kind, quality).but(name=name)
    figure = _by_eric(blank, access) if by_eric else blank
    return add_opponent(access, figure, place)


def _by_eric(blank: Agent | Sheet, access: Access) -> Agent | Sheet:
    if isinstance(blank, Agent):
        return agents_eric.fill_blanks(blank, access.rules, Random())
    return eric.fill_blanks(blank, access.rules, Random())


def add_example(access: Access, name: str) -> Entry:
    """One of the hazards for which the book gives figures."""
    for example in (each for rules in hazard_kinds().values() for each in rules.examples):
        if example.name == name:
            return add_opponent(access, example)
    raise Refusal(f"The book has no hazard called “{name}”.")


def _place(access: Access, place: str) -> tuple[UUID | None, str]:
    """A place is blank, an organisation's id, or that and a holding's, with a slash between."""
    id_, _, holding = place.partition("/")
    if not id_:
        return None, ""
    row = chosen_organisation(access, id_)
    return row.id, holding and row.organisation.holding(holding).id


def place_opponent(access: Access, row_id: UUID, place: str) -> Entry | None:
    with acting(access) as record:
        row = opponent_of(access, row_id)
        organisation_id, holding = _place(access, place)
        record.update(row, organisation_id=organisation_id, holding=holding)
        return record.write("opponent.placed", row, opponent=str(row_id))


def _change(access: Access, row_id: UUID, change: Callable[[Sheet], Sheet]) -> Entry | None:
    with acting(access) as record:
        row = opponent_of(access, row_id)
        if isinstance(row.figure, Agent):
            raise Refusal("A villain is changed in the builder.")
        after = change(row.figure)
        follow_rewording(record, row, after)
        record.update(row, document=after)
        return record.write("opponent.changed", row, opponent=str(row_id))


def _as_minion(sheet: Sheet) -> Henchman | Goons:
    if isinstance(sheet, Hazard):
        raise Refusal("A hazard has no aspects or stunts.")
    return sheet


def write(
    access: Access, row_id: UUID, field: str, text: str, began_from: str | None = None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        if field.startswith("aspect-"):
            return sheet.but(aspects=with_aspect(_as_minion(sheet).aspects, field, text))
        return with_text(sheet, field, text, began_from)

    return _change(access, row_id, change)


def set_dial(
    access: Access, row_id: UUID, name: str, value: int, was: int | None = None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        check_not_stale(name.capitalize(), opponent.dial_called(sheet, name).value, was, value)
        return opponent.set_dial(sheet, name, value)

    return _change(access, row_id, change)


def set_arena(access: Access, row_id: UUID, arena: str) -> Entry | None:
    """What goons are good at, or a henchman is best at."""
    return _change(access, row_id, lambda sheet: minions.best_at(_as_minion(sheet), Arena(arena)))


def set_skill(access: Access, row_id: UUID, skill: str, wanted: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return opponent.set_skill(sheet, skill, bool(wanted), access.rules)

    return _change(access, row_id, change)


def set_stunt(access: Access, row_id: UUID, key: str, wanted: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return minions.set_stunt(_as_minion(sheet), key, bool(wanted), access.rules)

    return _change(access, row_id, change)


def set_effect(access: Access, row_id: UUID, key: str, wanted: int) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        if not isinstance(sheet, Hazard):
            raise Refusal("Only a hazard has effects.")
        return hazards.set_effect(sheet, key, bool(wanted))

    return _change(access, row_id, change)


def let_eric_choose(access: Access, row_id: UUID) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        filled = eric.fill_blanks(sheet, access.rules, Random())
        check_filled(sheet, filled)
        return filled

    return _change(access, row_id, change)
