from functools import partial

from tests.bench.measuring import Case
from tests.table import Table


def chase_routes_cases():
    table = Table()
    control, quarry = table.control, table.owner
    for person in (control, quarry):
        person.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    table.switch_on("chase_routes")
    control.play("start_chase", quarry=quarry.agent_id, pursuer=table.teammate.agent_id, number=2)
    control.play("chase_routes.generate", setting="streets", has_destination=1)

    page = partial(control.get, "options:page", table.campaign.id, "chase_routes")
    yield Case("chase routes: the map", "page", page)
    restart = partial(control.play, "chase_routes.join_map")
    for name, person in (("a player", quarry), ("Control", control)):
        pick = partial(person.move, "chase_routes.pick_way", way="")
        yield Case(f"chase routes: {name} picks a way", "edit", pick, tidy=restart)
