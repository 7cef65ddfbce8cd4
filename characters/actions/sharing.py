"""The read-only link. It has no undo: a revoked link must stay dead."""

from characters.actions.changing import editing
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry
from swing.tokens import new_token


def share(character: Character, standing: Standing) -> Entry | None:
    with editing(character, standing) as record:
        if character.share_token:
            return None
        character.share_token = new_token()
        character.save(update_fields=["share_token"])
        return record.note("link.shared", character)


def revoke(character: Character, standing: Standing) -> Entry | None:
    with editing(character, standing) as record:
        if not character.share_token:
            return None
        character.share_token = None
        character.save(update_fields=["share_token"])
        return record.note("link.revoked", character)
