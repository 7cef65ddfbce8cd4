from functools import partial

from tests.bench.measuring import Case
from tests.bench.requests import undo_the_latest
from tests.options.raids import add_safe, lay_out
from tests.table import Table


def infiltration_cases():
    table = Table()
    control, player = table.control, table.owner
    for person in (control, player):
        person.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    table.switch_on("infiltration")
    mission = table.add_mission()
    clue = table.mission(mission).acts[0].clues[0].id
    facility = lay_out(table, "The Mill", "Yard", "Lobby", "Stores", "Cellar", "Office", "Vault")
    safe, *_ = (add_safe(table, area.id, f"{mission}/{clue}") for area in facility.areas)
    for area in facility.areas[1:]:
        add_safe(table, area.id)
    control.play("infiltration.enter", area=facility.areas[0].id)

    page = partial(control.get, "options:page", table.campaign.id, "infiltration")
    yield Case("infiltration: facilities", "page", page)
    yield Case("infiltration: one facility", "page", partial(page, facility=facility.id))
    undo = partial(undo_the_latest, table)
    creep = {"actor": player.agent_id, "target": safe, "skill": "stealth"}
    for name, person in (("a player", player), ("Control", control)):
        move = partial(person.move, "infiltration.creep", **creep)
        yield Case(f"infiltration: {name} creeps", "edit", move, tidy=undo)
