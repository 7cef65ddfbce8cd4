"""A prepared mission: planning it, staging a scene of it, and showing things."""

from functools import partial
from itertools import count

from tests.bench.campaign_history import played_campaign
from tests.bench.file_cases import write_the_story
from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest
from tests.prepared import prepare


def night_cases():
    table, _ = played_campaign(1)
    write_the_story(table, 1)
    plan, control, numbers = prepare(table), table.control, count(1)
    undo = partial(undo_the_latest, table)
    from_the_console = partial(post_from, control, table.url("table"))
    control.do("start_session", present=table.owner.agent_id)
    control.do("stage_scene", plan.mission, plan.hotel)
    control.do("show", what=f"map:{plan.docks}")

    yield Case("night: console", "page", partial(control.get, "table"))
    yield Case("night: display with a map", "page", partial(control.get, "display"))
    yield Case("night: phone with a map", "page", partial(table.owner.get, "table"))
    yield Case("night: plan with scenes", "page", partial(control.get, "plan", plan.mission))

    stage = from_the_console("stage_scene", plan.mission, plan.warehouse)
    yield Case("stage a scene", "batch", stage, tidy=undo)
    show = from_the_console("show", what=f"handout:{plan.handout}")
    yield Case("show a handout", "edit", show, tidy=undo)

    def jot():
        return from_the_console("jot", line=f"Ines owes Mr Ripple {next(numbers)} francs")()

    yield Case("jot a line", "edit", jot, tidy=undo)
