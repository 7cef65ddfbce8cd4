"""No box can be saved over words that its writer has not seen."""

import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from swing.journal.versions import version_of
from tests.desk import post_as_htmx, refusal
from tests.nights import as_drawn, log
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
            # A night's form has one field, `shown`, for all that its team's boxes began from.
            guarded = [n for n in form["filled"] if ":" in n and "shown" in form["hidden"]]
            guarded += [n.removesuffix("-version") for n in form["hidden"]]
            lacking = form["filled"].difference(guarded)
            self.unguarded += [f"{name} for {form['action']}" for name in sorted(lacking)]
            self._form = None


@pytest.mark.slow
@pytest.mark.parametrize("route", PAGES, ids=str)
def test_no_page_has_two_of_one_box_or_part(world, route):
    """A redraw finds each by its id, and so could put one's words in the other."""
    ids = re.findall(r'\sid="([^"]+)"', browser_for(world, route).get(route.url(world)).text)
    assert [id_ for id_, times in Counter(ids).items() if times > 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("route", PAGES, ids=str)
def test_every_box_with_words_in_it_has_their_version(world, route):
    unguarded = Boxes(browser_for(world, route).get(route.url(world)).text).unguarded
    # Those forms suggest a name for a new file or a place for a new pin, so they replace nothing.
    assert [box for box in unguarded if not box.endswith(("/files/open/", "/pins/"))] == []


def test_a_sheet_left_open_does_not_overwrite_a_consequence_from_the_phone(serving):
    laptop = {"minor": "Winded", "minor-version": version_of("")}
    serving.change("consequences", minor="Black eye")

    answer = serving.post("consequences", **laptop)

    assert "changed elsewhere" in refusal(answer)
    assert all(words in answer.text for words in (">Winded</textarea>", "Black eye", "Keep mine"))
    assert serving.agent.condition.consequences["minor"].text == "Black eye"
    serving.change("consequences", **laptop, **{"minor-seen": version_of("Black eye")})
    assert serving.agent.condition.consequences["minor"].text == "Winded"


def test_a_whole_form_shows_both_and_then_replaces(table):
    table.control.do("rename", name="Warm Tea")
    stale = {"name": "Hot Cocoa", "name-version": version_of("Cold Coffee")}

    answer = post_as_htmx(table.control.client, table.url("rename"), stale, table.url("seats"))

    assert "It now says “Warm Tea”" in refusal(answer)
    assert ">Hot Cocoa</textarea>" in answer.text
    assert f'name="name-version" value="{version_of("Warm Tea")}"' in answer.text
    table.control.do("rename", **stale | {"name-version": version_of("Warm Tea")})
    assert table.control.viewer.campaign.name == "Hot Cocoa"


def test_a_box_that_was_left_alone_keeps_what_was_written_since(table):
    session = log(table, notes="Before")
    form = as_drawn(table, session) | {"title": "Fog", "notes-version": version_of("Before")}
    table.control.do("write_up", session, notes="Since")
    table.control.do("save_correction", session, **form)
    assert table.campaign.sessions.values_list("title", "notes").get() == ("Fog", "Since")


def test_a_nights_form_does_not_overwrite_a_players_consequence(table):
    agent = table.owner.agent_id
    form = as_drawn(table) | {f"consequence:{agent}:minor": "Winded"}
    table.owner.do("agents:consequences", agent, minor="Black eye")

    answer = table.control.post("log_night", **form)

    assert "has since become “Black eye”" in refusal(answer)
    table.control.do("log_night", **form | {"shown": answer.context["form"].shown_as_json})
    assert table.owner.agent.condition.consequences["minor"].text == "Winded"


def test_two_consoles_do_not_overwrite_a_scenes_name(table):
    table.control.play("name_scene", text="The quay")
    stale = {"text": "The docks", "text-version": version_of("")}
    assert "It now says “The quay”" in refusal(table.control.move("name_scene", **stale))
    assert table.owner.move("name_scene", **stale).status_code == 403
    table.control.play("name_scene", **stale | {"text-version": version_of("The quay")})
    assert table.stage.scene.name == "The docks"
