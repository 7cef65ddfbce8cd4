"""A change that is sent again, because its answer was lost, happens once."""

from uuid import uuid4

import pytest
from django.db import transaction
from django.urls import reverse

from swing.journal.models import Entry
from tests.routes.table_of_routes import ROUTES

CHANGES = [route for route in ROUTES if route.data is not None and "control" in route.allowed]


def send(person, url, receipt, **data):
    return person.client.post(url, data, headers={"HX-Request": "true", "Swing-Receipt": receipt})


@pytest.mark.slow
def test_no_route_does_anything_twice(world):
    control, ids, done_once = world.table.control, vars(world.ids), []
    for route in CHANGES:
        if route.name.startswith(("api:", "accounts:")):
            continue
        url, receipt = reverse(route.name, args=[ids[name] for name in route.ids]), uuid4().hex
        data = {name: str(value).format(**ids) for name, value in route.data.items()}
        with transaction.atomic():
            send(control, url, receipt, **data)
            if Entry.objects.filter(receipt=receipt).exists():
                entries = Entry.objects.count()
                again = send(control, url, receipt, **data)
                assert again.status_code in (200, 208, 302), route
                assert Entry.objects.count() == entries, route
                done_once.append(route.name)
            transaction.set_rollback(True)

    assert {"campaigns:add_act", "campaigns:delete_mission", "exchange:demo"} <= set(done_once)


def test_a_new_receipt_is_a_new_change(table):
    url, first = table.url("create_mission"), uuid4().hex
    statuses = [
        send(table.control, url, receipt, name="Low Tide").status_code
        for receipt in (first, first, uuid4().hex)
    ]

    assert statuses == [200, 208, 200]
    assert table.campaign.missions.count() == 2
    assert "had already saved that" in table.control.get("missions").text


def test_a_late_copy_does_not_overwrite_what_followed_it(table):
    agent, receipt = table.owner.agent_id, uuid4().hex
    url = table.url("agents:stress", agent)
    send(table.owner, url, receipt, stress="physical:1")
    table.control.do("agents:stress", agent, stress="physical:3")

    assert send(table.owner, url, receipt, stress="physical:1").status_code == 208
    assert table.owner.agent.condition.stress["physical"] == 3


def test_a_refusal_does_not_use_up_its_receipt(table):
    url, receipt = table.url("create_mission"), uuid4().hex
    assert send(table.control, url, receipt, name="").status_code == 422
    assert send(table.control, url, receipt, name="Low Tide").status_code == 200


@pytest.mark.parametrize("receipt", ["", "1", "z" * 32])
def test_a_malformed_receipt_is_refused(table, receipt):
    answer = send(table.control, table.url("create_mission"), receipt, name="Low Tide")

    assert answer.status_code == 400
    assert "32 hexadecimal digits" in answer.text
    assert not table.campaign.missions.exists()
