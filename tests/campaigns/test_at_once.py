"""Requests that arrive together."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Barrier

import pytest
from django.db import connection

from campaigns.exchange.campaign_file.writing import write_campaign
from characters.actions.roster import recruit as recruit_alone
from tests.program import Program
from tests.samples import ines
from tests.table import Person

pytestmark = pytest.mark.django_db(transaction=True)


def together(*requests):
    """Each is a person, a route's arguments and data. It gives the statuses, in order of size."""
    browsers = [Person(person.table, person.user) for person, _, _ in requests]
    start = Barrier(len(requests))

    def send(browser, request):
        start.wait()
        try:
            return browser.post(*request[1], **request[2]).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, browsers, requests))


def test_one_clue_found_twice_at_once_counts_once(table):
    mission = table.add_mission()
    route = ("find_clue", mission, table.mission(mission).acts[0].clues[0].id)
    assert together(*[(table.control, route, {"nth": 1})] * 4) == [200] * 4
    assert table.mission(mission).acts[0].filled == 2


def test_the_same_points_spent_twice_at_once_count_once(table):
    table.start_session()
    route = ("agents:buy_skill", table.owner.agent_id)
    requests = [
        (table.owner, route, {"skill": f"{skill}:1"}) for skill in ("guns", "fists", "pilot")
    ]
    assert together(*requests) == [200, 422, 422]
    assert (table.owner.agent.banked_points, table.owner.agent.skill_points) == (0, 21)


def test_a_session_starts_once_while_players_mark_their_sheets(table):
    start = (table.control, ("start_session",), {})
    mark = (table.owner, ("agents:stress", table.owner.agent_id), {"stress": "social:2"})
    assert together(start, start, mark) == [200, 200, 422]
    assert (table.owner.agent.banked_points, table.owner.agent.condition.stress["social"]) == (1, 2)


def test_an_agent_brought_twice_at_once_arrives_once(table):
    free = recruit_alone(table.owner.user, ines())
    assert together(*[(table.owner, ("bring_agent",), {"agent": free.id})] * 3) == [200, 422, 422]


def test_an_export_stops_nobody_and_is_of_one_moment(table):
    mission = table.add_mission()

    def find_a_clue():
        try:
            table.find(mission, 0, 0)
        finally:
            connection.close()

    class Interrupted(BytesIO):
        def writelines(self, pieces):
            with ThreadPoolExecutor(1) as elsewhere:
                elsewhere.submit(find_a_clue).result()
            super().writelines(pieces)

    write_campaign(table.control.viewer, file := Interrupted())
    assert b"clue.found" not in file.getvalue()
    assert table.mission(mission).acts[0].filled == 2


def test_a_roll_accepted_twice_at_once_is_settled_once(table):
    agent = table.owner.agent_id
    roll = table.owner.program.do("make_roll", agent, skill="Burglary", difficulty=-9)
    programs = [Program(table.owner.user, name=f"Bot {number}") for number in range(4)]
    start = Barrier(len(programs))

    def accept(program):
        start.wait()
        try:
            return program.post("accept_roll", agent, roll["id"]).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(programs)) as pool:
        assert list(pool.map(accept, programs)) == [200] * 4
    assert table.owner.agent.condition.swing_dice == 1
