"""Playing a mission with the figures of the book's example."""

from datetime import date
from uuid import uuid4

import pytest

from swing.rules.basics.problems import Refusal, Review
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots import plot_marks
from swing.rules.plots.case_file import Finding, case_file
from swing.rules.plots.plot import Act, Clue, Mission, Status
from swing.rules.plots.plot_check import check_plot

TODAY = date(1967, 5, 1)


def clues(**worths):
    return tuple(
        Clue(id=name, name=name, stress=stress, learned=f"About the {name}", notes="SECRET")
        for name, stress in worths.items()
    )


DOCKS = clues(safe=2, watch=2, ledger=2, widow=2, ticket=1, rumour=1)
HUNT = (*clues(chart=2, buoy=1, signal=1), Clue(id="tail", name="tail", times=3))
EXAMPLE = Mission(
    id="m",
    name="Low Tide",
    status=Status.RUNNING,
    notes="SECRET",
    acts=(
        Act(id="docks", name="Docks", stress=6, shown=True, notes="SECRET", clues=DOCKS),
        Act(id="ambush", name="Ambush"),
        Act(id="hunt", name="Hunt", stress=3, clues=HUNT),
        Act(id="lair", name="Lair"),
    ),
)


def mark(mission, index, how, *arguments, key=None, **details):
    acts = list(mission.acts)
    acts[index] = how(mission, acts[index], *arguments, key=key or uuid4().hex, on=TODAY, **details)
    return mission.but(acts=tuple(acts))


def find(mission, *names, key=None, finder=None):
    places = {clue.id: (n, clue) for n, act in enumerate(mission.acts) for clue in act.clues}
    for name in names:
        index, clue = places[name]
        mission = mark(mission, index, plot_marks.find_clue, clue, key=key, finder=finder)
    return mission


def at_the_hunt():
    return mark(find(EXAMPLE, "safe", "watch", "ledger"), 1, plot_marks.skip_ahead)


def test_the_example_is_a_sound_plot():
    assert [act.available for act in EXAMPLE.acts] == [10, 0, 7, 0]
    assert check_plot(EXAMPLE, (), BY_THE_BOOK, 4) == Review((), ())


def test_the_example_plays_through():
    mission = find(EXAMPLE, "safe", "watch", "ticket")
    assert (mission.current_act.name, mission.current_act.filled) == ("Docks", 5)
    mission = find(mission, "ledger")
    assert mission.current_act.name == "Ambush"
    mission = mark(mission, 1, plot_marks.skip_ahead)
    assert mission.current_act.name == "Hunt"
    assert [act.filled for act in mission.acts] == [6, 0, 0, 0]
    assert find(mission, "tail", "tail").current_act.name == "Hunt"
    assert find(mission, "tail", "tail", "tail").current_act.name == "Lair"


def test_a_clue_is_found_only_as_often_as_it_can_be():
    with pytest.raises(Refusal, match="as often"):
        find(EXAMPLE, "safe", "safe")
    with pytest.raises(Refusal, match="as often"):
        find(at_the_hunt(), *["tail"] * 4)


def test_a_clue_left_behind_stays_playable_but_fills_nothing():
    mission = find(at_the_hunt(), "widow")
    assert mission.acts[0].times_left(DOCKS[3]) == 0
    assert [act.filled for act in mission.acts] == [6, 0, 0, 0]


def test_nothing_is_earned_in_a_locked_act_or_a_finished_mission():
    with pytest.raises(Refusal, match="locked"):
        find(EXAMPLE, "chart")
    with pytest.raises(Refusal, match="is over"):
        find(EXAMPLE.but(status=Status.WON), "safe")


def test_fate_improvising_and_skipping_fill_circles():
    mission = mark(EXAMPLE, 0, plot_marks.fill_with_fate, payer="vera")
    mission = mark(mission, 0, plot_marks.improvise)
    mission = mark(mission, 0, plot_marks.skip_ahead)
    assert [each.stress for each in mission.acts[0].marks] == [1, 1, 4]
    with pytest.raises(Refusal, match="already full"):
        mark(mission, 0, plot_marks.fill_with_fate, payer="vera")
    with pytest.raises(Refusal, match="no track"):
        mark(mission, 1, plot_marks.improvise)


def test_taking_a_mark_back_locks_the_next_act_unless_it_has_been_played():
    def without_last_mark(mission):
        first, *rest = mission.acts
        return mission.but(acts=(first.but(marks=first.marks[:-1]), *rest))

    assert without_last_mark(find(EXAMPLE, "safe", "watch", "ledger")).current_act.name == "Docks"
    assert without_last_mark(find(at_the_hunt(), "buoy")).current_act.name == "Hunt"


def test_the_seven_beats_pass_the_length_check():
    for players in range(1, 9):
        beats = plot_marks.seven_beats(players)
        acts = tuple(Act(id=name, name=name, stress=stress) for name, stress in beats)
        assert len(acts) == 7
        assert not check_plot(EXAMPLE.but(acts=acts), (), BY_THE_BOOK, players).notes


def test_the_case_file_holds_only_what_was_found_in_the_order_found():
    mission = find(find(EXAMPLE, "ticket", finder="v"), "safe", finder="gone")
    file = case_file(mission, {"v": "Vera"}, str)
    (act,) = file.acts
    assert (act.circles, act.filled) == (6, 3)
    assert act.findings == (
        Finding("ticket", "ticket", "About the ticket", ("Vera",)),
        Finding("safe", "safe", "About the safe", ()),
    )
    assert "SECRET" not in repr(file)


def test_a_hidden_track_looks_like_none():
    act = case_file(find(at_the_hunt(), "tail", "tail", finder="v"), {"v": "Vera"}, str).current_act
    assert (act.name, act.circles, act.filled) == ("Hunt", 0, 0)
    assert act.findings == (Finding("tail", "tail", "", ("Vera",)),)
