"""Buying a flourish. It is an action and not a move, since it may also mark a mission."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import Plot, known_missions, plot_of
from campaigns.options.screens import option_on
from campaigns.sessions.actions.at_table import make_and_store, stage_for_a_move
from characters.dice.tables import WatchedDice
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.options.flourishes import FLOURISHES, spending
from swing.rules.options.flourishes.menus import FlourishEffect
from swing.rules.plots import plot_marks
from swing.rules.plots.plot import Status
from swing.web.fields import LineField, NumberField, PageForm
from swing.web.viewer import changing

BOUGHT = "table.flourishes.buy"


class Buy(PageForm):
    """The `target` is an actor, or for plot stress, a mission."""

    event = LineField("The roll", required=True)
    flourish = LineField("The flourish", required=True)
    number = NumberField("The number of shifts")
    target = LineField("The target")


def running_missions(viewer: Viewer) -> dict[str, str]:
    """Their names by id, which the players know too."""
    running = known_missions(viewer).filter(status=Status.RUNNING).order_by("created_at")
    return {str(id_): name for id_, name in running.values_list("id", "name")}


def _plot_to_mark(viewer: Viewer, target: str) -> Plot:
    running = running_missions(viewer)
    if not running:
        raise Refusal("Plot stress needs a running mission. Choose another flourish.")
    if not target and len(running) == 1:
        [target] = running
    if target not in running:
        raise Refusal("Choose one of the missions that are running.")
    return plot_of(viewer, UUID(target))


class _Marking(NamedTuple):
    unmarked: int = 0
    opens_an_act: bool = False


def _mark(record: Recorder, plot: Plot, stress: int, key: str) -> _Marking:
    """As far as there is room. A refusal would tell a hidden track from none."""
    mission, today = plot.whole, timezone.localdate()
    act = mission.current_act
    if act is None:
        return _Marking(unmarked=stress)
    fits = min(stress, act.stress - act.filled)
    for nth in range(fits):
        act = plot_marks.improvise(mission, act, key=f"flourish-{key}-{nth}", on=today)
    plot.store_marks(record, act)
    return _Marking(stress - fits, opens_an_act=len(plot.whole.unlocked) > len(mission.unlocked))


def buy(viewer: Viewer, *, event: str, flourish: str, number: int, target: str) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        option_on(viewer, FLOURISHES.key)
        dice = WatchedDice()
        stage = replace(stage_for_a_move(viewer), random=dice)
        order = spending.order_for(stage, event, flourish, number)
        marks = _Marking()
        if order.flourish.effect is FlourishEffect.PLOT:
            marks = _mark(record, _plot_to_mark(viewer, target), order.amount, stage.key)
        purchase = partial(spending.buy, order=order, target=target, unmarked=marks.unmarked)
        make_and_store(viewer, record, stage, purchase)
        return record.write(
            BOUGHT,
            viewer.table,
            who=stage.actor(order.spare.actor).name,
            name=order.flourish.name,
            # Otherwise a player could look at the next act, and have the shifts back.
            players_may_undo=not (dice.is_thrown or marks.opens_an_act or viewer.is_control),
        )
