"""The whole reference under one table's rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial

from swing.reference.chapters import house, kit, opposition, options, rulings, skills, stunts
from swing.reference.chapters.topics import topics
from swing.reference.entries import Entry, Link
from swing.reference.search import Index
from swing.rules.house.house_rules import HouseRules


@dataclass(frozen=True)
class Chapter:
    """One that is `read_through` shows its entries whole, and any other lists them."""

    key: str
    name: str
    summary: str
    write: Callable[[HouseRules], Iterable[Entry]]
    read_through: bool = False


def _of_topics(key: str, name: str, summary: str) -> Chapter:
    return Chapter(key, name, summary, partial(topics, key), read_through=True)


_IN_ORDER = (
    Chapter(
        "house", "House rules", "Where this campaign goes its own way", house.house_rules, True
    ),
    _of_topics("basics", "First things", "How to play, and what the words mean"),
    _of_topics("dice", "Dice and FATE", "The Ladder, shifts, aspects and the SWING die"),
    _of_topics("conflict", "Conflict", "Fights, chases, stress and getting better"),
    Chapter(
        "hazards", "Time and hazards", "Fire, falls, poison and doors", opposition.hazards, True
    ),
    _of_topics("service", "In service", "Joining up, getting on and calling for help"),
    Chapter("skills", "Skills", "What each one covers", skills.skills),
    Chapter("stunts", "Stunts", "The tricks that bend the rules", stunts.stunts),
    Chapter("kit", "Kit", "Weapons, armour, devices and vehicles", kit.articles),
    Chapter("advances", "Advances", "What the workshop can build in", kit.advances),
    _of_topics("missions", "Missions", "The seven beats, clues and advice for Control"),
    Chapter(
        "organisations", "Organisations", "Their size, skills and lairs", opposition.organisations
    ),
    Chapter("options", "Optional rules", "Ideas from other spy games", options.options, True),
    Chapter("rulings", "Rulings", "Our reading, where the book is unclear", rulings.rulings),
)
CHAPTERS = {chapter.key: chapter for chapter in _IN_ORDER}


@dataclass(frozen=True, eq=False)
class Reference:
    """Each chapter is written when first asked for, since a sheet needs only two or three."""

    rules: HouseRules
    _written: dict[str, dict[str, Entry]] = field(default_factory=dict)

    def entries(self, chapter: str) -> Mapping[str, Entry]:
        if chapter not in CHAPTERS:
            return {}
        if chapter not in self._written:
            self._written[chapter] = {
                each.key: each for each in CHAPTERS[chapter].write(self.rules)
            }
        return self._written[chapter]

    def __getitem__(self, path: str) -> Entry:
        chapter, _, key = path.partition("/")
        return self.entries(chapter)[key]

    def related(self, entry: Entry) -> dict[str, list[Link]]:
        """What an entry points to, under the name of each chapter."""
        by_chapter: dict[str, list[Link]] = {}
        for other in map(self.__getitem__, entry.see):
            link = Link(other.name, other.path)
            by_chapter.setdefault(CHAPTERS[other.chapter].name, []).append(link)
        return by_chapter

    @cached_property
    def index(self) -> Index:
        return Index(entry for chapter in CHAPTERS for entry in self.entries(chapter).values())


@lru_cache(maxsize=16)
def reference_under(rules: HouseRules) -> Reference:
    return Reference(rules)
