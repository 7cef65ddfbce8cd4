"""Knowing a list of kit that has no label."""

import re

from swing.formats.stat_blocks.layout import DASHES, ends_sentence, is_prose, listed
from swing.formats.stat_blocks.names import Lexicon

_FIGURE = re.compile(
    r"\d\s(?:\w+\s)?(?i:stress|damage)[^()]*\)|(?:^|[(,]\s?)\+?\d\s(?i:armou?r)|\(\+\d\s[A-Z]"
)
_AFTER_THE_NAME = re.compile(rf"\(|\s[-{DASHES}]\s")
_SENTENCE = re.compile(r"(?:[^\n.!?]|[.!?](?!\s)){1,1000}")
_MOST_WORDS = 5


def begins_with_kit(text: str, start: int, lexicon: Lexicon) -> bool:
    """A list with an article or a figure in it, or else one that closes the text."""
    sentence = _SENTENCE.match(text, start)
    if not sentence or not text[start].isalnum():
        return False
    pieces = listed(sentence[0])
    names = list(map(_name_of, pieces))
    if not names or lexicon.stunts.key_for(names[0]):
        return False
    if _FIGURE.search(pieces[0]) and _is_a_thing(names[0]):
        return True
    if not all(map(_is_a_thing, names)) or any(map(lexicon.stunts.key_for, names)):
        return False
    if any(map(lexicon.articles.key_for, names)) or any(map(_FIGURE.search, pieces)):
        return True
    is_last = not text[sentence.end() :].strip(". \t\n")
    return is_last and len(names) > 1 and all(len(name.split()) < _MOST_WORDS - 1 for name in names)


def could_be_kit(line: str) -> bool:
    """Of a line that stands where kit does. A sentence could not."""
    names = list(map(_name_of, listed(line)))
    is_a_sentence = len(names) == 1 and ends_sentence(line) and len(names[0].split()) > 3
    return bool(names) and not is_a_sentence and sum(map(_is_a_thing, names)) > len(names) * 2 / 3


def end_of_kit(line: str) -> int:
    """A sentence that follows the list is no part of it."""
    for stop in re.finditer(r"(?<=[a-z)]{3}\.)\s(?=[A-Z])", line):
        sentence = _SENTENCE.match(line, stop.end())
        if sentence and not could_be_kit(f"{sentence[0]}."):
            return stop.start()
    return len(line)


def _name_of(piece: str) -> str:
    return _AFTER_THE_NAME.split(piece, maxsplit=1)[0]


def _is_a_thing(name: str) -> bool:
    return len(name.split()) <= _MOST_WORDS and not is_prose(name) and not set(name) & set("+:")
