"""What can be going on at the usual world's table.

Each is played up to a choice, and gives the pages that it changes besides the table's own.
"""

from tests.browser.sweep.pages import option_page
from tests.options.routes import put_on_small_map
from tests.options.test_flourishes import succeed
from tests.routes.table_of_routes import campaign


def _bring_on(world, opponent):
    world.table.control.do("bring_on", opponent=opponent)
    return world.table.stage.scene.cast[-1].id


def a_fight(world):
    table, agent = world.table, world.ids.agent
    play = table.control.play
    table.start_session(table.owner, table.teammate)
    play("name_scene", text="The end of the pier")
    play("add_aspect", text="Rotten planks")
    play("set_zones", text="Arcade, Bandstand")
    goons, henchman = (_bring_on(world, each) for each in (world.ids.goons, world.ids.henchman))
    play("improvise_foe", text="Deckchair men", quality=1, number=30)
    play("start_conflict", arena="physical")
    play("burn", target=table.teammate.agent_id, number=3)
    play("deal_stress", target=agent, track="physical", number=3)
    succeed(table, 5, "attack", target=goons, means="bare")
    play("attack", actor=henchman, target=agent, means="bare")
    table.teammate.play("declare", actor=table.teammate.agent_id, text="There is a boat")
    return [campaign("front")]


def a_chase(world):
    table = world.table
    put_on_small_map(table, world.ids.agent, _bring_on(world, world.ids.henchman))
    table.control.play("chase_routes.lay_hazard", way="by-dark", text="Deckchairs", difficulty=2)
    return [option_page("chase_routes")]


def a_raid(world):
    table = world.table
    table.control.play("infiltration.enter", area=world.ids.area)
    table.control.play("infiltration.set_cover", actor=table.teammate.agent_id, cover="exposed")
    table.owner.play("real_dice", actor=world.ids.agent, on=1)
    table.owner.play("roll", actor=world.ids.agent, skill="stealth", against=2)
    return [option_page("infiltration")]


SCENES = (a_fight, a_chase, a_raid)
