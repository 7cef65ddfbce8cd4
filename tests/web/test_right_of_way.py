import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from starlette.requests import Request

from swing.web.right_of_way import RightOfWay

KINDS = {"action": ("POST", []), "page": ("GET", []), "redraw": ("GET", [(b"swing-redraw", b"1")])}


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

    # The browser's tests may have left a loop running on this thread.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, serve_all()).result()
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
