from collections.abc import Iterable

from django.db import transaction

from campaigns.core.access import Access, acting
from campaigns.core.journal import word_all
from campaigns.core.team import active, everyone, member_of
from characters.models import Character
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, find_reversible, rows_changed_by, set_undone
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change


def undo(access: Access, number: int) -> Entry | None:
    return _reverse(access, number, undone=True)


def redo(access: Access, number: int) -> Entry | None:
    return _reverse(access, number, undone=False)


def reverse_together(access: Access, numbers: Iterable[int], *, undone: bool) -> Entry | None:
    """In that order, and all or none."""
    latest = None
    try:
        with transaction.atomic():
            for number in numbers:
                latest = _reverse(access, number, undone=undone) or latest
    except Refusal:
        access.start_afresh()
        raise
    return latest


def _reverse(access: Access, number: int, *, undone: bool) -> Entry | None:
    """Control can reverse anything. A player can reverse what they did to their own agent.

    At the table that is any move of theirs in which the server threw no dice.
    """

    def vet(before: Recorded, after: Recorded) -> None:
        if not (isinstance(before, Character) and isinstance(after, Character)):
            return
        if before.is_villain:
            vet_change(before.agent, after.agent, access.rules, undoing=True)
        else:
            standing = member_of(access, before.id).standing
            vet_change(before.agent, after.agent, standing.rules, standing.approvals, undoing=True)

    with acting(access, players_too=True) as record:
        found = find_reversible(record, number)
        _load_agents(access, found)
        if not (access.is_control or _is_players_own(access, found)):
            raise Refusal(f"Entry {number} cannot be undone.")
        try:
            entry = set_undone(record, found, access.rows.values(), undone=undone, vet=vet)
        except Overtaken as overtaken:
            if not access.is_control:
                raise
            raise overtaken.worded(word_all(access, [overtaken.later])[0]) from None
    return entry


def _load_agents(access: Access, found: Entry) -> None:
    """So that their rows are changed in place, for the page that follows."""
    changes = rows_changed_by(found).items()
    rows = {id_ for id_, change in changes if change["model"].endswith(("character", "posting"))}
    for load in (active, everyone):
        if rows - access.rows.keys():
            load(access)


def _is_players_own(access: Access, found: Entry) -> bool:
    if "players_may_undo" in found.details:
        return found.actor_id == access.user.id and bool(found.details["players_may_undo"])
    own = [member for member in everyone(access) if member.standing.may_edit]
    rows = {id_ for member in own for id_ in (member.id, member.posting.id)}
    is_theirs = found.actor_id == access.user.id
    return is_theirs and rows_changed_by(found).keys() <= rows
