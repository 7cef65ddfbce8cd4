"""Whatever is done in a war can be undone, and only undoing gives Cohesion back."""

from functools import partial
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


class Campaign:
    """UNDERTOW against an alliance of three. A fourth waits to join."""

    def __init__(self):
        self.table = Table()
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
        go, member = warring.WhoseTurn(week, side), draw(self.any_ally)
        own, target = (member, self.enemy) if side == 0 else (self.enemy, member)
        effort, defence, track, skill = map(draw, (efforts, efforts, tracks, skills))
        aim = Damage(target=str(target), track=track, skill=draw(st.sampled_from(["", skill])))
        foiled = state.pact.cohesion.lost + 1
        severity = draw(st.sampled_from(Severity))
        roll = {"war_id": war, "whose": go, "effort": effort}
        actions = [
            *[partial(warring.attack, **roll, defence=defence, aim=aim)] * 4,
            *[partial(warring.pierce_secrecy, **roll, defence=defence)] * 3,
            *[partial(warring.end_week, war_id=war, week=week)] * 2,
            partial(warring.heal, war_id=war, whose=go, target=str(own), track=track),
            partial(warring.repair, **roll, target=str(own), mending=skill),
            partial(warring.repair, **roll, target=str(own), mending=track),
            partial(
                warring.take_consequence,
                war_id=war,
                week=week,
                side=side,
                severity=severity,
                text="Ouch",
            ),
            partial(warring.set_war_on, war_id=war, on=side),
            partial(allying.foil_plot, organisation_id=self.pact, foiled=foiled, involved=[member]),
            partial(allying.walk_out, organisation_id=self.pact, member_id=member),
            partial(allying.admit, organisation_id=self.pact, member_id=self.zealots),
            partial(building.set_skill, organisation_id=member, skill="loyalty", level=8),
            partial(building.cash_in, organisation_id=self.enemy, holding_id="light"),
            partial(
                building.set_destroyed, organisation_id=self.enemy, holding_id="light", on=side
            ),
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
        campaign, history = Campaign(), []
        viewer, now = campaign.table.control.viewer, campaign.state()
        for _ in range(25):
            action = campaign.draw_action(data.draw, now)
            entry = attempt(action, viewer).entry
            before, now = now, campaign.state()

            assert all(new <= old for old, new in zip(before.cohesion, now.cohesion, strict=False))
            if entry:
                history.append((entry.number, before))
            else:
                assert now == before

        for number, before in reversed(history):
            undoing.undo(campaign.table.control.viewer, entry=number)
            assert campaign.state() == before
        transaction.set_rollback(True)
