"""Every page of a campaign is rung, and no page loses anything unsent when it is redrawn."""

from pathlib import Path

import pytest

from tests.browser.steps import ring
from tests.browser.sweep.pages import PAGES, SCREENS, visits
from tests.browser.sweep.scenes import SCENES
from tests.browser.sweep.worlds import usual_world

pytestmark = pytest.mark.sweep

MEDDLING = Path(__file__).with_name("meddling.js")
# With its edition, a page would be told that it is up to date.
REDRAW = """async () => {
  const { redraw } = await import("/static/js/redrawing.js");
  const { timesDrawn } = await import("/static/js/drawing.js");
  const before = timesDrawn();
  delete document.getElementById("page").dataset.edition;
  await redraw();
  return timesDrawn() > before;
}"""


def check_redraws(open_page, world, routes):
    tabs, faults = {}, []
    for role, url, label in visits(world, routes):
        if role not in tabs:
            tabs[role] = open_page(360, None if role == "stranger" else world.person(role).client)
            tabs[role].add_init_script(path=MEDDLING)
        tab = tabs[role]
        tab.goto(url)
        before = tab.evaluate("document.fonts.ready.then(meddle)")
        if tab.locator(".topbar--campaign, .display").count():
            ring(tab, world.table)
        elif not tab.evaluate(REDRAW):
            faults.append(f"{role} {label}: it was not drawn again")
        after = tab.evaluate("stateOfPage()")
        faults += [
            f"{role} {label}: {part} was {before[part]} and is {after.get(part)}"
            for part in before
            if before[part] != after.get(part)
        ]
        tab.evaluate(
            "[...document.forms].forEach((form) => HTMLFormElement.prototype.reset.call(form))"
        )
    assert not faults, "\n".join(faults)


def test_a_campaign_in_play(open_page):
    # A redraw would stop a notebook's upload, so its pages are not live.
    live = [route for route in PAGES if not route.name.startswith("exchange:notebook")]
    check_redraws(open_page, usual_world(), live)


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_at_the_table(open_page, scene):
    world = usual_world()
    check_redraws(open_page, world, SCREENS + scene(world))
