"""What a block's capitals, line breaks and punctuation can be trusted to mean."""

import re
from dataclasses import dataclass

BULLETS = "•●▪◦·‣*\uf0b7"
DASHES = "–—―‒−"
WORD = re.compile(r"\S+")

# No phrase ends on one of these, so what follows belongs with it.
_LEADING_ON = re.compile(
    "a|against|an|and|as|at|by|for|from|has|have|if|includes?|including|into|like|my|needs?|nor|of"
    "|or|plus|requires|see|than|the|their|to|unless|unlike|uses?|using|when|with|without|your",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?…][”’\"')]*$")
_STARTS_SMALL = re.compile(r"(?<!\S)[a-z]")
_STARTS_LARGE = re.compile(r"(?<!\S)[A-Z]")


@dataclass(frozen=True)
class Layout:
    """Unless a block `keeps_lines`, it was run together and any breaks in it fall by chance."""

    has_case: bool
    keeps_lines: bool
    width: int

    def starts_small(self, text: str) -> bool:
        return self.has_case and text[:1].islower()


def has_case(text: str) -> bool:
    return bool(_STARTS_SMALL.search(text) and _STARTS_LARGE.search(text))


def leads_on(word: str) -> bool:
    return word.endswith(",") or bool(_LEADING_ON.fullmatch(word))


def ends_sentence(word: str) -> bool:
    return bool(_SENTENCE_END.search(word[-5:]))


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
