"""Whatever is done in a war can be undone, and only undoing gives Cohesion back."""

from itertools import count
from typing import NamedTuple

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.core.actions import undoing
from campaigns.organisations.actions import allying, building, warring
from campaigns.organisations.selectors.opposition import organisation_rows
from campaigns.organisations.selectors.wars import war_rows_of
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import Dice
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage
from swing.web.outcomes import attempt
from tests.forces import CABAL, MOB, YARD, Fight, add, ally, force
from tests.printing.opposition import UNDERTOW
from tests.table import Table

faces, sides, tracks = st.integers(1, 6), st.integers(0, 1), st.sampled_from(Track)
skills = st.sampled_from(["information", "resources", "loyalty", "security", "arms", "sway"])
efforts = st.builds(
    Effort,
    skills,
    sacrificed=st.sampled_from([0, 0, 1]),
    born_leader=st.booleans(),
    dice=st.builds(Dice, white=faces, red=faces),
)


class State(NamedTuple):
    sheets: list
    pact: object
    exposed: dict
    weeks: list

    @property
    def cohesion(self):
        return [each.cohesion.left for each in (self.pact, *self.pact.allies)]


class Theatre:
    """UNDERTOW against an alliance of three. A fourth waits to join."""

    def __init__(self):
        self.table, self.keys = Table(), count()
        self.allies = [add(self.table, each) for each in (YARD, MOB, CABAL)]
        self.zealots = add(self.table, force("Zealots", loyalty=6))
        self.pact, self.enemy = ally(self.table, *self.allies), add(self.table, UNDERTOW)
        self.fight = Fight(self.table, self.pact, self.enemy)

    def state(self):
        viewer = self.table.control.viewer
        front, rows = war_rows_of(viewer, self.fight.id), organisation_rows(viewer)
        weeks = [(week.number, week.made, week.closing) for week in front.weeks]
        sheets = [row.power for row in rows.values()]
        return State(sheets, rows[str(self.pact)].alliance, front.war.exposed, weeks)

    def draw_action(self, draw, state):
        war, week, side = self.fight.id, len(state.weeks), draw(sides)
        go, member = warring.WhoseTurn(week, side, f"key{next(self.keys)}"), draw(self.any_ally)
        own, target = (member, self.enemy) if side == 0 else (self.enemy, member)
        effort, defence, track, skill = map(draw, (efforts, efforts, tracks, skills))
        aim = Damage(target=str(target), track=track, skill=draw(st.sampled_from(["", skill])))
        foiled = state.pact.cohesion.lost + 1
        actions = [
            *[(warring.attack, war, go, effort, defence, aim)] * 4,
            *[(warring.pierce_secrecy, war, go, effort, defence)] * 3,
            *[(warring.end_week, war, week)] * 2,
            (warring.heal, war, go, str(own), track),
            (warring.repair, war, go, effort, str(own), skill),
            (warring.repair, war, go, effort, str(own), track),
            (warring.take_consequence, war, week, side, draw(st.sampled_from(Severity)), "Ouch"),
            (warring.set_war_on, war, side),
            (allying.foil_plot, self.pact, foiled, [member]),
            (allying.walk_out, self.pact, member),
            (allying.admit, self.pact, self.zealots),
            (building.set_skill, member, "loyalty", 8),
            (building.cash_in, self.enemy, "light"),
            (building.set_destroyed, self.enemy, "light", side),
        ]
        return draw(st.sampled_from(actions))

    @property
    def any_ally(self):
        return st.sampled_from(self.allies)


@pytest.mark.slow
@pytest.mark.django_db
@settings(max_examples=15)
@given(st.data())
def test_any_run_undone_in_reverse_gives_the_start_and_cohesion_never_rises(data):
    with transaction.atomic():
        war_week, history = Theatre(), []
        viewer, now = war_week.table.control.viewer, war_week.state()
        for _ in range(25):
            action, *arguments = war_week.draw_action(data.draw, now)
            entry = attempt(action, viewer, *arguments).entry
            before, now = now, war_week.state()

            assert all(new <= old for old, new in zip(before.cohesion, now.cohesion, strict=False))
            if entry:
                history.append((entry.number, before))
            else:
                assert now == before

        for number, before in reversed(history):
            undoing.undo(war_week.table.control.viewer, entry=number)
            assert war_week.state() == before
        transaction.set_rollback(True)
