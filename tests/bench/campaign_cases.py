from dataclasses import replace
from functools import partial

from campaigns.missions.actions import running
from campaigns.sessions.selectors.diary import diary_of
from tests.bench.api_cases import api_cases
from tests.bench.campaign_history import played_campaign
from tests.bench.draft_cases import draft_cases
from tests.bench.exchange_cases import exchange_cases
from tests.bench.file_cases import file_cases, write_the_story
from tests.bench.measuring import Case
from tests.bench.opposition_cases import opposition_changes, opposition_pages
from tests.bench.opposition_history import oppose
from tests.bench.reference_cases import reference_cases
from tests.bench.requests import post_from, undo_the_latest
from tests.bench.table_cases import table_cases


def campaign_cases(eras, all_serving):
    table, mission = played_campaign(eras, all_serving=all_serving)
    enemy, fight = oppose(table, mission, eras)
    file = write_the_story(table, eras)
    for person in (table.control, table.owner):
        person.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    cases = [*_pages(table, mission), *_changes(table, mission)]
    cases += [
        *opposition_pages(table, mission, enemy, fight),
        *opposition_changes(table, enemy, fight),
        *draft_cases(table, enemy),
        *file_cases(table, file),
        *table_cases(table),
        *api_cases(table, mission),
        *exchange_cases(table, mission),
        *(reference_cases(table) if eras == 1 else ()),
    ]
    return [replace(case, name=f"{case.name} ×{eras}") if eras > 1 else case for case in cases]


def _pages(table, mission):
    control, player = table.control, table.owner
    session = list(diary_of(control.viewer))[-1].id
    for route in (
        "front",
        "timeline",
        "recruit",
        "team",
        "seats",
        "house_rules",
        "missions",
        "sessions",
        "journal",
        "night",
    ):
        yield Case(f"campaign: {route.replace('_', ' ')}", "page", partial(control.get, route))
    for route in ("board", "plan", "handouts"):
        yield Case(f"mission: {route}", "page", partial(control.get, route, mission))
    yield Case("session", "page", partial(control.get, "session", session))
    yield Case("search", "page", partial(control.get, "search", q="lead 3"))
    yield Case("player: search", "page", partial(player.get, "search", q="lead 1"))
    yield Case("player: front", "page", partial(player.get, "front"))
    yield Case("player: journal", "page", partial(player.get, "journal"))
    yield Case("player: case file", "page", partial(player.get, "board", mission))
    yield Case("advancement", "page", partial(player.get, "agents:advancement", player.agent_id))


def _changes(table, mission):
    """Each is undone off the clock, so that the campaign stays the same size."""
    control, player, agent = table.control, table.owner, table.owner.agent_id
    board, front = table.url("board", mission), table.url("front")
    act = table.mission(mission).acts[2]
    clue = act.clues[-1].id
    undo = partial(undo_the_latest, table)

    def case(name, kind, request):
        return Case(name, kind, request, tidy=undo)

    yield case(
        "find a clue",
        "edit",
        post_from(control, board, "find_clue", mission, clue, finder=agent, nth=1),
    )
    yield case("improvise", "edit", post_from(control, board, "improvise", mission, act.id))
    yield case(
        "fill with FATE",
        "batch",
        post_from(control, board, "fill_with_fate", mission, act.id, payer=agent),
    )
    yield case(
        "add clues",
        "edit",
        post_from(
            control, table.url("plan", mission), "add_clues", mission, act.id, lines="A: O\nB: OO"
        ),
    )
    yield case(
        "type a clue's notes",
        "edit",
        post_from(control, board, "edit_clue", mission, clue, notes="Changed"),
    )
    yield case(
        "mark stress in a campaign",
        "edit",
        post_from(player, "", "agents:stress", agent, stress="social:1"),
    )
    yield case("buy refresh", "edit", post_from(player, "", "agents:buy_refresh", agent))
    yield case(
        "start a session", "batch", post_from(control, front, "start_session", present=[agent])
    )
    night = {
        "starts_at": "2027-01-01T19:00",
        "present": [agent],
        "days_passed": 2,
        f"finder:{clue}": "team",
    }
    yield case("log a night", "batch", post_from(control, table.url("night"), "log_night", **night))

    latest = []

    def improvise():
        latest.append(running.improvise(control.viewer, mission_id=mission, act_id=act.id).number)

    yield Case(
        "undo on the board",
        "edit",
        lambda: post_from(control, board, "undo", entry=latest[-1])(),
        improvise,
    )
