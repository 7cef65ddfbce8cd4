"""Storing the people and hazards that a file brings. The players know nothing of them."""

from collections.abc import Sequence

from campaigns.core.viewer import Viewer
from campaigns.files.actions.arriving import take_story
from campaigns.files.selectors.parts import story_part
from campaigns.organisations.actions.casting import check_room_for_opponents, create_opponent_row
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.opposition import opponents_present
from characters.actions.portraying import first_portrait
from characters.models import Portrait
from swing.formats.agents import agent_file_data
from swing.formats.file_shape import StoryPart
from swing.formats.people import Person
from swing.journal.importing import store_earlier_history
from swing.journal.picture_allowance import enclose_pictures
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.opposition.opponent import Sheet


def add_people(
    viewer: Viewer, record: Recorder, people: Sequence[Person], organisation: Organisation | None
) -> list[Opponent]:
    check_room_for_opponents(viewer, len(people))
    rows, portraits = [], []
    for person in people:
        row = create_opponent_row(viewer, record, person.under(viewer.rules))
        if organisation and not person.is_independent:
            row.organisation = organisation
            # One that the campaign already had has other ids than its file's, in the same order.
            if person.holding:
                row.holding = organisation.organisation.holdings[person.holding - 1].id
        if row.file and person.story:
            take_story(record, row.file, person.story)
        if row.character:
            portraits += first_portrait(row.character, person.portrait)
            record.enclose(store_earlier_history(person.history, row.character.id))
        rows.append(row)
    enclose_pictures(record, sum(each.size for each in portraits))
    Portrait.objects.bulk_create(portraits, batch_size=1)
    return rows


def find_or_add_people(
    viewer: Viewer, record: Recorder, people: Sequence[Person], organisation: Organisation | None
) -> list[Opponent]:
    """Missions share a cast, so one that the campaign already has, unchanged, is not made twice."""
    rules, spare = viewer.rules, list(opponents_present(viewer))

    def found(person: Person) -> Opponent | None:
        figure = person.under(rules)
        for row in spare:
            if str(row) != figure.known_as or _built(row.figure, rules) != _built(figure, rules):
                continue
            if not person.story or person.story == _story_of(row):
                spare.remove(row)
                return row
        return None

    rows = [found(person) for person in people]
    missing = [person for person, row in zip(people, rows, strict=True) if row is None]
    added = iter(add_people(viewer, record, missing, organisation))
    return [row or next(added) for row in rows]


def _story_of(row: Opponent) -> StoryPart | None:
    return StoryPart(**story_part(row.file)) if row.file else None


def _built(figure: Agent | Sheet, rules: HouseRules) -> object:
    """A villain's file gives its parts new ids."""
    return agent_file_data(figure, rules) if isinstance(figure, Agent) else figure
