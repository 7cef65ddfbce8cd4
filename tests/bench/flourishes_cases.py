"""Spending spare shifts, with every menu changed and as long as a pasted list makes it."""

from functools import partial

from swing.rules.options.flourishes.menus import MenuKind
from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest
from tests.table import Table


def _long_list():
    text = "Something dashing happens, and is told at some length. " * 4
    lines = "".join(f"{n % 5 + 1} | Flourish {n}: {text}\n" for n in range(9))
    return "".join(f"{kind}\n{lines}" for kind in MenuKind)


def flourishes_cases():
    table = Table()
    control, player, agent = table.control, table.owner, table.owner.agent_id
    table.switch_on("flourishes")
    table.add_mission()
    control.play("flourishes.paste", menu="melee", text=_long_list())
    player.play("roll", actor=agent, skill="science", against=-10)
    event = table.event
    control.play("settle_now", event=event)

    def buying(flourish, number, **data):
        route = ("options:buy_flourish", table.campaign.id)
        data |= {"event": event, "flourish": flourish, "number": number}
        return post_from(player, table.url("table"), *route, **data)

    undo = partial(undo_the_latest, table)
    menus = partial(control.get, "options:page", table.campaign.id, "flourishes")
    yield Case("flourishes: menus", "page", menus)
    yield Case("flourishes: phone", "page", partial(player.get, "table"))
    helping = buying("have-a-look-at-this", 1, target=table.teammate.agent_id)
    yield Case("buy a flourish", "edit", helping, tidy=undo)
    yield Case("buy plot stress", "batch", buying("the-penny-drops", 3), tidy=undo)
