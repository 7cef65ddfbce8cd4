"""A block as a list of lines, each with a role, and a person's corrections to them."""

from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from swing.formats.stat_blocks.layout import WORD

_LONGEST_TO_CUT = 3000


class Role(StrEnum):
    NAME = "Name"
    CODE_NAME = "Code name"
    BACKGROUND = "Biography"
    CONCEPT = "Concept"
    SECTION = "Section"
    COVER_SECTION = "Cover section"
    SECTION_ASPECT = "Section aspect"
    PAST = "Past aspect"
    COVER = "Cover aspect"
    ASPECT = "Aspect"
    RUN_TOGETHER = "Several aspects"
    SKILLS = "Skills"
    STUNT = "Stunt"
    KIT = "Kit"
    FIGURES = "Figures"
    RECORD = "Service record"
    SCALE = "Scale"
    SCOPE = "Scope"
    ARENAS = "Arenas"
    HOLDINGS = "Holdings"
    NOTES = "Notes"
    NEXT_NAME = "Next block’s name"
    CONTINUED = "Rest of line above"
    HEADING = "Heading or page"
    UNUSED = "Not used"


# Free aspects have no label, so they may run on from any of these.
SINGLE_PHRASES = (Role.CONCEPT, Role.SECTION_ASPECT, Role.PAST, Role.COVER)


@dataclass(frozen=True)
class Corrections:
    """`roles` are by a line's id. Each of the `cuts` is a place where a new line begins."""

    roles: Mapping[str, Role] = field(default_factory=dict)
    cuts: AbstractSet[int] = frozenset()


@dataclass(frozen=True)
class Line:
    """`at` is its place in the tidied paste, and `label` is what it begins with, such as "Past:".

    `uncut` and `uncut_guess` are from before any cuts. The pieces that were cut off have neither.
    """

    id: str
    at: int
    text: str
    role: Role
    guess: Role
    label: str = ""
    labelled_as: Role | None = None
    doubt: str = ""
    uncut: str = ""
    uncut_guess: Role | None = None

    @property
    def value(self) -> str:
        return self.text.removeprefix(self.label).strip()

    @property
    def words(self) -> list[tuple[int, str]]:
        """With their places. It can be cut before any but the first."""
        found = WORD.finditer(self.uncut[:_LONGEST_TO_CUT], len(self.label))
        return [(self.at + word.start(), word[0]) for word in found]

    def corrected(self, corrections: Corrections) -> Iterator["Line"]:
        for piece in self._cut([at for at, _ in self.words[1:] if at in corrections.cuts]):
            chosen = corrections.roles.get(piece.id)
            yield replace(piece, role=chosen, doubt="") if chosen else piece

    def _cut(self, cuts: list[int]) -> Iterator["Line"]:
        if not cuts:
            yield self
            return
        first = later = self.role
        if self.role is Role.RUN_TOGETHER:
            first = self.labelled_as or Role.ASPECT
        if self.role in (Role.RUN_TOGETHER, *SINGLE_PHRASES):
            later = Role.ASPECT
        text = self.text[: cuts[0] - self.at].strip()
        yield replace(self, text=text, role=first, guess=first, doubt="")
        for at, end in zip(cuts, [*cuts[1:], self.at + len(self.text)], strict=True):
            yield Line(str(at), at, self.text[at - self.at : end - self.at].strip(), later, later)


@dataclass(frozen=True)
class Block:
    """Its `id` is the place of its first label, so no correction changes it.

    `name_above` is its name, if that was printed among the lines of the block before.
    """

    id: int
    lines: Sequence[Line]
    name_above: str = ""
    names_the_next: bool = False
    # Tidying takes off the marks that made them secret.
    may_hold_secrets: bool = False

    @cached_property
    def _whole_lines(self) -> list[Line]:
        whole: list[Line] = []
        above = None
        for line in self.lines:
            if line.role is not Role.CONTINUED:
                if line.role not in (Role.HEADING, Role.UNUSED, Role.NEXT_NAME):
                    # A name may have been printed in the middle of another line.
                    above = above if line.role is Role.NAME and line.doubt else len(whole)
                whole.append(line)
            elif above is None:
                whole.append(replace(line, role=Role.UNUSED))
            else:
                whole[above] = replace(whole[above], text=f"{whole[above].text} {line.text}")
        return whole

    def having(self, *roles: Role) -> list[Line]:
        return [line for line in self._whole_lines if line.role in roles]

    def values(self, *roles: Role) -> list[str]:
        return [line.value for line in self.having(*roles) if line.value]

    def other_than(self, *roles: Role) -> list[str]:
        """The text that a sheet made of these roles has no place for."""
        others = set(Role) - {*roles, Role.HEADING, *[Role.NEXT_NAME] * self.names_the_next}
        return [line.text for line in self.having(*others)]
