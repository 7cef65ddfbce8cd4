from datetime import date
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swing.rules.agents.agent import Agent, TakenStunt
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots.plot import Act, Cause, Clue, Mark, Mission
from swing.rules.plots.plot_check import ClueAttempt, best_attempt, chance_to_fill, check_plot
from tests.samples import codes

VERA = Agent(name="Vera", skills={"burglary": 5, "stealth": 3, "deceit": 3, "art": 1})
OTTO = Agent(name="Otto", skills={"drive": 4, "guns": 2, "burglary": 1})


def clue(name, stress=1, **details):
    return Clue(id=name, name=name, stress=stress, **details)


def act(stress, *clues, found=()):
    marks = tuple(
        Mark(id=f"m{n}", cause=Cause.CLUE, stress=each.stress, on=date(1967, 5, 1), clue=each.id)
        for n, each in enumerate(found)
    )
    return Act(id="docks", name="Docks", stress=stress, clues=clues, marks=marks)


def check(*acts, team=(), players=None):
    return check_plot(Mission(id="m", name="M", acts=acts), team, BY_THE_BOOK, players)


def messages(problems):
    return [problem.message for problem in problems]


def test_the_best_agent_tries():
    safe = clue("Safe", skill="burglary", difficulty=3)
    assert best_attempt(safe, [OTTO, VERA]) == ClueAttempt(VERA, 5, Fraction(30, 36))
    assert best_attempt(safe, []) == ClueAttempt(None, 0, Fraction(6, 36))
    assert best_attempt(clue("Watch"), [VERA]) is None


def test_a_skill_that_needs_a_stunt_cannot_be_tried_without_it():
    ritual = clue("Ritual", skill="magic")
    witch = OTTO.but(stunts=(TakenStunt(id="cantrips-1", key="cantrips"),))
    assert best_attempt(ritual, [VERA]) == ClueAttempt(None, 0, Fraction(0))
    assert best_attempt(ritual, [VERA, witch]) == ClueAttempt(witch, 0, Fraction(21, 36))


def test_the_chance_is_of_what_is_left():
    safe, tail = clue("Safe", 2, skill="burglary", difficulty=3), clue("Tail", skill="art", times=2)
    assert chance_to_fill(act(0, safe), [VERA]) is None
    assert chance_to_fill(act(5, safe, tail), [VERA]) == 0
    assert chance_to_fill(act(4, safe, tail), [VERA]) == Fraction(30 * 26 * 26, 36**3)
    assert chance_to_fill(act(4, safe, tail, found=[safe, tail]), [VERA]) == Fraction(26, 36)
    assert chance_to_fill(act(1, safe, found=[safe]), [VERA]) == 1


def chance_by_rolling_everything(track, tries):
    filled = rolled = 0
    for rolls in product([w - r for w in range(1, 7) for r in range(1, 7)], repeat=len(tries)):
        earned = sum(
            each.stress
            for each, roll in zip(tries, rolls, strict=True)
            if not each.skill or roll + VERA.level(each.skill) >= each.difficulty
        )
        rolled += 1
        filled += earned >= track
    return Fraction(filled, rolled)


CLUES = st.builds(
    clue,
    st.uuids().map(str),
    st.integers(1, 3),
    times=st.integers(1, 2),
    skill=st.sampled_from(["", "burglary", "art", "pilot"]),
    difficulty=st.integers(-3, 8),
)


@settings(max_examples=30, deadline=None)
@given(
    st.integers(1, 6),
    st.lists(CLUES, min_size=1, max_size=3).filter(lambda all_: sum(c.times for c in all_) <= 3),
)
def test_the_chance_matches_rolling_every_die(track, clues):
    tries = [each for each in clues for _ in range(each.times)]
    assert chance_to_fill(act(track, *clues), [VERA]) == chance_by_rolling_everything(track, tries)


def test_a_track_that_cannot_be_filled_is_a_problem():
    review = check(act(4, clue("Tail", times=3)))
    assert [(each.code, each.place) for each in review.problems] == [
        ("unfillable_track", "acts.docks")
    ]
    assert not review.notes
    assert check(act(3, clue("Tail", times=3))).legal


def test_an_act_in_play_is_judged_by_what_is_left():
    safe, watch = clue("Safe", 2), clue("Watch")
    assert messages(check(act(5, safe, watch, found=[safe])).problems) == [
        "“Docks” has 3 circles left to fill, but its clues left give only 1. "
        "Add clues worth 2, or shorten the track."
    ]
    assert codes(check(act(3, safe, watch, clue("Map"))).notes) == ["vital_clue"]
    assert not check(act(3, safe, watch, clue("Map"), found=[safe])).notes


def test_nothing_is_said_of_a_complete_act_or_one_with_no_track():
    safe = clue("Safe", 2)
    review = check(act(1, safe, found=[safe]), act(0, safe), players=6)
    assert (review.problems, review.notes) == ((), ())


@pytest.mark.parametrize(
    ("track", "players", "notes"),
    [
        (2, 5, ["short_track"]),
        (3, 5, []),
        (2, 4, []),
        (8, 4, []),
        (9, 4, ["long_track"]),
        (9, None, []),
    ],
)
def test_a_track_is_from_half_to_double_the_players(track, players, notes):
    plenty = [clue(name, 3) for name in "ABCD"]
    assert codes(check(act(track, *plenty), players=players).notes) == notes


def test_a_vital_clue_is_named():
    assert messages(check(act(3, clue("Tail", times=3), clue("A"), clue("B"))).notes) == [
        "“Docks” cannot end without “Tail”. Add another clue, or shorten the track."
    ]


def test_an_act_that_needs_every_clue_gets_one_note():
    assert codes(check(act(3, clue("A"), clue("B"), clue("C"))).notes) == ["no_spare_clue"]


def test_an_agent_with_nothing_to_do_gets_a_note():
    (note,) = check(act(0, clue("Safe", skill="burglary")), team=[VERA, OTTO, Agent()]).notes
    assert (note.code, note.place) == ("idle_agent", "team")
    assert note.message == "No clue calls on what Otto does best. Add one that needs Drive or Guns."
    assert not check(act(0), team=[OTTO]).notes


def test_a_crowded_second_level_is_not_an_agents_best():
    skills = {"pilot": 8} | dict.fromkeys(["art", "drive", "fists", "guns"], 1)
    (note,) = check(act(0, clue("Forgery", skill="art")), team=[Agent(skills=skills)]).notes
    assert note.message.endswith("needs Pilot.")
