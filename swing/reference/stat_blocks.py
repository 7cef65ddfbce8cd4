"""Stat blocks as documents, for the commands."""

from datetime import date

from swing.formats.stat_blocks.reading import ReadBlock, read_stat_blocks
from swing.printing.cards import print_cards
from swing.printing.press import Paper
from swing.reference.formats import Document, agent_document, organisation_document
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.sheet import Organisation


def stat_block_documents(text: str) -> list[Document]:
    return [_document(block) for block in read_stat_blocks(text)]


def _document(block: ReadBlock) -> Document:
    unused = (
        Problem("not_understood", "text", f"“{_start_of(text)}” was not understood, so is ignored.")
        for text in block.not_understood
    )
    review = Review(block.review.problems, (*block.review.notes, *unused))
    if isinstance(block.sheet, Agent):
        return agent_document(block.sheet, block.rules, review)
    if isinstance(block.sheet, Organisation):
        return organisation_document(block.sheet, review)
    return _minion_document(block.sheet, review)


def _start_of(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[:LONGEST_LINE]}…"


def _minion_document(minion: Henchman | Goons, review: Review) -> Document:
    card = card_for(minion, BY_THE_BOOK)
    figures = {"quality": minion.quality}
    if isinstance(minion, Henchman):
        figures["fate"] = minion.fate.value
    in_words = "; ".join(f"{figure.name} {figure.value}" for figure in card.figures)

    def printer(*, paper: Paper, today: date, clean: bool) -> bytes:
        return print_cards(card.name, [card], paper=paper, today=today)

    return Document(minion.name, card.name, review, figures, [f"{in_words}."], printer)
