"""Fighting a war, week by week."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple
from uuid import UUID

from campaigns.core.actions.clock import let_days_pass
from campaigns.core.actions.undoing import reverse_together
from campaigns.core.viewer import Viewer
from campaigns.organisations.models import (
    MOST_WARS,
    MOST_WEEKS,
    War,
    Week,
    vet_loyalties,
)
from campaigns.organisations.selectors.opposition import chosen_organisation
from campaigns.organisations.selectors.war_steps import (
    steps_since_start,
    steps_to_redo,
    week_to_undo,
)
from campaigns.organisations.selectors.wars import WarRows, war_rows_of, wars_present
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.wars import war as rules
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage
from swing.rules.wars.war_week import WarWeek
from swing.web.tokens import new_id
from swing.web.viewer import changing, holding_the_lock


class WhoseTurn(NamedTuple):
    """Whose go a form was filled in for."""

    week: int
    side: int

    def orders(self) -> rules.Orders:
        return rules.Orders(self.side, new_id(), Random())


def check_room_for_a_war(viewer: Viewer) -> None:
    if wars_present(viewer).count() >= MOST_WARS:
        raise Refusal(f"A campaign holds {MOST_WARS} wars. Delete an old one first.")


def declare_war(viewer: Viewer, *, first_id: UUID, second_id: UUID) -> Entry:
    with changing(viewer) as record:
        first, second = (chosen_organisation(viewer, id_) for id_ in (first_id, second_id))
        check_room_for_a_war(viewer)
        war = War(campaign=viewer.campaign, first=first, second=second)
        war.week_began_on = viewer.campaign.day
        vet_loyalties(war)
        war_rows = WarRows(war, [Week(war=war, number=1)], viewer)
        if loser := war_rows.war_week.loser:
            raise Refusal(f"{loser} is already beaten, so it cannot fight.")
        war.opening = war_rows.stress
        record.create(war)
        record.create(war_rows.weeks[0])
        return record.note("war.declared", war, war=str(war.id))


def _take_turn(
    viewer: Viewer, war_id: UUID, whose: WhoseTurn, turn: Callable[..., WarWeek], kind: str
) -> Entry | None:
    with changing(viewer) as record:
        war_rows = war_rows_of(viewer, war_id)
        war_rows.open_week(whose.week)
        war_week = turn(war_rows.war_week, whose.orders())
        war_rows.store(record, war_week)
        return record.write(
            kind, war_rows.war, organisation=war_week.sides[whose.side], week=whose.week
        )


def heal(
    viewer: Viewer, *, war_id: UUID, whose: WhoseTurn, target: str, track: Track
) -> Entry | None:
    turn = partial(rules.heal, target=target, track=track)
    return _take_turn(viewer, war_id, whose, turn, "war.healed")


def pierce_secrecy(
    viewer: Viewer, *, war_id: UUID, whose: WhoseTurn, effort: Effort, defence: Effort
) -> Entry | None:
    turn = partial(rules.pierce_secrecy, effort=effort, defence=defence)
    return _take_turn(viewer, war_id, whose, turn, "war.probed")


def attack(
    viewer: Viewer, *, war_id: UUID, whose: WhoseTurn, effort: Effort, defence: Effort, aim: Damage
) -> Entry | None:
    turn = partial(rules.attack, effort=effort, defence=defence, aim=aim)
    return _take_turn(viewer, war_id, whose, turn, "war.attacked")


def repair(
    viewer: Viewer,
    *,
    war_id: UUID,
    whose: WhoseTurn,
    effort: Effort,
    target: str,
    mending: Track | str,
) -> Entry | None:
    turn = partial(rules.repair, effort=effort, target=target, mending=mending)
    return _take_turn(viewer, war_id, whose, turn, "war.repaired")


def take_consequence(
    viewer: Viewer, *, war_id: UUID, week: int, side: int, severity: str, text: str
) -> Entry | None:
    """`side` is the one that made the attack."""
    with changing(viewer) as record:
        war_rows = war_rows_of(viewer, war_id)
        war_rows.open_week(week)
        war_rows.store(
            record, rules.take_consequence(war_rows.war_week, side, Severity(severity), text)
        )
        return record.write("war.absorbed", war_rows.war, war=str(war_id), severity=severity)


def _begin_week(viewer: Viewer, record: Recorder, war_rows: WarRows) -> None:
    if len(war_rows.weeks) >= MOST_WEEKS:
        raise Refusal(f"A war lasts {MOST_WEEKS} weeks at most. End it, and declare another.")
    if loser := war_rows.war_week.loser:
        raise Refusal(f"{loser} is beaten, so there is no next week to fight.")
    week = Week(war=war_rows.war, number=len(war_rows.weeks) + 1)
    record.create(week)
    record.update(war_rows.war, week_began_on=viewer.campaign.day)
    war_rows.step(record)


def end_week(viewer: Viewer, *, war_id: UUID, week: int) -> Entry | None:
    with changing(viewer) as record:
        war_rows = war_rows_of(viewer, war_id)
        if week < len(war_rows.weeks):
            return None
        war_rows.close_week(record, week)
        # A story with no date keeps its wars apart from its agents' days.
        clock = viewer.campaign.clock
        days = clock.rest_of_the_week(war_rows.war.week_began_on) if clock.today else 0
        let_days_pass(viewer, record, days)
        _begin_week(viewer, record, war_rows)
        return record.write("war.week_ended", war_rows.war, war=str(war_id), week=week, days=days)


def undo_week(viewer: Viewer, *, war_id: UUID, week: int) -> Entry | None:
    with holding_the_lock(viewer):
        war_rows = war_rows_of(viewer, war_id)
        latest = week_to_undo(war_rows)
        if latest is None or latest.number < week:
            return None
        if latest.number > week:
            raise Refusal(f"Week {latest.number} has been fought since. Undo that first.")
        return reverse_together(viewer, steps_since_start(war_rows, latest), undone=True)


def redo_week(viewer: Viewer, *, war_id: UUID, week: int) -> Entry | None:
    with holding_the_lock(viewer):
        war_rows = war_rows_of(viewer, war_id)
        steps = steps_to_redo(war_rows) if war_rows.weeks[-1].number == week else []
        return reverse_together(viewer, steps, undone=False)


def set_war_on(viewer: Viewer, *, war_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        war_rows = war_rows_of(viewer, war_id)
        if war_rows.is_on == bool(on):
            return None
        if on:
            vet_loyalties(war_rows.war)
            _begin_week(viewer, record, war_rows)
        else:
            war_rows.close_week(record, len(war_rows.weeks))
        return record.write("war.resumed" if on else "war.ended", war_rows.war, war=str(war_id))
