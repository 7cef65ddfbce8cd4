from collections.abc import Iterable

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.core.team import everyone, member_of
from characters.models import Character
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, find_reversible, rows_changed_by, set_undone
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change
from swing.web.viewer import changing


def undo(access: Access, *, entry: int) -> Entry | None:
    return _reverse(access, entry, undone=True)


def redo(access: Access, *, entry: int) -> Entry | None:
    return _reverse(access, entry, undone=False)


def reverse_together(access: Access, numbers: Iterable[int], *, undone: bool) -> Entry | None:
    """In that order. Hold the lock around it, so that it is all or none."""
    latest = None
    for number in numbers:
        latest = _reverse(access, number, undone=undone) or latest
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

    with changing(access, players_too=True) as record:
        found = find_reversible(record, number)
        if not (access.is_control or _is_players_own(access, found)):
            raise Refusal(f"Entry {number} cannot be undone.")
        try:
            return set_undone(record, found, undone=undone, vet=vet)
        except Overtaken as overtaken:
            if not access.is_control:
                raise
            raise overtaken.worded(word_all(access, [overtaken.later])[0]) from None


def _is_players_own(access: Access, found: Entry) -> bool:
    if "players_may_undo" in found.details:
        return found.actor_id == access.user.id and bool(found.details["players_may_undo"])
    own = [member for member in everyone(access) if member.standing.may_edit]
    rows = {id_ for member in own for id_ in (member.id, member.posting.id)}
    is_theirs = found.actor_id == access.user.id
    return is_theirs and rows_changed_by(found).keys() <= rows
