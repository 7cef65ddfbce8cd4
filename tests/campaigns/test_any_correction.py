"""Logging a night wrongly and correcting it leaves what logging it rightly would have."""

from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaigns.core.actions.fate_pool import pool_of
from campaigns.sessions.models import Session
from swing.rules.agents import figures
from tests.nights import as_drawn
from tests.table import Table

NIGHTS = 3
# The act and the place of each clue in a mission. The last can be found three times.
CLUES = [*((0, n) for n in range(6)), *((2, n) for n in range(4))]


class Campaign:
    """Two agents, a running mission that has issued a gadget, and a planned one."""

    def __init__(self, fate_refresh):
        self.table = table = Table()
        table.set_rules(fate_refresh=fate_refresh)
        self.control, self.people = table.control, [table.owner, table.teammate]
        self.agents = [str(person.agent_id) for person in self.people]
        self.missions = [table.add_mission(), table.add_mission(start=False)]
        self.plots = [table.mission(each) for each in self.missions]
        self.control.do("issue_gadget", self.missions[0], agent=self.agents[0], name="Pen")

    def log(self, number, boxes):
        """Gives the whole form as it was sent."""
        when = {"starts_at": f"2026-03-{number + 10}T19:30"}
        form = as_drawn(self.table) | when | boxes
        self.control.do("log_night", **form)
        return form

    def correct(self, number, form):
        session = Session.objects.get(starts_at__day=number + 10).id
        drawn = as_drawn(self.table, session)
        self.control.do("save_correction", session, **drawn | form | {"shown": drawn["shown"]})

    def pass_time(self, number, between):
        if between.days:
            self.control.do("pass_days", days=between.days)
        if between.sets_fate:
            self.people[0].do("agents:fate", self.agents[0], fate=20 + number)

    def as_it_stands(self):
        sessions = Session.objects.order_by("number")
        sheets = [_sheet(person.agent) for person in self.people]
        return {
            **{(n, part): each for n, sheet in enumerate(sheets) for part, each in sheet.items()},
            **{id_: _plot(self.table.mission(id_)) for id_ in self.missions},
            "pool": pool_of(self.control.viewer),
            "sessions": [(each.number, each.starts_at, each.days_passed) for each in sessions],
            "recaps": [self.people[0].get("session", n.id).context["recap"] for n in sessions],
        }


def _sheet(agent):
    """A session's points are filed under its id, which is new each time."""
    points = sorted((on, key.partition("-")[2]) for key, on in agent.session_points.items())
    figured = {"condition": None, "fate": figures.fate(agent), "session_points": points}
    return dict(agent) | dict(agent.condition) | figured


def _plot(mission):
    marks = [[mark.but(id="") for mark in act.marks] for act in mission.acts]
    return mission.status, marks


@dataclass(frozen=True)
class Between:
    days: int
    sets_fate: bool


refreshes = st.sampled_from(["mission", "session"])


def often_not(values):
    return st.sampled_from([False, False, True]).flatmap(lambda yes: values if yes else st.none())


@st.composite
def nights(draw, campaign, figure, clues, outcomes):
    """A box that already holds what is typed counts as untouched, so each night has its figure."""
    boxes = {
        "present": draw(st.lists(st.sampled_from(campaign.agents), unique=True).map(sorted)),
        "points_for": draw(st.sampled_from(Session.PointsFor.values)),
        "days_passed": draw(st.sampled_from([0, 0, 1, 2, 7, 40])),
    }
    for agent in campaign.agents:
        for box in (f"fate:{agent}", f"stress:{agent}:physical"):
            boxes[box] = draw(often_not(st.just(figure)))
        for slot in ("minor", "major", "severe"):
            boxes[f"consequence:{agent}:{slot}"] = draw(often_not(st.just(f"{slot} {figure}")))
    for mission, act, place in clues:
        clue = campaign.plots[mission].acts[act].clues[place]
        if finder := draw(often_not(st.sampled_from(["team", *campaign.agents]))):
            boxes[f"finder:{clue.id}"] = finder
            boxes[f"times:{clue.id}"] = draw(st.integers(1, clue.times))
    running = campaign.plots[0]
    boxes[f"other:{running.acts[0].id}"] = draw(often_not(st.integers(1, 2)))
    ahead = st.sampled_from([act.id for act in running.acts[1:]])
    boxes[f"reached:{running.id}"] = draw(often_not(ahead))
    boxes[f"outcome:{running.id}"] = draw(often_not(st.sampled_from(outcomes)))
    return {name: value for name, value in boxes.items() if value is not None}


@st.composite
def stories(draw, campaign):
    """What happened on each night and after it, which night goes wrong, and how."""
    every_clue = [(mission, *clue) for mission in (0, 1) for clue in CLUES[3:]]
    dealt = draw(st.permutations(every_clue))[:9]
    shares = [dealt[number::NIGHTS] for number in range(NIGHTS)]
    outcomes = ["won", "lost", "shelved"]
    right = [draw(nights(campaign, n + 1, shares[n], [outcomes[n]])) for n in range(NIGHTS)]
    which = draw(st.integers(0, NIGHTS - 1))
    wrong = draw(nights(campaign, NIGHTS + 1, shares[which], [outcomes[which]]))
    between = st.builds(Between, st.sampled_from([0, 0, 1, 3]), st.booleans())
    return right, [draw(between) for _ in right], which, wrong


@contextmanager
def tried():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def check_a_correction(data):
    with tried():
        campaign = Campaign(data.draw(refreshes))
        right, betweens, which, wrong = data.draw(stories(campaign))

        def play(story):
            forms = []
            for number, (boxes, between) in enumerate(zip(story, betweens, strict=True)):
                forms.append(campaign.log(number, boxes))
                campaign.pass_time(number, between)
            return forms

        with tried():
            right_form = play(right)[which]
            expected = campaign.as_it_stands()

        play([*right[:which], wrong, *right[which + 1 :]])
        campaign.correct(which, right_form)
        assert campaign.as_it_stands() == expected


def check_a_forgotten_night(data):
    with tried():
        campaign = Campaign(data.draw(refreshes))
        right, _, which, _ = data.draw(stories(campaign))

        with tried():
            for number, boxes in enumerate(right):
                campaign.log(number, boxes)
            expected = campaign.as_it_stands()

        for number in sorted(range(NIGHTS), key=lambda number: number == which):
            campaign.log(number, right[number])
        assert campaign.as_it_stands() == expected


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize("check", [check_a_correction, check_a_forgotten_night])
def test_it_ends_as_if_logged_rightly(check):
    # Shrinking a story takes many minutes.
    patience = settings(
        max_examples=40,
        phases=[Phase.reuse, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    patience(given(st.data())(check))()
