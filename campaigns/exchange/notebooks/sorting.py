"""Which of a notebook's notes would come in, and as what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks.staged import Choices
from campaigns.files.selectors.files import files_for
from swing.formats.notebooks.shape import KINDS, SET_ASIDE, Note, Notebook
from swing.prose.directory import key_of
from swing.prose.links import with_links_as

MOST_FOLDERS_SHOWN = 60

_IN_THE_PLURAL = {"person": "people", "place": "places", "thing": "things", "note": "notes"}


@dataclass
class Sorted:
    new: list[Note] = field(default_factory=list)
    unchanged: list[Note] = field(default_factory=list)
    # Those with a file's name, but other words.
    namesakes: list[Note] = field(default_factory=list)

    def wanted(self, choices: Choices) -> list[Note]:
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


def sort_notes(viewer: Viewer, notebook: Notebook, choices: Choices) -> Sorted:
    """A note never overwrites a file, which the players may know or Control may have changed."""
    on_file = defaultdict(set)
    rows = files_for(viewer).values_list("name", "summary", "aspects", "text")
    for name, *texts in rows.iterator():
        on_file[key_of(name)].add(_gist(texts))
    found = Sorted()
    for note in _as_chosen(notebook, choices):
        if not (alike := on_file.get(key_of(note.name))):
            found.new.append(note)
        elif _gist([note.summary, note.aspects, note.text]) in alike:
            found.unchanged.append(note)
        else:
            found.namesakes.append(note)
    return found


def tally(notes: Iterable[Note]) -> list[tuple[int, str]]:
    """Such as 1 “person” and 3 “places”."""
    counts = Counter(note.kind for note in notes)
    words = [(counts[n], n if counts[n] == 1 else _IN_THE_PLURAL[n]) for n in KINDS]
    return [each for each in [*words, (counts[SET_ASIDE], "left out")] if each[0]]


def _as_chosen(notebook: Notebook, choices: Choices) -> Iterator[Note]:
    for folder, notes in by_folder(notebook).items():
        chosen = (replace(note, kind=choices.kinds.get(folder) or note.kind) for note in notes)
        yield from (note for note in chosen if note.kind != SET_ASIDE)


def _gist(texts: Iterable[str]) -> int:
    """Without pictures, since one may not have fitted last time."""
    words = with_links_as(" ".join(texts), lambda link: "" if link.picture else " ".join(link))
    return hash("".join(words.replace(">", "").split()))
