from characters.models import Character
from characters.selectors.history import entries_about, is_undone_from_sheet, wording
from characters.viewer import AgentViewer
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, find_reversible, overtaking, set_undone
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change
from swing.web.viewer import changing, holding_the_lock

# A stunt's choice, or a typo put right, means nothing without the purchase that it was made on.
_TOUCHES_UP_A_PURCHASE = ("stunt.reworded", "aspect.written")


def undo(viewer: AgentViewer, *, entry: int) -> Entry | None:
    with holding_the_lock(viewer):
        for each in _touch_ups(viewer.character, entry):
            _reverse(viewer, each.number, undone=True)
        return _reverse(viewer, entry, undone=True)


def _touch_ups(character: Character, number: int) -> list[Entry]:
    purchases = entries_about(character).filter(kind__startswith="advance.", undone=False)
    purchase = purchases.filter(log=character.log_id, number=number).defer(None).first()
    later = overtaking(purchase) if purchase else ()
    return [each for each in later if each.kind in _TOUCHES_UP_A_PURCHASE]


def redo(viewer: AgentViewer, *, entry: int) -> Entry | None:
    return _reverse(viewer, entry, undone=False)


def _reverse(viewer: AgentViewer, number: int, *, undone: bool) -> Entry | None:
    def vet(before: Recorded, after: Recorded) -> None:
        if isinstance(before, Character) and isinstance(after, Character):
            vet_change(
                before.agent, after.agent, viewer.rules, viewer.standing.approvals, undoing=True
            )

    with changing(viewer) as record:
        found = find_reversible(record, number)
        if found.subject != viewer.character.id:
            raise Refusal(f"Entry {number} cannot be undone.")
        if not is_undone_from_sheet(viewer.character, found):
            raise Refusal("That was done in the campaign. Undo it from the campaign’s journal.")
        if not viewer.standing.may_undo(found):
            raise Refusal("Someone else made that change, so only Control can undo it.")
        try:
            return set_undone(record, found, undone=undone, vet=vet)
        except Overtaken as overtaken:
            raise overtaken.worded(wording(overtaken.later, viewer.rules)) from None
