"""The opposition on paper, as cards to cut out."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import date

from swing.printing.press import Data, Paper, dateline
from swing.printing.volumes import print_in_volumes
from swing.rules.opposition.cards import OpponentCard


def print_cards(title: str, cards: Sequence[OpponentCard], *, paper: Paper, today: date) -> bytes:
    deck = deck_data(title, cards, today)
    return print_in_volumes("cards", deck, divisible={"cards"}, paper=paper)


def deck_data(name: str, cards: Iterable[OpponentCard], today: date) -> Data:
    return {
        "title": f"{name} · Opposition cards",
        "name": name,
        "date": dateline(today),
        "cards": [asdict(card) for card in cards],
    }


def once_each(groups: Iterable[Sequence[OpponentCard]]) -> list[OpponentCard]:
    """Equal cards are the same opponent. They hold lists, so a set cannot find the repeats."""
    distinct: list[OpponentCard] = []
    for group in groups:
        for card in group:
            if card not in distinct:
                distinct.append(card)
    return distinct


def mentions(cards: Iterable[OpponentCard]) -> list[Data]:
    """Enough for another page to name each one."""
    return [{"name": card.name, "kind": card.kind} for card in cards]
