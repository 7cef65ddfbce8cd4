import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from starlette.requests import Request

from campaigns.core.listening import marks_of
from swing.web.right_of_way import RightOfWay
from swing.web.site import Site

KINDS = {"action": ("POST", []), "page": ("GET", []), "redraw": ("GET", [(b"swing-redraw", b"1")])}


def run(coroutine):
    """The browser's tests may have left a loop running on this thread."""
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, coroutine).result()


def order_of(*names):
    """They arrive in this order, and each takes a moment. It gives their starts and ends."""
    right_of_way, order = RightOfWay(), []

    async def serve(name):
        method, headers = KINDS[name.split()[0]]
        async with right_of_way.turn_of(
            Request({"type": "http", "method": method, "headers": headers})
        ):
            order.append(f"start {name}")
            await asyncio.sleep(0.01)
            order.append(f"end {name}")

    async def serve_all():
        await asyncio.gather(*map(serve, names))

    run(serve_all())
    return order


def test_redraws_go_one_at_a_time_and_hold_up_nothing_else():
    order = order_of("redraw 1", "redraw 2", "action", "page")
    assert order[:3] == ["start redraw 1", "start action", "start page"]
    assert order.index("start redraw 2") > order.index("end redraw 1")


def test_a_redraw_waits_for_an_action_but_not_for_a_long_one():
    with patch("swing.web.right_of_way.SECONDS_OF_PRIORITY", 60):
        assert order_of("action", "redraw")[1] == "end action"
    with patch("swing.web.right_of_way.SECONDS_OF_PRIORITY", 0):
        assert order_of("action", "redraw")[1] == "start redraw"


def test_a_redraw_whose_tab_has_gone_is_not_drawn(db):
    def answers_to(*messages):
        incoming, sent = iter([{"type": "http.request"}, *messages]), []
        scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/about/"}
        scope |= {"query_string": b"", "headers": [(b"host", b"localhost"), *KINDS["redraw"][1]]}

        async def receive():
            return next(incoming, None) or await asyncio.Future()

        async def send(message):
            sent.append(message)

        run(Site(marks_of)(scope, receive, send))
        return [message["status"] for message in sent if "status" in message]

    assert answers_to() == [200]
    assert answers_to({"type": "http.disconnect"}) == []
