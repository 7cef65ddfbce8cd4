"""The read-only link. It has no undo: a revoked link must stay dead."""

from characters.visit import Visit
from swing.journal.models import Entry
from swing.tokens import new_token
from swing.web.viewer import changing


def share(visit: Visit) -> Entry | None:
    with changing(visit) as record:
        if visit.character.share_token:
            return None
        visit.character.share_token = new_token()
        visit.character.save(update_fields=["share_token"])
        return record.note("link.shared", visit.character)


def revoke(visit: Visit) -> Entry | None:
    with changing(visit) as record:
        if not visit.character.share_token:
            return None
        visit.character.share_token = None
        visit.character.save(update_fields=["share_token"])
        return record.note("link.revoked", visit.character)
