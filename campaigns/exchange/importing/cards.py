"""What the preview shows of each thing."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.text import Truncator

from campaigns.exchange.importing.pasted import Choices
from campaigns.exchange.importing.preview import Destination, ImportItem, Preview, written
from swing.formats.stat_blocks.lines import SINGLE_PHRASES, Line, Role
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem
from swing.rules.opposition.cards import CardLine

# Each may mean that a stat block or a note was misread.
_DOUBTS = ("doubt", "loose_name", "misprint", "unsplit_aspects", "not_understood")
_LONGEST_SHOWN = 400
# An aspect of more words may be several that nothing told apart.
_LONG_ASPECT = 10


@dataclass(frozen=True)
class BlockLine:
    """One line of a block, with the controls that correct it."""

    line: Line
    choices: Choices

    @property
    def chosen(self) -> str:
        return self.choices.corrections.roles.get(self.line.id, "")

    @property
    def roles(self) -> list[tuple[str, str]]:
        """The guess sends nothing, so only what a person has changed counts as a correction."""
        is_guess = self.line.guess if self.chosen != self.line.guess else None
        return [("" if role is is_guess else role, role) for role in Role]

    @cached_property
    def words(self) -> list[tuple[int, str, bool]]:
        """Each with its place, and whether the line is cut before it."""
        return [(at, word, at in self.choices.corrections.cuts) for at, word in self.line.words]

    @property
    def cuts(self) -> list[int]:
        return [at for at, _, is_cut in self.words if is_cut]

    @property
    def is_passed_over(self) -> bool:
        return self.line.role in (Role.HEADING, Role.UNUSED)

    @property
    def may_be_several(self) -> bool:
        is_an_aspect = self.line.uncut_guess in (Role.ASPECT, *SINGLE_PHRASES)
        is_long = is_an_aspect and len(self.words) > _LONG_ASPECT
        return is_long or self.line.uncut_guess is Role.RUN_TOGETHER


@dataclass(frozen=True)
class PreviewCard:
    item: ImportItem
    to: Destination
    choices: Choices
    shows_lines: bool

    @cached_property
    def preview(self) -> Preview | None:
        return self.item.importable.preview(self.to) if self.item.importable else None

    @property
    def lines(self) -> list[CardLine]:
        """A paste's long texts are shown too, since they were only guessed to be such."""
        sheet = self.item.read.sheet if self.item.read else None
        texts = {
            "background": sheet.background if isinstance(sheet, Agent) else "",
            "notes": sheet.notes if sheet else "",
        }
        shortened = {name: Truncator(text).chars(_LONGEST_SHOWN) for name, text in texts.items()}
        return [*(self.preview.lines if self.preview else ()), *written(**shortened)]

    @property
    def doubts(self) -> list[Problem]:
        return [note for note in self._notes if note.code in _DOUBTS]

    @property
    def notes(self) -> list[Problem]:
        return [note for note in self._notes if note.code not in _DOUBTS]

    @property
    def not_understood(self) -> tuple[str, ...]:
        return self.item.read.not_understood if self.item.read else ()

    @cached_property
    def rows(self) -> list[BlockLine]:
        return (
            [BlockLine(line, self.choices) for line in self.item.block.lines]
            if self.item.block
            else []
        )

    @property
    def to_split(self) -> list[BlockLine]:
        return [row for row in self.rows if row.may_be_several]

    @property
    def headings(self) -> list[str]:
        return list(dict.fromkeys(n.line.text for n in self.rows if n.line.role is Role.HEADING))

    @property
    def _notes(self) -> tuple[Problem, ...]:
        return self.preview.review.notes if self.preview else ()
