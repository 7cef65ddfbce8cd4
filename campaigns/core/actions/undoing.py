from collections.abc import Iterable

from django.conf import settings
from django.utils.module_loading import import_string

from campaigns.core.journal import word_all
from campaigns.core.selectors.team import everyone, member_of
from campaigns.core.viewer import Viewer
from characters.models import Character
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, find_reversible, rows_changed_by, set_undone
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change
from swing.web.viewer import changing


def undo(viewer: Viewer, *, entry: int) -> Entry | None:
    return _reverse(viewer, entry, undone=True)


def redo(viewer: Viewer, *, entry: int) -> Entry | None:
    return _reverse(viewer, entry, undone=False)


def reverse_together(viewer: Viewer, numbers: Iterable[int], *, undone: bool) -> Entry | None:
    """In that order. Hold the lock around it, so that it is all or none."""
    latest = None
    for number in numbers:
        latest = _reverse(viewer, number, undone=undone) or latest
    return latest


def _reverse(viewer: Viewer, number: int, *, undone: bool) -> Entry | None:
    """Control can reverse anything. A player can reverse what they did to their own agent.

    At the table that is any move of theirs in which the server threw no dice.
    """

    def vet(before: Recorded, after: Recorded) -> None:
        if not (isinstance(before, Character) and isinstance(after, Character)):
            return
        if before.is_villain:
            vet_change(before.agent, after.agent, viewer.rules, undoing=True)
        else:
            standing = member_of(viewer, before.id).standing
            vet_change(before.agent, after.agent, standing.rules, standing.approvals, undoing=True)

    with changing(viewer, players_too=True) as record:
        found = find_reversible(record, number)
        if not (viewer.is_control or _is_players_own(viewer, found)):
            raise Refusal(f"Entry {number} cannot be undone.")
        if found.undone != undone:
            import_string(settings.SWING_REVERSING)(found)
        try:
            return set_undone(record, found, undone=undone, vet=vet)
        except Overtaken as overtaken:
            if not viewer.is_control:
                raise
            raise overtaken.worded(word_all(viewer, [overtaken.later])[0]) from None


def _is_players_own(viewer: Viewer, found: Entry) -> bool:
    if "players_may_undo" in found.details:
        return found.actor_id == viewer.user.id and bool(found.details["players_may_undo"])
    own = [member for member in everyone(viewer) if member.standing.may_edit]
    rows = {id_ for member in own for id_ in (member.id, member.posting.id)}
    is_theirs = found.actor_id == viewer.user.id
    return is_theirs and rows_changed_by(found).keys() <= rows
