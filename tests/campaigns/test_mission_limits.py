"""An undo cannot take a mission past its limits, for then its own file would be refused."""

import pytest

from campaigns.core.actions.undoing import redo, undo
from campaigns.missions.actions import handing_out, planning
from swing.rules.basics.problems import Refusal
from swing.rules.plots import plot


@pytest.fixture
def full(table, monkeypatch):
    """Control, and a mission with no room for another act or clue, or a second handout."""
    for limit, most in {"MOST_ACTS": 4, "MOST_CLUES": 10, "MOST_HANDOUTS": 1}.items():
        monkeypatch.setattr(plot, limit, most)
    mission_id = table.add_mission()
    return table.control, mission_id, table.mission(mission_id).acts


def test_acts(full):
    control, mission, acts = full
    deleted = planning.delete_act(control.viewer, mission_id=mission, act_id=acts[1].id)
    planning.add_act(control.viewer, mission_id=mission, name="Another", stress=1)
    with pytest.raises(Refusal, match="holds 4 acts"):
        undo(control.viewer, entry=deleted.number)


def test_the_clues_that_come_back_with_an_act(full):
    control, mission, acts = full
    deleted = planning.delete_act(control.viewer, mission_id=mission, act_id=acts[2].id)
    planning.add_clues(control.viewer, mission_id=mission, act_id=acts[0].id, lines="Another")
    with pytest.raises(Refusal, match="holds 10 clues"):
        undo(control.viewer, entry=deleted.number)


def test_clues_that_come_back_together(full):
    control, mission, acts = full
    for clue in acts[0].clues[:2]:
        planning.delete_clue(control.viewer, mission_id=mission, clue_id=clue.id)
    added = planning.add_clues(
        control.viewer, mission_id=mission, act_id=acts[0].id, lines="One\nTwo"
    )
    for reverse in (undo, redo, undo):
        reverse(control.viewer, entry=added.number)
    planning.add_clues(control.viewer, mission_id=mission, act_id=acts[0].id, lines="Another")
    with pytest.raises(Refusal, match="holds 10 clues"):
        redo(control.viewer, entry=added.number)


def test_handouts(full):
    control, mission, _ = full
    handout = handing_out.add_handout(
        control.viewer, mission_id=mission, name="A note", text=""
    ).details["handout"]
    deleted = handing_out.delete_handout(control.viewer, mission_id=mission, handout_id=handout)
    handing_out.add_handout(control.viewer, mission_id=mission, name="Another", text="")
    with pytest.raises(Refusal, match="holds 1 handouts"):
        undo(control.viewer, entry=deleted.number)
