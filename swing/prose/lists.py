"""A scene's aspects, zones or cast, as they are typed: `Stacked crates; A gantry (hidden)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from swing.prose.links import LINK
from swing.prose.secrets import DEEPEST_SECRET, PLACE, parted, without_marks

_HIDDEN = re.compile(
    r"(?<!\[)[(\[][*_ ]*(?:hidden|secret)\b[^)\]]{0,200}+[)\]]?\.?|[-–—·] *(?:hidden|secret)\.?$",
    re.IGNORECASE,
)
_IN_BRACKETS = re.compile(r"\([^()\n]*\)|\[[^][\n]*\]")
_BULLET = re.compile(r"^[-*+•](?: +|$)")
_BETWEEN_LINKS = re.compile(r"(?<=\]\]) +(?:and +|& +)?(?=\[\[)")


class Listed(NamedTuple):
    words: str
    is_hidden: bool


def listed(text: str, *, commas_too: bool = False, depth: int = 0) -> Iterator[Listed]:
    """An aspect may hold a comma. One that is wholly a secret counts as hidden."""
    whole = parted(text)
    secrets = iter(whole.secrets)
    for piece in _pieces(whole.text, commas_too):
        own = [next(secrets) for _ in range(piece.count(PLACE))]
        words = _BULLET.sub("", " ".join(piece.replace(PLACE, " ").split()))
        if bare := _HIDDEN.sub("", words).strip():
            yield Listed(bare, is_hidden=bare != words or depth > 0)
        elif depth < DEEPEST_SECRET:
            for secret in own:
                yield from listed(without_marks(secret), commas_too=commas_too, depth=depth + 1)


def _pieces(text: str, commas_too: bool) -> Iterator[str]:
    """A mark within a link or brackets parts nothing."""
    text = _BETWEEN_LINKS.sub(", ", text) if commas_too else text
    blanked = _IN_BRACKETS.sub(_blank, LINK.sub(_blank, text))
    for found in re.finditer(r"[^;,\n]+" if commas_too else r"[^;\n]+", blanked):
        yield text[found.start() : found.end()]


def _blank(found: re.Match[str]) -> str:
    return "x" * len(found[0])
