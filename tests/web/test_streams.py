"""The stream that a live page holds, read from a real server."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection
from unittest.mock import patch

import pytest
from django.conf import settings
from django.db import OperationalError

from campaigns.core.listening import listener_in, marks_of
from tests.hosting.servers import eventually
from tests.table import Table

RING = b"data: \n\n"


@pytest.fixture
def table(site):
    return Table()


@pytest.fixture
def listen(site, table):
    def listen(person):
        login = person.client.cookies[settings.SESSION_COOKIE_NAME]
        line = lines.enter_context(closing(HTTPConnection("127.0.0.1", site.port, timeout=30)))
        headers = {"Cookie": f"{login.key}={login.value}", "Accept-Encoding": "gzip"}
        line.request("GET", table.url("rings"), headers=headers)
        return lines.enter_context(line.getresponse())

    with ExitStack() as lines:
        yield listen


def is_rung(stream):
    return stream.read(len(RING)) == RING


def test_a_stream_rings_as_it_opens_and_at_each_change_and_says_no_more(table, listen):
    stream = listen(table.owner)
    assert is_rung(stream)
    for name in ("Cold Tea", "Warm Gin"):
        table.control.do("rename", name=name)
        assert is_rung(stream)

    assert stream.headers["Content-Type"].startswith("text/event-stream")
    assert stream.headers["X-Accel-Buffering"] == "no"
    assert not {"Content-Encoding", "Swing-Listener"} & {name.title() for name in stream.headers}


def test_someone_with_no_seat_gets_no_stream(table, listen, site):
    assert listen(table.outsider).status == 404
    assert site.streams == 0


@pytest.mark.parametrize("route", ["unseat", "delete"])
def test_losing_a_seat_ends_the_stream(table, listen, route):
    stream = listen(table.teammate)
    assert is_rung(stream)
    table.control.post(route, *[table.teammate.seat_id] if route == "unseat" else [])
    assert stream.read() == RING


def test_viewing_as_a_player_rings_control_alone(table, listen):
    stream, owner = listen(table.control), listener_in(table.owner.viewer.seat)
    assert is_rung(stream)
    before = marks_of([owner])[owner]

    table.control.do("view_as_player", on=1)
    assert is_rung(stream)
    assert marks_of([owner])[owner] == before


def test_a_stream_is_forgotten_when_its_tab_hangs_up(table, site):
    login = table.owner.client.cookies[settings.SESSION_COOKIE_NAME]
    with closing(HTTPConnection("127.0.0.1", site.port)) as line:
        line.request("GET", table.url("rings"), headers={"Cookie": f"{login.key}={login.value}"})
        eventually(lambda: site.streams == 1)
    eventually(lambda: site.streams == 0)


def test_a_stream_outlasts_a_fault_in_the_database(table, listen):
    stream = listen(table.owner)
    assert is_rung(stream)
    with patch("campaigns.core.listening.Seat") as seat:
        seat.objects.filter.side_effect = OperationalError
        eventually(lambda: seat.objects.filter.called)
        table.control.do("rename", name="Cold Tea")
    assert is_rung(stream)


def test_past_the_limit_and_on_any_other_server_there_is_one_ring(table, listen):
    with patch("swing.web.streams.MOST_STREAMS", 0):
        assert listen(table.owner).read() == RING
    assert table.owner.get("rings").content == RING


def test_a_page_that_is_up_to_date_is_not_drawn_again(table):
    def redrawn(person, edition, route="team"):
        return person.client.get(table.url(route), headers={"Swing-Redraw": edition}).status_code

    controls, owners = (n.get("team").context["edition"] for n in (table.control, table.owner))
    assert (redrawn(table.control, controls), redrawn(table.owner, owners)) == (204, 204)
    assert redrawn(table.owner, owners, "front") == 200

    table.add_mission(start=False)
    assert (redrawn(table.control, controls), redrawn(table.owner, owners)) == (200, 204)
    table.control.do("rename", name="Cold Tea")
    assert redrawn(table.owner, owners) == 200


def is_up_to_date(client, url):
    edition = client.get(url).context["edition"] or "true"
    return lambda: client.get(url, headers={"Swing-Redraw": edition}).status_code == 204


def test_a_sheet_and_the_display_are_not_drawn_again_for_a_secret(table):
    sheet = table.url("agents:sheet", table.owner.agent_id)
    pages = [is_up_to_date(each.client, sheet) for each in (table.owner, table.teammate)]
    pages.append(is_up_to_date(table.control.client, table.url("display")))
    controls = is_up_to_date(table.control.client, sheet)

    table.add_mission(start=False)
    assert [each() for each in (*pages, controls)] == [True, True, True, False]
    table.owner.do("agents:stress", table.owner.agent_id, stress="social:1")
    assert not any(each() for each in pages)


def test_a_lone_agents_page_is_drawn_again_once_they_change(serving):
    is_still = is_up_to_date(serving.client, serving.url("sheet"))
    assert is_still()
    serving.post("stress", stress="social:1")
    assert not is_still()


def test_a_shared_sheet_gives_no_sign_of_its_campaign(table, client):
    player = table.owner
    player.do("agents:share", player.agent_id)
    link = player.get("agents:sheet", player.agent_id).context["share_link"]
    assert "data-edition" not in client.get(link).text
