"""Which card each piece of a draft has been dealt. It is all that an address has to hold."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Self, TypeVar

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.shuffling import shuffled

_Card = TypeVar("_Card")

_WRITTEN = re.compile(r"[0-9]{1,9}(?:\.[a-z0-9]{1,12}-[0-9]{1,4}){0,400}")


class Deal(Frozen):
    """The seed shuffles a pack for each piece, and `turns` says how far down it the card lies."""

    seed: int
    turns: dict[str, int] = {}

    @classmethod
    def read(cls, written: str) -> Self:
        if not _WRITTEN.fullmatch(written):
            raise Refusal("ERIC cannot read that draft’s address. Part of it may be missing.")
        seed, *parts = written.split(".")
        turns = (part.split("-") for part in parts)
        return cls(seed=int(seed), turns={piece: int(turn) for piece, turn in turns})

    def __str__(self) -> str:
        turns = (f"{piece}-{turn}" for piece, turn in self.turns.items() if turn)
        return ".".join([str(self.seed), *turns])

    def turned(self, turns: dict[str, int]) -> Self:
        return self.but(turns=self.turns | turns)

    def random(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{purpose}")


class Dealer:
    """It notes the turn that would deal each piece again, passing over names that are in use."""

    def __init__(self, deal: Deal, is_on_file: Callable[[str], bool]) -> None:
        self.deal, self.is_on_file = deal, is_on_file
        self.next_turns: dict[str, int] = {}

    def draw(
        self, piece: str, cards: Sequence[_Card], name_of: Callable[[_Card], str] | None = None
    ) -> _Card:
        pack = shuffled(cards, self.deal.random(piece))
        turn = self.deal.turns.get(piece, 0) % len(pack)
        if later := [*range(turn + 1, len(pack)), *range(turn)]:
            unused = (n for n in later if not (name_of and self.is_on_file(name_of(pack[n]))))
            self.next_turns[piece] = next(unused, later[0])
        return pack[turn]
