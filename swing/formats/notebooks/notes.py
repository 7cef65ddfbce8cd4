"""From one note's front matter and words to what a file holds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from swing.formats.notebooks import tidying
from swing.formats.notebooks.archive import stem_of
from swing.formats.notebooks.front_matter import Properties, as_secret_lines, take, values_in
from swing.formats.notebooks.kinds import folders_around, is_a_template, kind_among
from swing.formats.notebooks.linking import Linker
from swing.formats.notebooks.shape import KINDS, MISSION, OUR_SOURCE, SET_ASIDE, Note
from swing.formats.notebooks.writing import safe_stem
from swing.prose.directory import is_part_of, key_of
from swing.prose.links import picture_mark, pictures_in, without_links
from swing.prose.secrets import without_secrets
from swing.rules.basics.text import LONGEST_LINE, UNPRINTABLE, clean_line, clean_prose

# As many as a file holds, of its aliases and of its tags.
MOST_LABELS = 50

_PICTURE_KEYS = ("picture", "portrait", "image", "img", "art", "photo", "cover", "banner")
_ONLY_FOR_OBSIDIAN = ("cssclass", "cssclasses", "obsidianuimode", "noteicon")
_ONLY_A_KIND = (*KINDS, "npc", "character", "location", "item")


@dataclass
class WrittenNote:
    """A note as it was written."""

    path: str
    body: str
    properties: Properties

    def __post_init__(self) -> None:
        self.is_ours = self.properties.get("source") == OUR_SOURCE
        stem = stem_of(self.path)
        stated = as_line("".join(take(self.properties, "name"))) if self.is_ours else ""
        # A note of ours may have been renamed since.
        is_current = stated and re.fullmatch(rf"{re.escape(safe_stem(stated))}(?: \(\d+\))?", stem)
        self.name = stated if is_current else as_line(stem) or "Untitled"
        self.types = [n for key, n in _flat(self.properties) if key in ("type", "kind")]
        has_an_act = re.search(r"^## ", self.body, re.MULTILINE)
        self.is_a_mission = bool(has_an_act) and MISSION in map(str.lower, self.types)
        is_not_a_file = self.is_ours and not (self.is_a_mission or set(self.types) & set(KINDS))
        self.is_set_aside = is_not_a_file or is_a_template(self.path)


def printable(text: str) -> str:
    return UNPRINTABLE.sub("", text)


def as_line(text: str) -> str:
    return clean_line(" ".join(printable(text).split())[:LONGEST_LINE])


def read_note(draft: WrittenNote, name: str, linker: Linker) -> tuple[Note, bool]:
    """The note, and whether it had plug-in code. Raises ValueError if it is too long."""
    if draft.is_a_mission and not draft.is_set_aside:
        return _read_mission(draft, name, linker)
    note, properties = Note(draft.path, name, ""), dict(draft.properties)
    note.picture = _take_picture(properties, linker)
    tags = take(properties, "tags", "tag")
    had_code = False
    if draft.is_ours:
        _take_our_own(note, properties, linker)
        text = draft.body.strip().removeprefix(picture_mark(note.picture))
        text = text.removesuffix(picture_mark(note.map))
    else:
        _take_aliases(note, properties, draft.name)
        text = tidying.without_plug_ins(draft.body, draft.name)
        had_code = text != draft.body
        more_tags, text = tidying.part_tags(tidying.in_plain_markdown(text))
        tags = [word for each in [*tags, *more_tags] for word in re.split(r",|(?:^|\s)#", each)]
        text = tidying.without_title(text, draft.name)
    note.tags = _labels((each.replace(",", " ") for each in tags), "tags", properties)
    labels = [*draft.types, *note.tags, *folders_around(draft.path)]
    note.kind = SET_ASIDE if draft.is_set_aside else kind_among(labels) or "note"

    take(properties, *_ONLY_FOR_OBSIDIAN)
    if all(each.lower() in _ONLY_A_KIND for each in draft.types):
        take(properties, "type", "kind")
    rest = as_secret_lines(printable("\n".join(values_in(properties))))
    whole = linker.rewrite(f"{text.strip()}\n\n{rest}")
    note.text = clean_prose(printable(tidying.without_gaps(whole)))
    if not (note.picture or draft.is_ours):
        note.picture = next(iter(pictures_in(without_secrets(note.text))), "")
    return note, had_code


def _read_mission(draft: WrittenNote, name: str, linker: Linker) -> tuple[Note, bool]:
    """Its text is read as a mission's note later, by its campaign's house rules."""
    properties = dict(draft.properties)
    take(properties, "type", "kind", "source", *_ONLY_FOR_OBSIDIAN, *["status"] * draft.is_ours)
    body = draft.body if draft.is_ours else tidying.without_plug_ins(draft.body, draft.name)
    rest = as_secret_lines(printable("\n".join(values_in(properties))))
    text = tidying.without_gaps(linker.rewrite(f"{rest}\n\n{body}"))
    return Note(draft.path, name, MISSION, printable(text).strip()), body != draft.body


def _flat(properties: Properties) -> Iterable[tuple[str, str]]:
    return ((key.lower(), n) for key, each in properties.items() for n in values_in(each) if n)


def _take_picture(properties: Properties, linker: Linker) -> str:
    for key, value in _flat(properties):
        if key in _PICTURE_KEYS and (picture := linker.pictures.get(linker.path_in(value))):
            take(properties, key)
            return picture.key
    return ""


def _take_aliases(note: Note, properties: Properties, written_name: str) -> None:
    """A numbered note still goes by the name that it was written with."""
    is_a_list = any(isinstance(properties.get(key), list) for key in ("aliases", "Aliases"))
    written = take(properties, "aliases", "alias")
    parted = written if is_a_list else [each for line in written for each in line.split(",")]
    others = (without_links(n) for n in [written_name, *parted] if key_of(n) != key_of(note.name))
    aliases = _labels(others, "aliases", properties)
    note.aliases = [each for each in aliases if is_part_of(each, note.name)]
    note.secret_aliases = [each for each in aliases if each not in note.aliases]


def _take_our_own(note: Note, properties: Properties, linker: Linker) -> None:
    """An alias that was added in Obsidian is not among the known, so it arrives secret."""
    take(properties, "source")
    if plan := linker.pictures.get(linker.path_in("".join(take(properties, "map")))):
        note.map = plan.key
    known, every = take(properties, "known_aliases"), take(properties, "aliases")
    note.aliases = _labels((each for each in known if each in every), "aliases", properties)
    secret = (each for each in every if each not in known)
    note.secret_aliases = _labels(secret, "secret aliases", properties)
    note.summary = as_line(" ".join(take(properties, "summary")))
    note.aspects = clean_prose(printable("\n".join(take(properties, "aspects"))))
    note.place = linker.path_in("".join(take(properties, "place")))


def _labels(written: Iterable[str], what: str, properties: Properties) -> list[str]:
    """Each once. Those that a file has no room for go back among the properties."""
    labels = list(dict.fromkeys(each for each in map(as_line, written) if each not in ("", "null")))
    properties[f"more {what}"] = labels[MOST_LABELS:]
    return labels[:MOST_LABELS]
