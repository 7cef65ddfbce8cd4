"""A record's words as one string, which the database can sift with no full-text engine.

Each word is there once, with a space on either side. A mark takes the place of the first space for
what no search should find: a link's hidden target, and a picture's key.
"""

from collections.abc import Iterable

from swing.prose.links import links_in, with_links_as
from swing.prose.words import words_of

_TARGET = "["
PICTURE = "!"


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


def as_part_of_a_name(word: str) -> str:
    """What an index holds if the word is in view or is a link's target, and sometimes otherwise."""
    return f"{word} "


def pictures_indexed(index: str) -> set[str]:
    return {word.removeprefix(PICTURE) for word in index.split() if word.startswith(PICTURE)}
