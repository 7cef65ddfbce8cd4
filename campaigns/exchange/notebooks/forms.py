"""What the notebook's pages send."""

import re
from io import BytesIO
from typing import IO

from django.http import HttpRequest, QueryDict

from campaigns.exchange.notebooks.staged import NoteChoices
from swing.formats.notebooks.notes import as_line
from swing.formats.notebooks.shape import KINDS, SET_ASIDE
from swing.formats.reading import Unreadable
from swing.prose.links import for_anyone

FOLDER_KINDS = [
    ("", "As read"),
    *zip(KINDS, ("People", "Places", "Things", "Notes"), strict=True),
    (SET_ASIDE, "Leave out"),
]

_TITLE = re.compile(r"^#+ +(.+)", re.MULTILINE)


def files_sent(request: HttpRequest, field: str) -> list[tuple[str, IO[bytes]]]:
    """Pasted text is one more note. It is named by its first heading that is no secret."""
    uploads = request.FILES.getlist(field)
    files = [(each.name or "", each.file) for each in uploads if each.file]
    if text := "\n".join(request.POST.get("text", "").splitlines()).strip():
        title = _TITLE.search(for_anyone(text))
        name = as_line(re.sub(r"[/\\*]", " ", title[1])).strip(". ") if title else ""
        files.append((f"{name or 'Pasted note'}.md", BytesIO(text.encode())))
    if not files:
        raise Unreadable("Choose a zip or some notes, or paste a note.")
    return files


def choices_in(posted: QueryDict) -> NoteChoices:
    """Each folder's menu comes with the folder's name."""
    pairs = zip(posted.getlist("folder"), posted.getlist("kind"), strict=False)
    kinds = {folder: kind for folder, kind in pairs if kind in (*KINDS, SET_ASIDE)}
    return NoteChoices(kinds, with_namesakes="namesakes" in posted)
