"""Which of a notebook's notes would come in, and as what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks.staged import NoteChoices
from campaigns.files.selectors.files import files_for
from campaigns.missions.selectors.plots import missions_in_view
from swing.formats.mission_notes.reading import read_mission_note
from swing.formats.missions import ReadMission
from swing.formats.notebooks.shape import KINDS, MISSION, SET_ASIDE, Note, Notebook
from swing.formats.reading import Unreadable
from swing.prose.directory import key_of
from swing.prose.links import with_links_as

MOST_FOLDERS_SHOWN = 60


@dataclass
class SortedNotes:
    new: list[Note] = field(default_factory=list)
    unchanged: list[Note] = field(default_factory=list)
    # Those with a file's name, but other words.
    namesakes: list[Note] = field(default_factory=list)
    # By path, the missions that are wanted, and what there is to say of any.
    missions: dict[str, ReadMission] = field(default_factory=dict)
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def wanted(self, choices: NoteChoices) -> list[Note]:
        return self.new + self.namesakes if choices.with_namesakes else self.new


def by_folder(notebook: Notebook) -> dict[str, list[Note]]:
    """Where there are too many to choose for, the deepest count with the folders around them."""
    folders = [note.path.split("/")[:-1] for note in notebook.notes]
    depth = max(map(len, folders))
    while len({tuple(each[:depth]) for each in folders}) > MOST_FOLDERS_SHOWN:
        depth -= 1
    grouped = defaultdict(list)
    for note, folder in zip(notebook.notes, folders, strict=True):
        grouped["/".join(folder[:depth])].append(note)
    return dict(sorted(grouped.items(), key=lambda each: each[0].casefold()))


def sort_notes(viewer: Viewer, notebook: Notebook, choices: NoteChoices) -> SortedNotes:
    """A note never overwrites a file, which the players may know or Control may have changed."""
    on_file = defaultdict(set)
    rows = files_for(viewer).values_list("name", "summary", "aspects", "text")
    for name, *texts in rows.iterator():
        on_file[key_of(name)].add(_gist(texts))
    found = SortedNotes()
    missions = set(map(key_of, missions_in_view(viewer).values_list("name", flat=True)))
    for note in _as_chosen(notebook, choices):
        if note.kind == MISSION:
            _sort_mission(viewer, note, missions, found)
        elif not (alike := on_file.get(key_of(note.name))):
            found.new.append(note)
        elif _gist([note.summary, note.aspects, note.text]) in alike:
            found.unchanged.append(note)
        else:
            found.namesakes.append(note)
    return found


def _sort_mission(viewer: Viewer, note: Note, names: set[str], found: SortedNotes) -> None:
    try:
        read = read_mission_note(note.text, viewer.rules, note.name)
    except Unreadable as fault:
        found.remarks["Left out: a mission that cannot be read"].append(f"{note.path}: {fault}")
        return
    if key_of(read.mission.name) in names:
        found.remarks["Left out: there is a mission of that name already"].append(note.path)
        return
    found.new.append(note)
    found.missions[note.path] = read
    for remark in (each for each in read.review.notes if each.code == "not_understood"):
        words = remark.message.partition(": ")[2]
        found.remarks["Stays as prose in its mission"].append(f"{note.name}: {words}")


def tally(notes: Iterable[Note]) -> list[tuple[int, str]]:
    """Such as 1 “person” and 3 “places”."""
    counts = Counter(note.kind for note in notes)
    plurals = {kind: f"{kind}s" for kind in (*KINDS, MISSION)} | {"person": "people"}
    words = [(counts[kind], kind if counts[kind] == 1 else many) for kind, many in plurals.items()]
    return [each for each in [*words, (counts[SET_ASIDE], "left out")] if each[0]]


def _as_chosen(notebook: Notebook, choices: NoteChoices) -> Iterator[Note]:
    for folder, notes in by_folder(notebook).items():
        chosen = (replace(note, kind=choices.kinds.get(folder) or note.kind) for note in notes)
        yield from (note for note in chosen if note.kind != SET_ASIDE)


def _gist(texts: Iterable[str]) -> int:
    """Without pictures, since one may not have fitted last time."""
    words = with_links_as(" ".join(texts), lambda link: "" if link.picture else " ".join(link))
    return hash("".join(words.replace(">", "").split()))
