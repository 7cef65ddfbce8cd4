"""Each of Locust's users is a table: six browsers that listen, and an action every ten seconds."""

import json
import random
import re
import time
from itertools import count, cycle
from pathlib import Path

import gevent
from gevent.event import Event
from gevent.pool import Group
from locust import User, events, task

from tests.bench.load.browser import REDRAWS_PATIENCE_SECONDS, Browser
from tests.bench.load.figures import ROLL_SHOWN, Timing

SECONDS_BETWEEN_ACTIONS = 10
PRINTS_WITHIN_SECONDS = 100
# No roll is timed while every browser is loading its page from a server that has just started.
SETTLED_AT = time.time() + 20

_unseated, _timings = [], []


@events.init_command_line_parser.add_listener
def add_arguments(parser):
    parser.add_argument("--tables-file", type=open)
    parser.add_argument("--timings-file", type=Path)
    parser.add_argument("--servers", nargs="+")


@events.init.add_listener
def read_the_tables(environment, **_):
    _unseated.extend(json.load(environment.parsed_options.tables_file))


@events.request.add_listener
def note_the_timing(name, response_time, exception, **_):
    _timings.append(Timing(name, response_time, bool(exception), time.time()))


@events.quitting.add_listener
def write_the_timings(environment, **_):
    environment.parsed_options.timings_file.write_text(json.dumps(_timings))


def _latest(name, html):
    found = re.search(rf'name="{name}" value="([\w-]+)"', html)
    return found[1] if found else ""


class Table(User):
    def on_start(self):
        seats, addresses = _unseated.pop(0), self.environment.parsed_options.servers
        # Both processes serve every table, as behind a proxy, so their caches get no help.
        servers = cycle(random.sample(addresses, len(addresses)))

        def open_browser(seat):
            return Browser(self, next(servers), **seat)

        self.urls, self.goons = seats["urls"], seats["goons"]
        self.control, self.sheet = open_browser(seats["control"]), open_browser(seats["sheet"])
        self.phones = [open_browser(seat) for seat in seats["phones"]]
        self.screens = [self.control, *self.phones, open_browser(seats["display"])]
        self.leaves_at, self.background = seats["leaves_at"], Group()
        for browser in (*self.screens, self.sheet):
            self.background.spawn(browser.listen, self.urls["rings"])
            self.background.spawn(browser.redraw_when_rung)
        self.background.spawn(self.print_a_sheet, open_browser(seats["sheet"]))
        if self.leaves_at:
            gevent.spawn_later(self.leaves_at - time.time(), self.background.kill)

    def on_stop(self):
        self.background.kill()

    @task
    def keep_playing(self):
        # Locust starts its users in batches, which would then all act at the same instant.
        due = time.monotonic() + random.uniform(1, 1 + SECONDS_BETWEEN_ACTIONS)
        time.sleep(due - time.monotonic())
        for _ in self.play():
            due += SECONDS_BETWEEN_ACTIONS
            time.sleep(max(due - time.monotonic(), 0))
            if self.leaves_at and time.time() > self.leaves_at:
                # Locust would seat another table in place of one that stopped.
                Event().wait()

    def print_a_sheet(self, browser):
        time.sleep(random.uniform(0, PRINTS_WITHIN_SECONDS))
        browser.download(self.urls["pdf"])

    def move(self, browser, move, **values):
        return browser.act(self.urls["move"], {"move": move, **values})

    def play(self):
        """Each step is one action."""
        scenes = [self.roll, self.attack, self.find_a_clue, self.mark_stress]
        for turn, phone in zip(count(1), cycle(self.phones)):
            for scene in random.sample(scenes, len(scenes)):
                yield from scene(phone, turn)

    def time_showing(self, screen, event, pressed_at):
        """From the press on one screen until another has the page that shows it."""
        while event not in screen.shown_at and time.time() < pressed_at + REDRAWS_PATIENCE_SECONDS:
            time.sleep(1)
        shown_at = screen.shown_at.get(event, time.time())
        _timings.append(Timing(ROLL_SHOWN, (shown_at - pressed_at) * 1000, False, shown_at))

    def roll(self, phone, turn):
        pressed_at = time.time()
        page = self.move(phone, "roll", actor=phone.agent, skill="stealth", against=8)
        roll = {"event": _latest("event", page), "actor": phone.agent}
        for screen in self.screens:
            if screen is not phone and roll["event"] and pressed_at > SETTLED_AT:
                self.background.spawn(self.time_showing, screen, roll["event"], pressed_at)
        yield
        yield self.move(self.control, "set_modifier", number=1, **roll)
        yield self.move(phone, "accept", **roll)

    def attack(self, phone, turn):
        page = self.move(phone, "attack", actor=phone.agent, target=self.goons, means="bare")
        yield
        yield self.move(self.control, "settle_now", event=_latest("event", page))

    def find_a_clue(self, phone, turn):
        board, finding = self.urls["board"], {"finder": phone.agent, "nth": 1}
        page = self.control.act(self.urls["find_clue"], finding, board)
        yield
        yield self.control.act(self.urls["undo"], {"entry": _latest("entry", page)}, board)

    def mark_stress(self, phone, turn):
        yield self.sheet.act(self.urls["stress"], {"stress": f"social:{turn % 2}"})
