"""The opposition on paper, as cards to cut out."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import date

from swing.printing.passages import COLUMN_WIDTH, Prose
from swing.printing.photos import encoded
from swing.printing.pictures import Album, no_album
from swing.printing.press import Data, Paper, dateline
from swing.printing.volumes import print_in_volumes
from swing.rules.opposition.cards import OpponentCard


def print_cards(
    title: str, cards: Sequence[OpponentCard], *, paper: Paper, today: date, album: Album = no_album
) -> bytes:
    deck = deck_data(title, cards, today)
    return print_in_volumes("cards", deck, divisible={"cards"}, paper=paper, album=album)


def deck_data(name: str, cards: Iterable[OpponentCard], today: date) -> Data:
    return {
        "title": f"{name} · Opposition cards",
        "name": name,
        "date": dateline(today),
        "cards": [_card(card) for card in cards],
    }


def _card(card: OpponentCard) -> Data:
    """A villain's notes are an agent's, which take no pictures."""
    notes = Prose(
        card.notes, with_secrets=True, with_pictures=card.kind != "Villain", width=COLUMN_WIDTH
    )
    return asdict(card) | {"notes": notes, "photo": encoded(card.photo)}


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
