"""The read-only link. It has no undo: a revoked link must stay dead."""

from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.web.tokens import new_token
from swing.web.viewer import changing


def share(viewer: AgentViewer) -> Entry | None:
    with changing(viewer) as record:
        if viewer.character.share_token:
            return None
        viewer.character.share_token = new_token()
        viewer.character.save(update_fields=["share_token"])
        return record.note("link.shared", viewer.character)


def revoke(viewer: AgentViewer) -> Entry | None:
    with changing(viewer) as record:
        if not viewer.character.share_token:
            return None
        viewer.character.share_token = None
        viewer.character.save(update_fields=["share_token"])
        return record.note("link.revoked", viewer.character)
