from functools import partial

from tests.bench.measuring import Case
from tests.bench.requests import undo_the_latest


def api_cases(table, mission):
    control, player = table.control.program, table.owner.program
    campaign, agent = table.campaign.id, table.owner.agent_id
    undo = partial(undo_the_latest, table)

    yield Case("api: odds", "page", partial(player.get, "get_odds", skill=2, difficulty=3))
    yield Case("api: agent", "page", partial(player.get, "get_agent", agent))
    yield Case("api: mission", "page", partial(control.get, "get_mission", campaign, mission))
    for name, route in {
        "team": "get_team",
        "rolls": "list_rolls",
        "journal": "get_journal",
    }.items():
        yield Case(f"api: {name}", "page", partial(player.get, route, campaign))
    follow = partial(player.get, "get_journal", campaign, after=table.control.latest_entry)
    yield Case("api: follow the journal", "page", follow)

    act = table.mission(mission).current_act
    clue = next(each.id for each in act.clues if act.times_left(each))
    mark = partial(control.post, "mark_clue", campaign, mission, clue, finder_id=agent)
    yield Case("api: mark a clue", "edit", mark, tidy=undo)
    roll = partial(player.post, "make_roll", agent, skill="Stealth", difficulty=-9, accept=True)
    yield Case("api: roll and accept", "edit", roll, tidy=undo)
