"""What a visitor sees, and what the log keeps, when something fails."""

from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.core.cache import cache
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from psycopg.errors import DiskFull

from swing.hosting.logs import DiscreetFormatter
from tests.program import Program

SECRET = "The butler did it"


def logged(caplog):
    for record in caplog.records:
        # Another handler has left its own wording here.
        record.exc_text = None
    return "\n".join(map(DiscreetFormatter().format, caplog.records))


def refuse(*query):
    raise OperationalError("connection refused\nIs the server running?")


@pytest.mark.django_db(transaction=True)
def test_a_database_that_is_down_gives_a_plain_message(table, caplog):
    client = table.owner.client
    client.raise_request_exception = False
    front = table.campaign.get_absolute_url()
    with connection.execute_wrapper(refuse):
        pages = [client.get(front), client.post(reverse("agents:start"))]
        pages += [client.get(reverse("agents:blank_sheet")), client.get("/nowhere/")]
        api = client.get("/api/v1/agents", headers={"Authorization": "Bearer any"})

    for page in pages:
        assert page.status_code == 503
        assert "database is not answering" in page.text
    assert (api.status_code, api.json()["error"]) == (503, "unavailable")
    assert f"{front}\nconnection refused\n" in logged(caplog)
    assert client.get(front).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_is_named_and_fails_the_health_check(table):
    def refuse_writes(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE")):
            raise OperationalError("could not extend file") from DiskFull()
        return execute(sql, *rest)

    client, program = table.owner.client, Program(table.owner.user)
    client.raise_request_exception = program.client.raise_request_exception = False
    with connection.execute_wrapper(refuse_writes):
        page, api = client.post(reverse("agents:start")), program.get("list_agents")
    health = client.get("/healthz")
    cache.clear()

    assert (page.status_code, api.status_code, health.status_code) == (507, 503, 503)
    assert all("disk is full" in answer.text for answer in (page, api, health))
    assert client.get("/healthz").status_code == 200


@pytest.mark.skipif(connection.vendor != "sqlite", reason="measures SQLite's disk")
def test_the_health_check_sees_a_full_disk_before_anyone_writes(client, db):
    with patch("shutil.disk_usage", return_value=SimpleNamespace(free=4096)):
        health = client.get("/healthz")
    assert (health.status_code, health.text) == (503, "The disk is full.\n")


@pytest.mark.parametrize("cause", [None, KeyError(SECRET)])
def test_a_fault_is_logged_by_its_place_and_kind_alone(table, caplog, cause):
    token, fault = table.campaign.invitation, ValueError(SECRET)
    fault.__cause__ = cause
    with patch("campaigns.hq.invitation.NameGuest", side_effect=fault):
        page = Client(raise_request_exception=False).get(reverse("campaigns:join", args=[token]))

    assert page.status_code == 500
    assert "Line dead" in page.text
    log = logged(caplog)
    assert all(part in log for part in ("/[token]/", "invitation.py", "ValueError"))
    assert ("KeyError" in log) == bool(cause)
    assert not any(part in log for part in (token, SECRET))


def test_a_refused_post_is_logged_without_its_link(db, caplog):
    link = reverse("accounts:finish_reset", args=["MQ", f"cz1abc-{'0f' * 16}"])
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    assert logged(caplog).endswith("(CSRF cookie not set.): /account/reset/MQ/[token]/")
