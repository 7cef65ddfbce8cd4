from functools import partial

from tests.bench.measuring import Case
from tests.table import Table

KEY = "rising_opposition"


def rising_opposition_cases():
    table = Table()
    control, player = table.control, table.owner
    table.switch_on(KEY)
    mission = table.add_mission()
    act = table.mission(mission).acts[0].id
    control.play(f"{KEY}.set_deadline", mission=mission, number=5)
    for person in (control, player):
        person.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"

    def take_back():
        control.do("undo", entry=control.latest_entry)

    def on_the_board(url, **data):
        headers = {"HX-Request": "true", "HX-Current-URL": table.url("board", mission)}
        return partial(control.client.post, url, data, headers=headers)

    ratings = partial(control.get, "options:page", table.campaign.id, KEY)
    yield Case("ratings", "page", ratings)
    yield Case("board with a rating", "page", partial(control.get, "board", mission))
    yield Case("console with a rating", "page", partial(control.get, "table"))
    legwork = {"actor": player.agent_id, "act": act, "skill": "contacts"}
    yield Case("legwork", "edit", partial(player.move, f"{KEY}.legwork", **legwork), tidy=take_back)
    moves = table.url("options:move", table.campaign.id, KEY)
    harder = on_the_board(moves, move=f"{KEY}.set_rating", mission=mission, act=act, number=4)
    yield Case("set a rating on the board", "edit", harder, tidy=take_back)
