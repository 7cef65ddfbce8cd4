"""A campaign with its people, built through the real actions."""

from functools import cached_property

from django.test import Client
from django.urls import reverse

from campaigns.core.actions import founding, posting, seating
from campaigns.core.models import Seat
from campaigns.core.viewer import Viewer
from campaigns.missions.actions import planning, running
from campaigns.missions.selectors.plots import plot_of
from campaigns.sessions.table.staging import stage_of
from characters.models import Character
from swing.journal.models import Log
from swing.rules.plots import plot
from tests.desk import client_of, post_as_htmx
from tests.factories import UserFactory
from tests.program import Program
from tests.samples import ines

PLAIN_STUNTS = ["Lock Master", "Cool Customer", "Hush", "Fast"]


def recruit(name, **changes):
    """A commissioned agent who needs no consent."""
    return ines(**{"name": name, "stunts": PLAIN_STUNTS, **changes}).but(commissioned=True)


def clues(*worths):
    """Each is a worth, or a worth and how many times it can be earned."""
    pairs = [worth if isinstance(worth, tuple) else (worth, 1) for worth in worths]
    return tuple(
        plot.Clue(id="", name=f"Lead {chr(65 + n)}{len(worths)}", stress=stress, times=times)
        for n, (stress, times) in enumerate(pairs)
    )


BOOKS_EXAMPLE = plot.Mission(
    id="",
    name="The Paper Moon",
    acts=(
        plot.Act(id="", name="Investigation", stress=6, clues=clues(2, 2, 2, 2, 1, 1)),
        plot.Act(id="", name="Downbeat"),
        plot.Act(id="", name="Resurgence", stress=3, clues=clues(2, 1, 1, (1, 3))),
        plot.Act(id="", name="Climax"),
    ),
)


class Person:
    def __init__(self, table, user):
        self.table, self.user = table, user
        self.client = client_of(user) if user else Client()
        self.agent_id = None

    @cached_property
    def program(self):
        return Program(self.user)

    @property
    def viewer(self):
        return Viewer(self.user, self.table.campaign.id)

    @property
    def latest_entry(self):
        """The number of the campaign's."""
        return self.viewer.campaign.log.last_number

    @property
    def seat_id(self):
        return Seat.objects.get(user=self.user, campaign=self.table.campaign).id

    @property
    def agent(self):
        return Character.objects.get(id=self.agent_id).agent

    def get(self, route, *arguments, **query):
        return self.client.get(self.table.url(route, *arguments), query)

    def post(self, route, *arguments, **data):
        """A route with no namespace is the campaign's."""
        return post_as_htmx(self.client, self.table.url(route, *arguments), data)

    def do(self, route, *arguments, **data):
        """Posts without scripts, so that no page is drawn, and gives the latest entry's number."""
        response = self.client.post(self.table.url(route, *arguments), data)
        assert response.status_code == 302, response.context and response.context["notice"]
        return Log.objects.get(id=self.table.campaign.log_id).last_number

    def move(self, move, **data):
        """Posts from the table's page, and gives the response. An option's is `key.move`."""
        table, (option, dot, _) = self.table, move.partition(".")
        url = (
            table.url("options:move", table.campaign.id, option) if dot else table.url("make_move")
        )
        return post_as_htmx(self.client, url, {"move": move, **data}, table.url("table"))

    def play(self, move, **data):
        """Expects no refusal. It gives the latest entry's number."""
        response = self.move(move, **data)
        assert response.status_code == 200, response.context and response.context["notice"]
        return self.latest_entry

    def build(self, agent):
        self.agent_id = posting.build_agent(self.viewer, agent=agent).subject
        return self.agent_id


class Table:
    """Control, two players with an agent each, and someone with no seat."""

    def __init__(self):
        self.control = Person(self, UserFactory())
        self.campaign = founding.found_campaign(self.control.user, "Cold Coffee")
        self.owner = self.seat(UserFactory(), recruit("Ines Calloway"))
        self.teammate = self.seat(UserFactory(), recruit("Osei Boateng"))
        self.outsider = Person(self, UserFactory())

    def url(self, route, *arguments):
        if ":" in route:
            return reverse(route, args=arguments)
        return reverse(f"campaigns:{route}", args=[self.campaign.id, *arguments])

    def seat(self, user, agent=None):
        seating.join(user, self.campaign)
        person = Person(self, user)
        if agent:
            person.build(agent)
        return person

    @property
    def stage(self):
        return stage_of(self.control.viewer)

    @property
    def event(self):
        """The id of the latest one on the table."""
        return self.stage.top.events[-1].id

    def add_mission(self, written=BOOKS_EXAMPLE, start=True):
        mission_id = planning.add_mission(self.control.viewer, written=written).subject
        if start:
            running.start_mission(self.control.viewer, mission_id=mission_id)
        return mission_id

    def mission(self, mission_id):
        return plot_of(self.control.viewer, mission_id).whole

    def find(self, mission_id, act, clue, nth=1, finder=""):
        clue_id = self.mission(mission_id).acts[act].clues[clue].id
        return self.control.do("find_clue", mission_id, clue_id, finder=finder, nth=nth)

    def start_session(self, *present, **data):
        self.control.do("start_session", present=[person.agent_id for person in present], **data)
        return self.campaign.sessions.get(status="playing").id

    def play_sessions(self, count):
        for _ in range(count):
            self.control.do("end_session", self.start_session(self.owner, self.teammate))

    def switch_on(self, option, on=1):
        self.control.do("options:switch", self.campaign.id, option, on=on)

    def set_rules(self, **rules):
        self.control.do("set_rules", **rules)
