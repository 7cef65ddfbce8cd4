"""A record's words as one string, which the database can sift with no full-text engine.

Each word is there once, with a space on either side. A mark takes the place of the first space for
what no search should find: a link's hidden target, and a picture's key.
"""

from collections.abc import Iterable, Sequence

from swing.prose.links import links_in, with_links_as
from swing.prose.words import words_of

_TARGET = "["
PICTURE = "!"
_LONGEST_COMMON_ENDING = 3


def index_of(texts: Iterable[str]) -> str:
    whole = "\n".join(texts)
    links = list(links_in(whole))
    shown = with_links_as(whole, lambda link: link.caption if link.picture else link.label)
    targets = words_of(" ".join(link.target for link in links if not link.picture))
    words = dict.fromkeys(words_of(shown))
    hidden = dict.fromkeys(f"{_TARGET}{word}" for word in targets if word not in words)
    pictures = dict.fromkeys(f"{PICTURE}{link.picture}" for link in links if link.picture)
    return " ".join(["", *words, *hidden, *pictures, ""])


def as_a_start(word: str) -> str:
    """What an index holds if any word in view starts like this."""
    return f" {word}"


def as_a_name(words: Sequence[str]) -> list[list[str]]:
    """An index has all of one of these groups if the name is in view or is a link's target.

    A word's end is enough to ask for, unless the name is as short as “M” or “Ted”.
    """
    if len(words) == 1 and len(words[0]) <= _LONGEST_COMMON_ENDING:
        return [[f" {words[0]} "], [f"{_TARGET}{words[0]} "]]
    return [[f"{word} " for word in words]]


def pictures_indexed(index: str) -> set[str]:
    return {word.removeprefix(PICTURE) for word in index.split() if word.startswith(PICTURE)}
