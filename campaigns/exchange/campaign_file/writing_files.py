"""The files, notes, threads and pictures in a campaign's file. They name no user, only agents."""

from collections.abc import Iterator
from typing import Any, TypeVar
from uuid import UUID

from django.utils.functional import cached_property

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.shape import part_of
from campaigns.files.models import TEAM, File, Note, Picture, Pin, Remark, Thread, Writing
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.parts import in_order, picture_part
from campaigns.files.selectors.pictures import keys_seen_by, keys_shown_to, pictures_called
from swing.formats.common_shape import filled

Part = dict[str, Any]
_Row = TypeVar("_Row", bound=Writing)


class Writings:
    """Whatever has been deleted, or has left the campaign, is not named."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._present = directory_of(viewer).by_id
        held_up = {each.picture for each in viewer.table.top.shown.values()}
        self._keys = keys_shown_to(viewer) | keys_seen_by(viewer, held_up)

    def parts(self) -> Part:
        """Each list is read only as it is written."""
        notes = (row for row in self._all(Note) if row.about in self._present)
        return {
            "files": map(self._file, self._all(File)),
            "notes": map(self._note, notes),
            "threads": map(self._thread, self._all(Thread)),
            "pins": self._pins(),
            "pictures": map(self._picture, pictures_called(self._viewer.log_id, self._keys)),
        }

    def if_present(self, id_: UUID | None) -> UUID | None:
        return id_ if id_ in self._present else None

    def _all(self, model: type[_Row]) -> Iterator[_Row]:
        return in_order(model.objects.filter(log=self._viewer.log_id))

    @cached_property
    def _agents(self) -> dict[UUID | None, UUID]:
        """Each player's first that serves. One of Control's may be handed to anybody."""
        players = self._viewer.campaign.seats.filter(is_control=False)
        users = set(players.values_list("user", flat=True))
        theirs = [each for each in everyone(self._viewer) if each.character.owner_id in users]
        theirs.sort(key=lambda each: not each.is_serving)
        return {each.character.owner_id: each.id for each in reversed(theirs)}

    def agent_for(self, user_id: UUID | None, kept_with: UUID | None) -> UUID | None:
        return self._agents.get(user_id) or self.if_present(kept_with)

    def _whose(self, writer_id: UUID | None, kept_with: UUID | None) -> Part:
        return filled({"kept_with": self.agent_for(writer_id, kept_with)})

    def _writing(self, row: Writing, part: type[shape.WritingPart]) -> Part:
        return filled(part_of(row, part)) | self._whose(row.writer_id, row.kept_with_id)

    def _file(self, row: File) -> Part:
        known_to = (key for key in row.known_to if key == TEAM or UUID(key) in self._present)
        lists_and_links = {
            "aliases": row.aliases.splitlines(),
            "secret_aliases": row.secret_aliases.splitlines(),
            "tags": row.tag_list,
            "picture": row.picture in self._keys and row.picture,
            "map": row.map in self._keys and row.map,
            "place": self.if_present(row.place_id),
            "known_to": sorted(known_to),
        }
        return self._writing(row, shape.FiledPart) | filled(lists_and_links)

    def _pins(self) -> Iterator[Part]:
        for row in Pin.objects.filter(log=self._viewer.log_id).order_by("on", "down", "across"):
            if row.on in self._present and row.file_id in self._present:
                yield part_of(row, shape.PinPart) | {"on": row.on, "file": row.file_id}

    def _remark(self, row: Remark, part: type[shape.RemarkPart]) -> Part:
        return self._writing(row, part) | filled({"agent": self.if_present(row.agent_id)})

    def _note(self, row: Note) -> Part:
        return self._remark(row, shape.NotePart) | {"about": row.about}

    def _thread(self, row: Thread) -> Part:
        return self._remark(row, shape.ThreadPart)

    def _picture(self, row: Picture) -> Part:
        return picture_part(row) | self._whose(row.uploader_id, row.kept_with_id)
