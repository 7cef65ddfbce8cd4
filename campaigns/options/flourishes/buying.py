"""Buying a flourish. It is an action and not a move, since it may also mark a mission."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.core.access import Access, acting, remembered
from campaigns.core.tabletop import table_in
from campaigns.missions.models import Mission
from campaigns.missions.plots import Plot, plot_of
from campaigns.options.screens import option_on
from campaigns.sessions.actions.at_table import make, staged
from campaigns.sessions.table.staging import last_step
from characters.dice.tables import WatchedDice
from swing.compiled import compiled
from swing.fields import KeyField, LineField, NumberField, PageForm
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.options.flourishes import FLOURISHES, spending
from swing.rules.options.flourishes.menus import FlourishEffect
from swing.rules.plots import plot_marks
from swing.rules.plots.plot import Status

BOUGHT = "table.flourishes.buy"


class Buy(PageForm):
    """The `target` is an actor, or for plot stress, a mission."""

    key = KeyField()
    event = LineField("The roll", required=True)
    flourish = LineField("The flourish", required=True)
    number = NumberField("The number of shifts")
    target = LineField("The target")


@compiled
def _running(campaign_id: UUID) -> QuerySet[Mission]:
    present = Mission.objects.filter(campaign=campaign_id, deleted_at=None)
    return present.filter(status=Status.RUNNING).order_by("created_at")


@remembered
def running_missions(access: Access) -> dict[str, str]:
    """Their names by id, which the players know too."""
    return {str(each.id): each.name for each in _running(access.campaign_id)}


def _plot_to_mark(access: Access, target: str) -> Plot:
    running = running_missions(access)
    if not running:
        raise Refusal("Plot stress needs a running mission. Choose another flourish.")
    if not target and len(running) == 1:
        [target] = running
    if target not in running:
        raise Refusal("Choose one of the missions that are running.")
    return plot_of(access, UUID(target))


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


def buy(
    access: Access, key: str, event: str, flourish: str, number: int, target: str
) -> Entry | None:
    with acting(access, players_too=True) as record:
        option_on(access, FLOURISHES.key)
        dice = WatchedDice()
        stage = replace(staged(access, key, event, flourish, number, target), random=dice)
        if stage.key in stage.top.made:
            return None
        order = spending.order_for(stage, event, flourish, number)
        marks = _Marking()
        if order.flourish.effect is FlourishEffect.PLOT:
            marks = _mark(record, _plot_to_mark(access, target), order.amount, stage.key)
        purchase = partial(spending.buy, order=order, target=target, unmarked=marks.unmarked)
        make(access, record, stage, purchase)
        entry = access.memory[last_step] = record.write(
            BOUGHT,
            table_in(access),
            who=stage.actor(order.spare.actor).name,
            name=order.flourish.name,
            # Otherwise a player could look at the next act, and have the shifts back.
            players_may_undo=not (dice.is_thrown or marks.opens_an_act or access.is_control),
        )
    return entry
