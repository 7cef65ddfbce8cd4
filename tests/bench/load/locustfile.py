"""Each of Locust's users is a table: six browsers that poll, and an action every ten seconds."""

import json
import random
import re
import time
from itertools import count, cycle

from gevent.pool import Group
from locust import User, events, task

from tests.bench.load.browser import Browser

SECONDS_BETWEEN_ACTIONS = 10
PRINTS_WITHIN_SECONDS = 100

_unseated = []


@events.init_command_line_parser.add_listener
def add_arguments(parser):
    parser.add_argument("--tables-file", type=open)
    parser.add_argument("--servers", nargs="+")


@events.init.add_listener
def read_the_tables(environment, **_):
    _unseated.extend(json.load(environment.parsed_options.tables_file))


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
        self.background = Group()
        for browser in (self.control, self.sheet, *self.phones, open_browser(seats["display"])):
            self.background.spawn(browser.keep_up)
        self.background.spawn(self.print_a_sheet, open_browser(seats["sheet"]))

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

    def roll(self, phone, turn):
        page = self.move(phone, "roll", actor=phone.agent, skill="stealth", against=8)
        yield
        roll = {"event": _latest("event", page), "actor": phone.agent}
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
