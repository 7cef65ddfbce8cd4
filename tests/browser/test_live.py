"""No page is stale, and none asks without being rung."""

import pytest
from playwright.sync_api import expect

from characters.actions.roster import recruit
from swing.rules.opposition.minions import Henchman
from tests.browser.steps import go, open_live, press, ring
from tests.forces import enlist
from tests.hosting.servers import eventually
from tests.samples import ines
from tests.table import Table

pytestmark = pytest.mark.slow

SET_HIDDEN = """(isHidden) => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def table(site):
    return Table()


def test_an_idle_screen_makes_no_requests(open_page, table):
    page, requests = open_page(client=table.owner.client), []
    page.clock.install()
    open_live(page, table.url("table"))
    page.on("request", lambda request: requests.append(request.resource_type))

    page.clock.run_for(10_000)
    ring(page, table)

    assert [kind for kind in requests if kind != "font"] == ["fetch"]


def test_a_hidden_tab_hangs_up_and_catches_up_when_it_is_shown(open_page, table, site):
    page = open_live(open_page(client=table.owner.client), table.url("team"))
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: site.streams == 0)
    table.control.do("rename", name="Warm Gin")

    page.evaluate(SET_HIDDEN, False)
    expect(page.get_by_role("banner")).to_contain_text("Warm Gin")


def test_a_page_catches_up_after_a_restart(open_page, table, site):
    page = open_live(open_page(client=table.owner.client), table.url("team"))
    site.stop()
    expect(page.locator("#connection")).to_contain_text("Out of touch")
    table.control.do("rename", name="Warm Gin")

    site.start()
    expect(page.get_by_role("banner")).to_contain_text("Warm Gin")
    expect(page.locator("#connection")).to_be_hidden()
    eventually(lambda: site.streams == 1)
    ring(page, table)


def test_a_line_that_was_silent_through_a_sleep_is_opened_again(open_page, table):
    page = open_page(client=table.owner.client)
    page.clock.install()
    open_live(page, table.url("team"))
    with page.expect_request("**/rings/"):
        page.clock.fast_forward("01:00:00")
    ring(page, table)


def test_a_page_keeps_up_with_a_server_that_holds_no_streams(open_page, table, monkeypatch):
    monkeypatch.setattr("swing.web.streams.MOST_STREAMS", 0)
    page = open_live(open_page(client=table.owner.client), table.url("team"))
    ring(page, table)
    expect(page.locator("#connection")).to_be_hidden()


def test_a_page_keeps_up_behind_a_proxy_that_holds_streams_back(open_page, table):
    page = open_page(client=table.owner.client)
    page.clock.install()
    page.route("**/rings/", lambda route: None)
    page.goto(table.url("team"))
    table.control.do("rename", name="Warm Gin")

    page.clock.run_for(11_000)
    expect(page.get_by_role("banner")).to_contain_text("Warm Gin")


def test_losing_a_seat_takes_the_page_away(open_page, table, site):
    page = open_live(open_page(client=table.teammate.client), table.url("team"))
    table.control.do("unseat", table.teammate.seat_id)

    expect(page.locator("#connection")).to_contain_text("no longer open to you")
    expect(page.locator("main")).not_to_contain_text("Ines")
    assert site.streams == 0


@pytest.mark.parametrize("route", ["board", "plan"])
def test_view_as_player_reaches_an_open_tab_and_so_does_going_back(open_page, table, route):
    mission = table.add_mission()
    clue = table.mission(mission).acts[0].clues[0]
    table.control.do("edit_clue", mission, clue.id, name="The butler")
    page = open_live(open_page(client=table.control.client), table.url(route, mission))
    expect(page.locator("main")).to_contain_text("The butler")

    table.control.do("view_as_player", on=1)
    expect(page.locator("body")).not_to_contain_text("The butler")

    table.control.do("view_as_player", on=0)
    expect(page.locator("main")).to_contain_text("The butler")


def test_an_undone_opponent_leaves_the_board(open_page, table):
    mission, sexton = table.add_mission(), enlist(table, Henchman(name="The Sexton"))
    act = table.mission(mission).acts[0].id
    table.control.do("set_cast", mission, act=act, opponent=sexton, on=1)
    page = open_live(open_page(client=table.control.client), table.url("board", mission))
    expect(page.locator("main")).to_contain_text("The Sexton")

    press(page, "Undo")
    expect(page.locator("main")).not_to_contain_text("The Sexton")


def test_a_rule_that_is_switched_on_brings_its_styles(open_page, table):
    page = open_live(open_page(client=table.owner.client), table.url("display"))
    table.switch_on("infiltration")
    expect(page.locator("head link[href*=infiltration]")).to_be_attached()


def test_back_from_design_your_own_finds_the_search_as_it_was(at_desk):
    _, page = at_desk("kit")
    page.get_by_label("Or search them all").fill("sports")
    expect(page.locator("#offers")).to_contain_text("Sports Car")
    go(page, "Design your own")
    page.go_back()
    expect(page.locator("#offers")).to_contain_text("Sports Car")

    go(page, "About and licence")
    page.go_back()
    expect(page.get_by_label("Or search them all")).to_have_value("sports")


def test_only_an_old_browser_is_told_that_it_is_one(open_page, table):
    page = open_live(open_page(client=table.owner.client), table.url("display"))
    expect(page.get_by_text("too old")).to_be_hidden()

    page.add_init_script("delete URL.canParse; delete AbortSignal.timeout")
    open_live(page, table.url("display"))
    ring(page, table)
    expect(page.get_by_text("too old")).to_be_visible()


def test_an_agent_outside_any_campaign_is_rung_too(open_page, table):
    agent = recruit(table.owner.user, ines()).id
    page = open_live(open_page(client=table.owner.client), table.url("agents:sheet", agent))
    table.owner.do("agents:consequences", agent, minor="Winded on the stairs")
    expect(page.get_by_label("Minor")).to_have_value("Winded on the stairs")
