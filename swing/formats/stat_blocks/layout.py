"""What a block's capitals, line breaks and punctuation can be trusted to mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest

DASHES = "–—―‒−"
WORD = re.compile(r"\S+")
QUOTED = '[“"][^“”"]*[”"]'
# Stands for a line break that may be only the edge of the column.
WRAP = "\t"

# No phrase ends on one of these, so what follows belongs with it.
_LEADING_ON = re.compile(
    "a|against|an|and|as|at|by|for|from|has|have|if|includes?|including|into|like|my|needs?|nor|of"
    "|or|plus|requires|see|than|the|their|to|unless|unlike|uses?|using|when|with|without|your",
    re.IGNORECASE,
)
_SENTENCE_WORD = re.compile(
    r"\b(?:you|your|is|are|was|may|can|this|it|once|or|he|she|they)\b", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[.!?…][”’\"')]*$")
_LONG_LINES = 3
# In a narrower column, nearly every line is full, so its breaks tell nothing.
_NARROWEST = 18
_WORDS_IN_A_TITLE = 7
_WORDS_IN_A_PARAGRAPH = 15
_SMALL_WORD = 4


@dataclass(frozen=True)
class Layout:
    """Unless a block `keeps_lines`, its labels fall in the middle of lines."""

    has_case: bool
    keeps_lines: bool
    is_wrapped: bool
    width: int

    @property
    def is_narrow(self) -> bool:
        return self.is_wrapped and self.width < _NARROWEST

    def starts_small(self, text: str) -> bool:
        return self.has_case and text[:1].islower()

    def is_title(self, text: str) -> bool:
        """Whether it is worded as a name is, such as "The Man from Bude"."""
        words = [word.lstrip("“‘\"'(") for word in text.split(maxsplit=_WORDS_IN_A_TITLE)]
        if not 0 < len(words) <= _WORDS_IN_A_TITLE or not says_anything(text):
            return False
        if text.endswith(",") or (text.endswith((".", ".”", '."')) and len(words[-1]) > 3):
            return False
        if not self.has_case:
            return not is_prose(text)
        small = [word for word in words if word.islower()]
        ends_well = words[0] not in small and words[-1] not in small
        return ends_well and all(len(word) <= _SMALL_WORD for word in small)

    def may_wrap(self, before: str, line: str) -> bool:
        has_room = len(before) + len(line.partition(" ")[0]) < self.width
        is_full = self.is_narrow or (self.is_wrapped and not has_room)
        return is_full or self.starts_small(line) or leads_on(before.rpartition(" ")[2])


def has_case(text: str) -> bool:
    return bool(re.search(r"(?<!\S)[a-z]|[A-Z][a-z]", text) and re.search(r"(?<!\S)[A-Z]", text))


def layout_of(text: str, labels_start_lines: bool) -> Layout:
    lines = text.strip().split("\n")
    # Without capitals to go by, any text may have been wrapped.
    is_wrapped = not has_case(text) or any(
        line[:1].islower() or leads_on(line.rpartition(" ")[2]) for line in lines
    )
    # Mending a hyphen joins two lines, so the very longest may not show the column's width.
    width = nlargest(_LONG_LINES, map(len, lines))[-1]
    keeps_lines = labels_start_lines and not (is_wrapped and width < _NARROWEST)
    return Layout(has_case(text), keeps_lines, is_wrapped, width)


def lines_in(text: str) -> Iterator[tuple[int, str]]:
    """Each with its place."""
    return ((line.start(), line[0].rstrip()) for line in re.finditer(r"\S.*", text))


def leads_on(word: str) -> bool:
    return word.endswith(",") or bool(_LEADING_ON.fullmatch(word))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-5:]))


def is_prose(text: str) -> bool:
    """Whether it has a word that sentences are full of, and names seldom have."""
    return bool(_SENTENCE_WORD.search(text))


def is_a_paragraph(text: str) -> bool:
    return len(text.split(maxsplit=_WORDS_IN_A_PARAGRAPH)) >= _WORDS_IN_A_PARAGRAPH


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_words(text: str) -> bool:
    return any(each.isalpha() for each in text)


def says_anything(text: str) -> bool:
    return any(each.isalnum() for each in text)


def listed(text: str) -> list[str]:
    """The things in a list. A comma in brackets parts nothing."""
    pieces, start, depth = [], 0, 0
    for mark in re.finditer(r"[(),;]|\.(?!\S)", text):
        if mark[0] in "()":
            depth = max(depth + (1 if mark[0] == "(" else -1), 0)
        elif not depth:
            pieces.append(text[start : mark.start()])
            start = mark.end()
    tidied = (one_line(piece).removeprefix("and ") for piece in [*pieces, text[start:]])
    return [piece for piece in tidied if says_anything(piece) and piece.lower() != "none"]
