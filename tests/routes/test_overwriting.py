"""No box can be saved over words that its writer has not seen."""

from html.parser import HTMLParser

import pytest

from tests.routes.test_repeats import PAGES, browser_for


class Boxes(HTMLParser):
    """The boxes of a page's posting forms that come with words in them, and the hidden fields."""

    def __init__(self, page):
        super().__init__()
        self.unguarded, self._form, self._box = [], None, None
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form" and attrs.get("method") == "post":
            self._form = {"action": attrs.get("action"), "filled": set(), "hidden": set()}
        elif self._form and tag == "textarea":
            self._box = attrs.get("name")
        elif self._form and tag == "input" and attrs.get("type") == "hidden":
            self._form["hidden"].add(attrs["name"])
        elif self._form and tag == "input" and attrs.get("type", "text") == "text":
            self._form["filled"] |= {attrs["name"]} if attrs.get("value") else set()

    def handle_data(self, data):
        if self._box and data.strip():
            self._form["filled"].add(self._box)

    def handle_endtag(self, tag):
        self._box = None
        if tag == "form" and (form := self._form):
            lacking = (n for n in form["filled"] if f"{n}-version" not in form["hidden"])
            self.unguarded += [f"{name} for {form['action']}" for name in sorted(lacking)]
            self._form = None


@pytest.mark.parametrize("route", PAGES, ids=str)
def test_every_box_with_words_in_it_has_their_version(world, route):
    assert Boxes(browser_for(world, route).get(route.url(world)).text).unguarded == []
