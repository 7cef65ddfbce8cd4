"""Fighting a war, week by week."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.organisations.models import (
    MOST_WARS,
    MOST_WEEKS,
    War,
    Week,
    vet_loyalties,
)
from campaigns.organisations.rosters import chosen_organisation
from campaigns.organisations.wars import Front, front_of, wars_present
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.harm import Severity, Track
from swing.rules.organisations import war as rules
from swing.rules.organisations.efforts import Effort
from swing.rules.organisations.moves import Damage
from swing.rules.organisations.theatre import Theatre
from swing.rules.problems import Refusal


class Go(NamedTuple):
    """Whose go a form was filled in for. `key` makes a repeated request harmless."""

    week: int
    side: int
    key: str

    def orders(self) -> rules.Orders:
        return rules.Orders(self.side, self.key, Random())


def check_room_for_a_war(access: Access) -> None:
    if wars_present(access).count() >= MOST_WARS:
        raise Refusal(f"A campaign holds {MOST_WARS} wars. Delete an old one first.")


def declare_war(access: Access, first_id: UUID, second_id: UUID) -> Entry:
    with acting(access) as record:
        first, second = (chosen_organisation(access, id_) for id_ in (first_id, second_id))
        check_room_for_a_war(access)
        war = War(campaign=access.campaign, first=first, second=second)
        vet_loyalties(war)
        front = Front(war, [Week(war=war, number=1)], access)
        if loser := front.theatre.loser:
            raise Refusal(f"{loser} is already beaten, so it cannot fight.")
        war.opening = front.stress
        record.create(war)
        record.create(front.weeks[0])
        access.hold([war])
        return record.note("war.declared", war, war=str(war.id))


def is_repeat(front: Front, go: Go) -> bool:
    return any(move["key"] == go.key for week in front.weeks[-2:] for move in week.moves)


def _take_turn(
    access: Access, war_id: UUID, go: Go, turn: Callable[..., Theatre], kind: str
) -> Entry | None:
    with acting(access) as record:
        front = front_of(access, war_id)
        if is_repeat(front, go):
            return None
        front.open_week(go.week)
        theatre = turn(front.theatre, go.orders())
        front.store(record, theatre)
        return record.write(kind, front.war, organisation=theatre.sides[go.side], week=go.week)


def heal(access: Access, war_id: UUID, go: Go, target: str, track: Track) -> Entry | None:
    turn = partial(rules.heal, target=target, track=track)
    return _take_turn(access, war_id, go, turn, "war.healed")


def pierce_secrecy(
    access: Access, war_id: UUID, go: Go, effort: Effort, defence: Effort
) -> Entry | None:
    turn = partial(rules.pierce_secrecy, effort=effort, defence=defence)
    return _take_turn(access, war_id, go, turn, "war.probed")


def attack(
    access: Access, war_id: UUID, go: Go, effort: Effort, defence: Effort, aim: Damage
) -> Entry | None:
    turn = partial(rules.attack, effort=effort, defence=defence, aim=aim)
    return _take_turn(access, war_id, go, turn, "war.attacked")


def repair(
    access: Access, war_id: UUID, go: Go, effort: Effort, target: str, mending: Track | str
) -> Entry | None:
    turn = partial(rules.repair, effort=effort, target=target, mending=mending)
    return _take_turn(access, war_id, go, turn, "war.repaired")


def take_consequence(
    access: Access, war_id: UUID, week: int, side: int, severity: str, text: str
) -> Entry | None:
    """`side` is the one that made the attack."""
    with acting(access) as record:
        front = front_of(access, war_id)
        front.open_week(week)
        front.store(record, rules.take_consequence(front.theatre, side, Severity(severity), text))
        return record.write("war.absorbed", front.war, war=str(war_id), severity=severity)


def _begin_week(access: Access, record: Recorder, front: Front) -> None:
    if len(front.weeks) >= MOST_WEEKS:
        raise Refusal(f"A war lasts {MOST_WEEKS} weeks at most. End it, and declare another.")
    if loser := front.theatre.loser:
        raise Refusal(f"{loser} is beaten, so there is no next week to fight.")
    week = Week(war=front.war, number=len(front.weeks) + 1)
    record.create(week)
    front.step(record)
    front.all_weeks.append(week)
    access.hold([week])


def end_week(access: Access, war_id: UUID, number: int) -> Entry | None:
    with acting(access) as record:
        front = front_of(access, war_id)
        if number < len(front.weeks):
            return None
        front.close_week(record, number)
        _begin_week(access, record, front)
        return record.write("war.week_ended", front.war, war=str(war_id), week=number)


def set_war_on(access: Access, war_id: UUID, on: int) -> Entry | None:
    with acting(access) as record:
        front = front_of(access, war_id)
        if front.is_on == bool(on):
            return None
        if on:
            vet_loyalties(front.war)
            _begin_week(access, record, front)
        else:
            front.close_week(record, len(front.weeks))
        return record.write("war.resumed" if on else "war.ended", front.war, war=str(war_id))
