"""Words as a search or a link compares them: without case, accents or punctuation."""

import re
from collections.abc import Sequence

from anyascii import anyascii

from swing.rules.basics.text import plain

# Chinese and Japanese leave no spaces, so each of their signs counts as a word.
_UNSPACED = "\u3040-\u9fff"
_BETWEEN_WORDS = (
    r"\x00-/:-@\[-`{-\xbf×÷\u02bc\u060c\u061b\u061f\u0964\u2000-\u2bff\u3000-\u303f"
    r"\ufe00-\ufe6f\ufeff-\uff0f\uff1a-\uff1f\U0001f000-\U0001faff"
)
WORD = re.compile(f"[^{_BETWEEN_WORDS}{_UNSPACED}]+|[{_UNSPACED}]")
_BETWEEN = re.compile(f"(?![\n ])[{_BETWEEN_WORDS}]")
_UNSPACED_SIGN = re.compile(f"[{_UNSPACED}]")

# Unicode takes no accent off ø, ł or đ, since each is a letter of its own.
_LATIN_LETTER = re.compile("[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]")


def folded(text: str) -> str:
    text = plain(text)
    return text if text.isascii() else _LATIN_LETTER.sub(lambda found: anyascii(found[0]), text)


def keys_of(names: Sequence[str]) -> list[str]:
    """Each name's words with a space between. Thousands are done at once, as one text."""
    if not names:
        return []
    spaced = _BETWEEN.sub(" ", folded("\n".join(names)))
    spaced = spaced if spaced.isascii() else _UNSPACED_SIGN.sub(r" \g<0> ", spaced)
    lines = zip(spaced.split("\n"), names, strict=True)
    return [" ".join(line.split()) or name for line, name in lines]


def words_of(text: str) -> list[str]:
    return WORD.findall(folded(text))
