"""What a block's capitals, line breaks and punctuation can be trusted to mean."""

import re
from dataclasses import dataclass
from heapq import nlargest

BULLETS = "•●▪◦·‣*\uf0b7"
DASHES = "–—―‒−"
WORD = re.compile(r"\S+")

# No phrase ends on one of these, so what follows belongs with it.
_LEADING_ON = re.compile(
    "a|against|an|and|as|at|by|for|from|has|have|if|includes?|including|into|like|my|needs?|nor|of"
    "|or|plus|requires|see|than|the|their|to|unless|unlike|uses?|using|when|with|without|your",
    re.IGNORECASE,
)
_SENTENCE_WORD = re.compile(r"\b(?:you|your|is|are|may|can|this|it|once|or)\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…][”’\"')]*$")
_LONG_LINES = 3
# In a narrower column, nearly every line is full, so its breaks tell nothing.
_NARROWEST = 18
_STARTS_SMALL = re.compile(r"(?<!\S)[a-z]")
_STARTS_LARGE = re.compile(r"(?<!\S)[A-Z]")


@dataclass(frozen=True)
class BlockLayout:
    """Unless a block `keeps_lines`, it was run together and any breaks in it fall by chance."""

    has_case: bool
    keeps_lines: bool
    is_wrapped: bool
    width: int

    def starts_small(self, text: str) -> bool:
        return self.has_case and text[:1].islower()

    def starts_line(self, text: str, start: int) -> bool:
        return self.keeps_lines and text[start - 1 : start] == "\n"

    def is_fresh_line(self, text: str, start: int) -> bool:
        """Whether a line starts here by design, and not for want of room on the one before."""
        if not self.starts_line(text, start) or self.starts_small(text[start : start + 1]):
            return False
        word = WORD.match(text, start)
        line_before = text.rfind("\n", 0, start - 1) + 1
        had_room = word is None or word.end() - line_before <= self.width
        return had_room or not self.is_wrapped


def has_case(text: str) -> bool:
    return bool(_STARTS_SMALL.search(text) and _STARTS_LARGE.search(text))


def layout_of(text: str, labels_start_lines: bool) -> BlockLayout:
    lines = text.strip().split("\n")
    # Without capitals to go by, any text may have been wrapped.
    is_wrapped = not has_case(text) or any(
        line[:1].islower() or leads_on(line.rpartition(" ")[2]) for line in lines
    )
    # Mending a hyphen joins two lines, so the very longest may not show the column's width.
    lengths = nlargest(_LONG_LINES if is_wrapped else 1, map(len, lines))
    is_too_narrow = is_wrapped and lengths[-1] < _NARROWEST
    return BlockLayout(
        has_case=has_case(text),
        keeps_lines=len(lines) > 1 and labels_start_lines and not is_too_narrow,
        is_wrapped=is_wrapped,
        width=lengths[-1],
    )


def leads_on(word: str) -> bool:
    return word.endswith(",") or bool(_LEADING_ON.fullmatch(word))


def ends_sentence(word: str) -> bool:
    return bool(_SENTENCE_END.search(word[-5:]))


def is_prose(text: str) -> bool:
    """Whether it has a word that rules are full of, and names seldom have."""
    return bool(_SENTENCE_WORD.search(text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_words(text: str) -> bool:
    return any(each.isalpha() for each in text)


def listed(text: str) -> list[str]:
    """The things in a list. A comma in brackets parts nothing."""
    pieces, start, depth = [], 0, 0
    for mark in re.finditer(rf"[(),;{BULLETS}]|\.(?!\S)", text):
        if mark[0] in "()":
            depth = max(depth + (1 if mark[0] == "(" else -1), 0)
        elif not depth:
            pieces.append(text[start : mark.start()])
            start = mark.end()
    tidied = (one_line(piece).removeprefix("and ") for piece in [*pieces, text[start:]])
    return [piece for piece in tidied if has_words(piece) and piece.lower() != "none"]
