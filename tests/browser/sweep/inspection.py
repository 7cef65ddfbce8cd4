"""Checks one page after another, and keeps a list of what is wrong with them."""

import os
import re
from pathlib import Path

from tests.browser.axe import COLOUR_RULES, axe_faults

PHONE, DESK = 360, 1280
MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").strip().rstrip(";")
UNFOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
# In a picture of a whole page, the notice would lie across the middle.
UNSTICK = "document.querySelector('#notice')?.style.setProperty('position', 'static')"
# Pages with one title and the same kinds of part are one page, whatever address led there.
OUTLINE = """() => {
  const parts = [...document.querySelectorAll("main *")].map(
    (part) => `${part.parentElement.className} > ${part.localName} ${part.getAttribute("class")}`);
  return [document.title, ...new Set(parts.sort())].join();
}"""
NOTE_TYPING = "document.oninput = ({target}) => (window.touched = target.outerHTML)"

SCREENSHOTS = os.environ.get("SWEEP_SCREENSHOTS")
ONLY = re.compile(os.environ.get("SWEEP_ONLY", ""))


class Inspection:
    """`axe_at` gives the width at which axe looks at each scheme. The first gets all its rules."""

    def __init__(self, open_page, state, axe_at):
        self.open_page, self.state, self.axe_at = open_page, state, axe_at
        self.tabs, self.outlines, self.faults = {}, set(), []

    def tab_for(self, person):
        if person.user not in self.tabs:
            tab = self.open_page(client=person.client if person.user else None)
            tab.add_init_script(NOTE_TYPING)
            self.tabs[person.user] = tab
        return self.tabs[person.user]

    def visit(self, person, url, label):
        if not ONLY.search(label):
            return
        tab = self.tab_for(person)
        response = tab.goto(url)
        assert response.ok, f"{label} answered {response.status}"
        assert "text/html" in response.headers["content-type"], f"{label} is not a page"
        if tab.evaluate("window.touched"):
            self.faults.append(f"{label}: an untouched field was taken for changed")
        if (outline := tab.evaluate(OUTLINE)) not in self.outlines:
            self.outlines.add(outline)
            self.check(tab, label)

    def check(self, tab, label):
        self._photograph(tab, label, "light")
        tab.evaluate(UNFOLD)
        rules = None
        for width, scheme in self.axe_at.items():
            tab.set_viewport_size({"width": width, "height": 800})
            faults = tab.evaluate(MISFITS)
            if scheme:
                tab.emulate_media(color_scheme=scheme)
                faults += axe_faults(tab, rules)
                rules = COLOUR_RULES
            self.faults += [f"{label}, {width} px {scheme or ''}: {fault}" for fault in faults]
        self._photograph(tab, label, "dark")

    def _photograph(self, tab, label, scheme):
        """The light ones show a page as it opens, and the dark ones with everything unfolded."""
        if not SCREENSHOTS:
            return
        tab.evaluate(UNSTICK)
        tab.emulate_media(color_scheme=scheme)
        for width in (PHONE, DESK):
            tab.set_viewport_size({"width": width, "height": 800})
            name = "-".join(re.findall(r"\w+", f"{label} {scheme} {width}"))
            tab.screenshot(path=Path(SCREENSHOTS, self.state, f"{name}.jpg"), full_page=True)

    def assert_found_nothing(self):
        assert not self.faults, "\n".join(self.faults)
