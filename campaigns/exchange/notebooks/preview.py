"""What Control is shown of a notebook before any of it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks import pictures
from campaigns.exchange.notebooks.forms import FOLDER_KINDS
from campaigns.exchange.notebooks.sorting import by_folder, sort_notes, tally
from campaigns.exchange.notebooks.staged import NoteChoices, StagedNotebook

MOST_NAMED = 200
_EXAMPLES = 4


@dataclass(frozen=True)
class RemarkedOn:
    """Things that one remark is true of."""

    words: str
    names: Sequence[str]

    @property
    def first(self) -> Sequence[str]:
        return self.names[:MOST_NAMED]

    @property
    def more(self) -> int:
        return max(len(self.names) - MOST_NAMED, 0)


def preview_of(viewer: Viewer, staged: StagedNotebook, choices: NoteChoices) -> dict[str, Any]:
    notebook = staged.notebook()
    found = sort_notes(viewer, notebook, choices)
    notes = found.wanted(choices)
    new_pictures = pictures.pictures_to_bring(viewer, notebook, notes)
    room = pictures.room_for(viewer, new_pictures)
    is_tight = pictures.size_unshrunk(new_pictures) > room
    unchanged = RemarkedOn(
        "Left out: on file already, unchanged", [n.name for n in found.unchanged]
    )
    said = (*notebook.remarks.items(), *found.remarks.items())
    remarks = [unchanged, *(RemarkedOn(why, paths) for why, paths in said)]
    folders = by_folder(notebook)
    tops = {folder.partition("/")[0] for folder in folders}
    root = "" if len(tops) > 1 else tops.pop()
    return {
        "upload": staged.id,
        "count": len(notes),
        "tally": tally(notes),
        "pictures": len(new_pictures),
        "is_tight": is_tight,
        "may_not_fit": is_tight and len(new_pictures) * pictures.SMALLEST > room,
        "about_fit": room // pictures.SMALLEST,
        "folders": [
            {
                "path": folder,
                "shown": folder.removeprefix(f"{root}/").replace("/", " / "),
                "tally": tally(held),
                "examples": [note.name for note in held[:_EXAMPLES]],
                "has_more": len(held) > _EXAMPLES,
                "kind": choices.kinds.get(folder, ""),
            }
            for folder, held in folders.items()
        ],
        "kinds": FOLDER_KINDS,
        "namesakes": RemarkedOn(
            "On file, with a different text", [n.name for n in found.namesakes]
        ),
        "with_namesakes": choices.with_namesakes,
        "remarks": [each for each in remarks if each.names],
    }
