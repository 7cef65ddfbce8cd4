"""Hebrew runs from the right wherever it stands alone, and turns no English sentence round."""

from pathlib import Path

import pytest

from tests.browser.sweep.inspection import ONLY, UNFOLD, Inspection
from tests.browser.sweep.long_names import stretch_every_name
from tests.browser.sweep.pages import CHANGING_PAGES, SCREENS, visits
from tests.browser.sweep.scenes import SCENES
from tests.browser.sweep.worlds import usual_world

pytestmark = pytest.mark.sweep

WHO_IS_THERE = "מי שם?"
WRONG_WAYS = Path(__file__).with_name("wrong_ways.js").read_text(encoding="utf-8").rstrip(";\n")


@pytest.mark.parametrize("scene", [None, *SCENES])
def test_each_text_runs_its_own_way(open_page, scene):
    world, inspection, faults = usual_world(), Inspection(open_page, "hebrew", {}), {}
    routes = SCREENS + scene(world) if scene else CHANGING_PAGES
    stretch_every_name(lambda _: WHO_IS_THERE)

    for role, url, label in visits(world, routes):
        if ONLY.search(f"{role} {label}"):
            tab = inspection.tab_for(world.person(role))
            assert tab.goto(url).ok, label
            tab.evaluate(UNFOLD)
            faults |= dict.fromkeys(tab.evaluate(WRONG_WAYS, WHO_IS_THERE), label)

    assert not faults, "\n".join(f"{label}: {fault}" for fault, label in faults.items())
