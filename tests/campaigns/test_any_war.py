"""Whatever is done in a war can be undone, and only undoing gives Cohesion back."""

from itertools import count

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.core.actions import undoing
from campaigns.organisations.actions import allying, building, warring
from swing.outcomes import attempt
from swing.rules.harm import Severity, Track
from swing.rules.odds import Dice
from swing.rules.organisations.efforts import Effort
from swing.rules.organisations.moves import Damage
from tests.forces import CABAL, MOB, YARD, Fight, add, ally, force, sheet_of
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


class Theatre:
    """UNDERTOW against an alliance of three. A fourth waits to join."""

    def __init__(self):
        self.table, self.keys = Table(), count()
        self.allies = [add(self.table, each) for each in (YARD, MOB, CABAL)]
        self.zealots = add(self.table, force("Zealots", loyalty=6))
        self.pact, self.enemy = ally(self.table, *self.allies), add(self.table, UNDERTOW)
        self.fight = Fight(self.table, self.pact, self.enemy)

    def state(self):
        front = self.fight.front
        ids = [*self.allies, self.zealots, self.pact, self.enemy]
        weeks = [(week.number, week.made, week.closing) for week in front.weeks]
        return [sheet_of(self.table, id_) for id_ in ids], front.war.exposed, weeks

    def cohesion(self):
        pact = sheet_of(self.table, self.pact)
        return [pact.cohesion.left, *(each.cohesion.left for each in pact.allies)]

    def draw_action(self, draw):
        war, week, side = self.fight.id, len(self.fight.front.weeks), draw(sides)
        go, member = warring.Go(week, side, f"key{next(self.keys)}"), draw(self.any_ally)
        own, target = (member, self.enemy) if side == 0 else (self.enemy, member)
        effort, defence, track, skill = map(draw, (efforts, efforts, tracks, skills))
        aim = Damage(target=str(target), track=track, skill=draw(st.sampled_from(["", skill])))
        foiled = sheet_of(self.table, self.pact).cohesion.lost + 1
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


@pytest.mark.django_db
@settings(max_examples=15)
@given(st.data())
def test_any_run_undone_in_reverse_gives_the_start_and_cohesion_never_rises(data):
    with transaction.atomic():
        theatre, history = Theatre(), []
        control = theatre.table.control
        for _ in range(25):
            action, *arguments = theatre.draw_action(data.draw)
            before, cohesion, latest = theatre.state(), theatre.cohesion(), control.access.read_at
            attempt(action, control.access, *arguments)

            assert all(now <= was for was, now in zip(cohesion, theatre.cohesion(), strict=False))
            if control.access.read_at == latest:
                assert theatre.state() == before
            else:
                history.append((control.access.read_at, before))

        for entry, before in reversed(history):
            undoing.undo(control.access, entry)
            assert theatre.state() == before
        transaction.set_rollback(True)
