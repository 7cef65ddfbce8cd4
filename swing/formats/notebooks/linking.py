"""Rewriting a note's links and pictures as the site's own, which know no folders."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from swing.formats.notebooks.archive import NOTE_ENDINGS, stem_of
from swing.formats.notebooks.shape import Attachment
from swing.formats.notebooks.tidying import gap_for
from swing.prose.directory import key_of
from swing.prose.links import LINK, Link, link_to, picture_mark

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".heic", ".heif")
# How a link of our own writing starts, if it is in Markdown's form. See `writing`.
FROM_A_FOLDER = "../"

_ANY_LINK = re.compile(
    rf"""{LINK.pattern}
    | !?\[(?P<label>[^\[\]\n]{{0,500}}+)\]
      \((?P<address><[^<>\n]{{1,1500}}+>|(?:[^()"\n]|\([^()\n]{{0,100}}+\)){{1,1500}}+)
      (?:"(?P<title>[^"\n]{{0,1500}}+)")?\)
    | <img[ ][^<>\n]{{0,500}}?src=["'](?P<source>[^"'\n]{{1,1500}}+)["'][^<>\n]{{0,500}}+>""",
    re.VERBOSE,
)
_ELSEWHERE = re.compile(r"(?!obsidian:|file:|app:)[a-z][a-z+.-]+:\S|//|www\.", re.IGNORECASE)
_NOT_A_NOTE = re.compile(
    r"\.(?:pdf|base|canvas|excalidraw|svg|bmp|avif|mp[34]|m4a|ogg|wav|flac|webm|mov|docx?|xlsx?)$",
    re.IGNORECASE,
)
_ROW_OF_A_TABLE = re.compile(r"[ >]*\|")


class Paths:
    """Finds what a link means as Obsidian does, in any case and by any end of its path."""

    def __init__(self, paths: Iterable[str]) -> None:
        """The shallowest must come first."""
        self._whole = {path.casefold(): path for path in paths}
        self._root = posixpath.dirname(posixpath.commonprefix(list(self._whole)))
        self._by_end: dict[str, str] = {}
        for folded, path in self._whole.items():
            parts = folded.split("/")
            for start in range(len(parts)):
                self._by_end.setdefault("/".join(parts[start:]), path)

    def find(self, target: str, source: str, *, nearby_first: bool = False) -> str:
        """The path, or blank. `source` is that of the note that has the link."""
        folders = [self._root, posixpath.dirname(source.casefold())]
        for ending in (*NOTE_ENDINGS, ""):
            wanted = target.casefold().lstrip("/") + ending
            for folder in reversed(folders) if nearby_first else folders:
                if found := self._whole.get(posixpath.normpath(posixpath.join(folder, wanted))):
                    return found
            if found := self._by_end.get(wanted):
                return found
        return ""


@dataclass
class Linker:
    """For one note. `names` and `pictures` are the notebook's, by path."""

    paths: Paths
    names: Mapping[str, str]
    pictures: Mapping[str, Attachment]
    source: str
    is_ours: bool
    missing_pictures: list[str] = field(default_factory=list)

    def rewrite(self, text: str) -> str:
        return _ANY_LINK.sub(self._rewritten, text)

    def path_in(self, value: str) -> str:
        """What a property names, as a link or as a bare path."""
        found = _ANY_LINK.fullmatch(value)
        return self.paths.find(_target_of(found) if found else value, self.source)

    def _rewritten(self, found: re.Match[str]) -> str:
        is_wiki, target = bool(found[1]), _target_of(found)
        label = Link.of(found).label if is_wiki else (found["label"] or "").strip()
        if not is_wiki and _ELSEWHERE.match(target):
            return found[0]
        if self.is_ours and not is_wiki and target.startswith(FROM_A_FOLDER):
            return _as_typed(found, label)
        name, _, heading = (each.strip() for each in target.partition("#"))
        path = self.paths.find(name, self.source, nearby_first=not is_wiki) if name else ""
        if self.is_ours and self._stays(found, name, path):
            return found[0]
        if label == target or (not is_wiki and unquote(label) == target):
            label = ""
        if path in self.names or not (path or _is_an_attachment(name)):
            return self._to_a_note(found, name, path, label or ("" if name else heading))
        return self._to_an_attachment(found, name, path, label)

    def _stays(self, found: re.Match[str], name: str, path: str) -> bool:
        """What was typed on the site reads back as it was typed."""
        if found[1] and Link.of(found).picture:
            return True
        return not path or (bool(found[1]) and key_of(name) == key_of(self.names.get(path, "")))

    def _to_a_note(self, found: re.Match[str], name: str, path: str, label: str) -> str:
        is_in_an_app = not found[1] and ":" in name and not path
        if not name or is_in_an_app:
            return label if label and not label.startswith("^") else gap_for(found[0])
        written = posixpath.basename(name.replace("\\", "/").rstrip("/"))
        if written.lower().endswith(NOTE_ENDINGS):
            written = stem_of(written)
        elif not (found[1] or path):
            # Such as “[sic](really)”, or an address that lacks its start.
            return found[0] if "/" not in name or "." in name.partition("/")[0][1:-1] else label
        meant = self.names.get(path, written)
        target = written if key_of(written) == key_of(meant) else meant
        return _fitted(found, link_to(target, label or written)) if target else label

    def _to_an_attachment(self, found: re.Match[str], name: str, path: str, label: str) -> str:
        is_shown = found[0][0] in "!<"
        if picture := self.pictures.get(path):
            # Obsidian shows neither a file's name nor a size, so neither may become a caption.
            is_a_caption = not found[1] and key_of(stem_of(name)) not in key_of(label)
            mark = picture_mark(picture.key, label.partition("|")[0] if is_a_caption else "")
            return _fitted(found, mark if is_shown or not label else f"{label} {mark}")
        if not path and name.lower().endswith(PICTURE_ENDINGS):
            self.missing_pictures.append(posixpath.basename(name))
        return gap_for(found[0]) if is_shown else label or posixpath.basename(name)


def _target_of(found: re.Match[str]) -> str:
    if found[1]:
        return Link.of(found).target
    return unquote((found["address"] or found["source"]).strip().strip("<>"))


def _is_an_attachment(name: str) -> bool:
    return name.lower().endswith(PICTURE_ENDINGS) or bool(_NOT_A_NOTE.search(name))


def _as_typed(found: re.Match[str], label: str) -> str:
    """A link of our own writing. With no title, it was a plain name."""
    embeds = "!" if found[0].startswith("!") else ""
    if not (target := unquote(found["title"] or "")):
        return embeds + label
    return embeds + _fitted(found, f"[[{target}]]" if label == target else f"[[{target}|{label}]]")


def _fitted(found: re.Match[str], link: str) -> str:
    """In a table, a bare bar would end the cell."""
    line_start = found.string.rfind("\n", 0, found.start()) + 1
    is_in_a_table = "\\|" in found[0] or _ROW_OF_A_TABLE.match(found.string, line_start)
    return link.replace("|", "\\|") if is_in_a_table else link
