from characters.actions.changing import editing
from characters.history import entries_about, wording
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry, Recorded
from swing.journal.undo import Overtaken, set_undone
from swing.rules.problems import Refusal
from swing.rules.vetting import vet_change


def undo(character: Character, standing: Standing, number: int) -> Entry | None:
    return _reverse(character, standing, number, undone=True)


def redo(character: Character, standing: Standing, number: int) -> Entry | None:
    return _reverse(character, standing, number, undone=False)


def _reverse(
    character: Character, standing: Standing, number: int, *, undone: bool
) -> Entry | None:
    def vet(before: Recorded, after: Recorded) -> None:
        if isinstance(before, Character) and isinstance(after, Character):
            vet_change(before.agent, after.agent, standing.rules)

    with editing(character, standing) as record:
        entry = entries_about(character).filter(number=number).first()
        if entry is None:
            raise Refusal(f"This agent’s history has no entry {number}.")
        try:
            return set_undone(record, entry, [character], undone=undone, vet=vet)
        except Overtaken as overtaken:
            later = wording(overtaken.later, standing.rules)
            raise Refusal(
                f"A later change stands in the way: “{later}”. Undo that first."
            ) from None
