from django.db import transaction

from characters.actions.changing import editing
from characters.history import entries_about, is_undone_from_sheet, wording
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, find_reversible, overtaking, set_undone
from swing.rules.basics.problems import Refusal
from swing.rules.creation.vetting import vet_change

# A stunt's choice, or a typo put right, means nothing without the purchase that it was made on.
_TOUCHES_UP_A_PURCHASE = ("stunt.reworded", "aspect.written")


def undo(character: Character, standing: Standing, number: int) -> Entry | None:
    try:
        with transaction.atomic():
            for each in _touch_ups(character, number):
                _reverse(character, standing, each.number, undone=True)
            return _reverse(character, standing, number, undone=True)
    except Refusal:
        # The database has rolled back, but the row in memory may have lost its touch-ups.
        character.refresh_from_db()
        raise


def _touch_ups(character: Character, number: int) -> list[Entry]:
    purchases = entries_about(character).filter(kind__startswith="advance.", undone=False)
    purchase = purchases.filter(log=character.log_id, number=number).defer(None).first()
    later = overtaking(purchase) if purchase else ()
    return [each for each in later if each.kind in _TOUCHES_UP_A_PURCHASE]


def redo(character: Character, standing: Standing, number: int) -> Entry | None:
    return _reverse(character, standing, number, undone=False)


def _reverse(
    character: Character, standing: Standing, number: int, *, undone: bool
) -> Entry | None:
    def vet(before: Recorded, after: Recorded) -> None:
        if isinstance(before, Character) and isinstance(after, Character):
            vet_change(before.agent, after.agent, standing.rules, standing.approvals, undoing=True)

    with editing(character, standing) as record:
        found = find_reversible(record, number)
        if found.subject != character.id:
            raise Refusal(f"Entry {number} cannot be undone.")
        if not is_undone_from_sheet(character, found):
            raise Refusal("That was done in the campaign. Undo it from the campaign’s journal.")
        if not standing.may_undo(found):
            raise Refusal("Someone else made that change, so only Control can undo it.")
        try:
            return set_undone(record, found, [character], undone=undone, vet=vet)
        except Overtaken as overtaken:
            raise overtaken.worded(wording(overtaken.later, standing.rules)) from None
