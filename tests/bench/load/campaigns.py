"""Usual campaigns, no two alike, each in a fight with a session running."""

from django.conf import settings

from campaigns.core.selectors.team import serving
from swing.accounts.cookie_name import login_cookie_name
from tests.bench.campaign_history import played_campaign
from tests.bench.table_cases import start_a_fight
from tests.factories import UserFactory
from tests.table import Table

# The copy of the database that a run plays on. A login's cookie is named after it.
PLAYED = "played"


def _browser(person, page):
    agent = person.agent_id and str(person.agent_id)
    login = person.client.cookies[settings.SESSION_COOKIE_NAME]
    name = login_cookie_name(settings.SECRET_KEY, settings.DATABASES["default"] | {"NAME": PLAYED})
    return {"login": f"{name}={login.value}", "page": page, "agent": agent}


def seat_a_table(seed):
    """Gives what its six browsers need to know, as plain data."""
    table = Table()
    players = [table.owner, table.teammate, table.seat(UserFactory()), table.seat(UserFactory())]
    _, mission = played_campaign(1, table=table, players=players, seed=seed)
    table.control.do("start_session", present=[each.id for each in serving(table.control.viewer)])
    goons, _ = start_a_fight(table)
    *at_the_table, reader = players
    clue = table.mission(mission).acts[2].clues[-1].id
    return {
        "control": _browser(table.control, table.url("table")),
        "display": _browser(table.control, table.url("display")),
        "phones": [_browser(player, table.url("table")) for player in at_the_table],
        "sheet": _browser(reader, table.url("agents:sheet", reader.agent_id)),
        "goons": goons,
        "urls": {
            "rings": table.url("rings"),
            "move": table.url("make_move"),
            "board": table.url("board", mission),
            "find_clue": table.url("find_clue", mission, clue),
            "undo": table.url("undo"),
            "stress": table.url("agents:stress", reader.agent_id),
            "pdf": table.url("agents:pdf", reader.agent_id),
        },
    }
