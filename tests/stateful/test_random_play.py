"""Random people take random actions, and undo them, through the real routes.

The plain suite plays a few short games, which are always the same. For a long run:

    SWING_STATEFUL_SEED=7 SWING_STATEFUL_GAMES=5 uv run pytest -m slow -n 0 -s tests/stateful

That ends with a table of how each route answered. A failure lists the steps that led to it.
"""

import os
import sys
from copy import deepcopy
from random import Random, SystemRandom

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, note, seed, settings, stateful
from hypothesis import strategies as st

from tests.stateful.agent_rules import SLOTS, AgentRules
from tests.stateful.invariants import Invariants
from tests.stateful.model import Model
from tests.stateful.opposition_rules import KINDS, OppositionRules
from tests.stateful.session_rules import SessionRules
from tests.stateful.table_rules import TableRules
from tests.stateful.team_rules import TeamRules
from tests.stateful.undo_rules import UndoRules
from tests.stateful.world import PLAYERS, ROLES, RULES
from tests.table import Table

SEED = os.environ.get("SWING_STATEFUL_SEED")
GAMES = int(os.environ.get("SWING_STATEFUL_GAMES", 5)) if SEED else 2
STEPS_IN_A_GAME = 300 if SEED else 40
OUTCOMES = ("accepted", "idle", "refused", "barred")

# The dice and the ids come from this, so that a seed always gives the same games.
entropy = Random()


class Game(AgentRules, TeamRules, SessionRules, OppositionRules, TableRules, UndoRules, Invariants):
    start = part = None

    def set_the_scene(self):
        """A campaign in mid-play, from which every game starts."""
        for role in PLAYERS:
            person = self.person(role)
            self.model.note(None, person.agent_id, {"kind": "agent", "owner": role})
            self.award_points(self.character(id=person.agent_id), 12)
        mole = self.character(id=self.add_agent("owner", section=11, cover_section=10))
        for slot in SLOTS:
            self.write_an_aspect(mole, slot)
        self.edit(mole, "commission")
        self.award_points(mole, 12)
        for _ in range(3):
            self.add_an_organisation()
            self.write_a_mission()
            self.keep_an_aspect_secret()
            self.buy_a_new_wording()
        for kind in KINDS:
            self.add_an_opponent(kind)
            self.reveal_a_piece()
        self.start_or_reopen_a_mission()
        self.add_a_handout()
        self.declare_war()
        self.log_a_paper_night()
        self.start_a_session()
        self.bring_on_an_opponent()
        self.hide_an_aspect_in_the_scene()
        self.attack()

    @stateful.initialize(number=st.integers())
    def begin(self, number):
        self.start = transaction.savepoint()
        self.random.seed(f"choices {SEED} {number}")
        entropy.seed(f"dice {SEED} {number}")
        self.meddling = 0.12

    @stateful.rule()
    def a_step_of_any_kind(self):
        """Hypothesis fills its early games with the first rule by name, so that one is varied.

        It dwells on one part of the product, and undoes often, to get deep into each.
        """
        if not self.part or self.chance(0.2):
            self.part = self.pick(sorted(RULES))
        name = self.pick(RULES[UndoRules.__module__ if self.chance(0.15) else self.part])
        note(f"  {name}")
        getattr(self, name)()

    def teardown(self):
        if self.start:
            try:
                if sys.exception() is None:
                    self.check_everything()
            finally:
                transaction.savepoint_rollback(self.start)


@pytest.fixture
def seeded_table(db, monkeypatch):
    entropy.seed("the opening")
    monkeypatch.setattr(os, "urandom", entropy.randbytes)
    for source in ("getrandbits", "randbytes", "random"):
        monkeypatch.setattr(SystemRandom, source, getattr(entropy, source))
    table = Table()
    # A token that was made during a game would be rolled back with it.
    assert all(getattr(table, role).program for role in ROLES)
    return table


@pytest.mark.slow
def test_no_secret_leaks_no_count_goes_negative_and_points_equal_the_ledger(seeded_table):
    opening = Game(seeded_table, Model())
    opening.set_the_scene()
    Game.tally.clear()

    @seed(SEED or 0)
    def new_game():
        return Game(seeded_table, deepcopy(opening.model))

    # Shrinking would replay hundreds of slow games.
    stateful.run_state_machine_as_test(
        new_game,
        settings=settings(
            max_examples=GAMES,
            stateful_step_count=STEPS_IN_A_GAME,
            phases=[Phase.generate],
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )

    print(f"\n{'':32}", *(f"{outcome:>8}" for outcome in OUTCOMES))
    for route in sorted({route for route, _ in Game.tally}):
        print(f"{route:32}", *(f"{Game.tally[route, outcome]:8}" for outcome in OUTCOMES))
    accepted = sum(count for (_, outcome), count in Game.tally.items() if outcome == "accepted")
    assert accepted > Game.tally.total() / 2
