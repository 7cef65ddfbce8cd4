"""Naming a file that SWING HQ cannot read, and saying what to do with it."""

from typing import Any

import filetype

from swing.formats.reading import Unreadable

_COPY = "Open it, copy the stat block, and paste that."
_WORD = f"a Word file. {_COPY}"
_ADVICE = {
    "pdf": f"a PDF. {_COPY} For a sheet that SWING HQ printed, use its Download JSON instead.",
    "doc": _WORD,
    "docx": _WORD,
    "rtf": f"a rich text file. {_COPY}",
    "odt": f"an OpenDocument text. {_COPY}",
    "epub": f"an e-book. {_COPY}",
    **dict.fromkeys(("xls", "xlsx", "ods"), f"a spreadsheet. {_COPY}"),
    "zip": "a zip archive. Unpack it, and use the files in it one at a time.",
    "sqlite": "a database. To move a whole site, its host runs “swing backup” and “swing restore”.",
}
_PICTURE = "a picture. Add it as a portrait on an agent’s Identity step, or as a mission’s handout."
# These can be all text. Any other kind's first few letters may as well be a name's, as in "BMW".
_WRITTEN_AS_TEXT = ("pdf", "rtf")
_MY_DATA = (
    "This is the zip from “Download your data”. Unpack it, and use the files in its “agents” and "
    "“campaigns” folders one at a time."
)
_BACKUP = (
    "This is a backup of a whole site, which its host opens with “swing restore”. For one agent or "
    "campaign, download it from that site."
)
_OURS_INSTEAD = "which SWING HQ cannot read. Use Download JSON on the agent’s sheet instead."


def is_packed(start: bytes) -> bool:
    return bool(filetype.guess_extension(start) == "gz")


def refuse_other_kinds(start: bytes) -> None:
    """`start` is the first few thousand bytes or more, once unpacked."""
    if start.startswith(b'{"format":"swing-backup"'):
        raise Unreadable(_BACKUP)
    kind = filetype.guess(start)
    if kind is None or not (b"\0" in start or kind.extension in _WRITTEN_AS_TEXT):
        return
    # A zip begins with the name of its first file.
    if kind.extension == "zip" and b"account.json" in start[:64]:
        raise Unreadable(_MY_DATA)
    unknown = (
        f"a .{kind.extension} file. SWING HQ reads its own JSON files, and stat blocks as text."
    )
    advice = _PICTURE if kind.mime.startswith("image/") else _ADVICE.get(kind.extension, unknown)
    raise Unreadable(f"This is {advice}")


def refuse_other_documents(parsed: Any) -> None:
    if not isinstance(parsed, dict) or "format" in parsed:
        return
    if "fariType" in parsed:
        raise Unreadable(f"This is a file for Fari or Foundry, {_OURS_INSTEAD}")
    if {"type", "system"} <= parsed.keys():
        raise Unreadable(f"This is a Foundry actor, {_OURS_INSTEAD}")
    if {"username", "seats"} <= parsed.keys():
        raise Unreadable(
            "This has only an account’s details. The agents and campaigns are in the folders "
            "beside it."
        )
