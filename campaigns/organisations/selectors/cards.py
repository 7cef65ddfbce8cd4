"""Opponents' cards, with their faces. They are Control's."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.core.viewer import Viewer
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.paper import faces_by_key
from campaigns.organisations.models import Opponent
from characters.selectors.portraits import PortraitLinks, links_to_portrait, photos_of
from swing.rules.opposition.cards import OpponentCard, card_for


def portrait_of(viewer: Viewer, row: Opponent) -> PortraitLinks | None:
    """A villain's own, or else the picture in their file."""
    if row.character and row.character.portrait:
        return links_to_portrait(row.character.agent, row.character.id)
    file = row.file
    if file is None or file.deleted_at or not file.picture:
        return None
    face = viewer.url("face", file.id, file.picture)
    return PortraitLinks(photo=face, whole=viewer.url("picture", file.picture))


def cards_to_print(viewer: Viewer, rows: Sequence[Opponent]) -> list[OpponentCard]:
    viewer.require_control()
    portraits = photos_of(row.character for row in rows if row.character)
    theirs = files_for(viewer).filter(id__in=[row.file_id for row in rows if row.file_id])
    files = list(theirs.exclude(picture="").only("picture"))
    by_key = faces_by_key(viewer, files)
    faces = {file.id: by_key.get(file.picture, b"") for file in files}

    def photo_of(row: Opponent) -> bytes:
        portrait = portraits.get(row.character.portrait) if row.character else None
        return portrait or (faces.get(row.file_id, b"") if row.file_id else b"")

    return [replace(card_for(row.figure, viewer.rules), photo=photo_of(row)) for row in rows]
