"""A player is rung by every change that they can see, and not by Control's secret ones."""

import re

import pytest
from django.db import transaction

from campaigns.core.listening import listener_in, marks_of
from tests.desk import post_as_htmx
from tests.routes.occasions import form_that_succeeds
from tests.routes.table_of_routes import ROUTES
from tests.routes.test_repeats import CHANGES, browser_for
from tests.story import add_note, add_thread, open_file

CONTROLS_CHANGES = [n for n in CHANGES if "control" in n.allowed and n.ids[:1] == ("campaign",)]
PLAYERS_PAGES = [
    n
    for n in ROUTES
    if n.is_a_page and "owner" in n.allowed and n.ids[:1] in [("campaign",), ("agent",)]
]
# An edition changes with every ring, whether or not the page does.
_TOKEN = re.compile(r'(name="(csrfmiddlewaretoken|receipt)" value|data-edition)="[^"]*"')


def mark_of(person):
    listener = listener_in(person.viewer.seat)
    return lambda: marks_of([listener]).get(listener)


def pages_of(world):
    for page in PLAYERS_PAGES:
        yield _TOKEN.sub("", world.table.owner.client.get(page.url(world)).text)


@pytest.fixture(scope="module")
def pages_at_first():
    return []


@pytest.mark.slow
@pytest.mark.parametrize("route", CONTROLS_CHANGES, ids=str)
def test_a_player_is_rung_just_when_their_pages_change(world, pages_at_first, route):
    mark = mark_of(world.table.owner)
    pages_at_first[:] = pages_at_first or pages_of(world)
    untouched = world.table.campaign.log.entries.count()
    with transaction.atomic():
        form = form_that_succeeds(world, route, "control")
        needs_an_occasion = world.table.campaign.log.entries.count() != untouched
        pages, before = list(pages_of(world)) if needs_an_occasion else pages_at_first, mark()
        post_as_htmx(browser_for(world, route), route.url(world), form)
        has_changed = any(old != new for old, new in zip(pages, pages_of(world), strict=True))
        is_rung = mark() != before
        transaction.set_rollback(True)
    assert is_rung == has_changed


def test_secrets_at_the_table_ring_control_alone(world):
    control, villain = world.table.control, world.ids.villains_sheet
    controls, players = mark_of(control), mark_of(world.table.owner)
    marks_before = controls(), players()

    control.play("roll", actor=villain, skill="guns", secret=1)
    control.play("add_aspect", text="A trapdoor", hidden=1)
    control.do("agents:notes", villain, notes="He limps")
    control.do("write_up", world.ids.session, notes="She lied")

    assert controls() != marks_before[0]
    assert players() == marks_before[1]
    control.play("roll", actor=villain, skill="guns")
    assert players() != marks_before[1]


def rung_by(table, change):
    people = {"owner": table.owner, "teammate": table.teammate}
    before = {name: mark_of(person)() for name, person in people.items()}
    change()
    return {name for name, person in people.items() if mark_of(person)() != before[name]}


def test_a_players_secrets_ring_no_teammate(table):
    owner, agent = table.owner, table.owner.agent_id
    for change in (
        lambda: owner.do("agents:notes", agent, notes="I work for Moscow"),
        lambda: table.control.do("agents:notes", agent, notes="She works for Peking"),
        lambda: add_note(owner, agent, "My own affair", private="on"),
        lambda: add_thread(owner, "Is Osei the mole?", private="on"),
    ):
        assert rung_by(table, change) == {"owner"}
    assert rung_by(table, lambda: add_note(owner, agent, "For all")) == {"owner", "teammate"}


def test_a_file_rings_only_those_who_know_of_it(table):
    control, owner, teammate = table.control, table.owner, table.teammate
    rosa, flat = open_file(control, "Rosa"), open_file(control, "Her flat", "place")

    def tell(person, file):
        return rung_by(table, lambda: control.do("reveal_file", file, agent=person.agent_id, on=1))

    assert tell(owner, rosa) == {"owner"}
    assert rung_by(table, lambda: control.do("edit_file", rosa, text="A singer")) == {"owner"}
    assert rung_by(table, lambda: add_note(control, rosa, "She hums")) == {"owner"}
    assert tell(teammate, rosa) == {"teammate"}
    assert tell(teammate, flat) == {"teammate"}
    assert rung_by(table, lambda: control.do("edit_file", rosa, place="Her flat")) == {"teammate"}


def test_undoing_a_secret_is_a_secret(world):
    control, players = world.table.control, mark_of(world.table.owner)
    before = players()
    control.do("add_act", world.ids.planned, name="Low Tide")
    control.do("undo", entry=world.table.campaign.log.entries.last().number)
    assert players() == before


def test_merging_a_secret_file_and_its_notes_rings_no_player(table):
    known = open_file(table.control, "Rosa Lind", known=True)
    secret = open_file(table.control, "The Courier")
    add_note(table.control, secret, "For when they know")
    mark = mark_of(table.owner)
    before = mark()
    table.control.do("merge_files", known, other=secret)
    assert mark() == before
