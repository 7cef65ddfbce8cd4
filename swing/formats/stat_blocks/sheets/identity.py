"""What every kind of sheet has: a name, a concept, aspects, a story and notes."""

import re
from dataclasses import dataclass, field

from swing.formats.stat_blocks.layout import QUOTED
from swing.formats.stat_blocks.lines import SINGLE_PHRASES, Block, Role
from swing.rules.basics.text import LONGEST_LINE

SLOTS = {Role.SECTION_ASPECT: "section", Role.PAST: "past", Role.COVER: "cover"}
ASPECTS = (*SINGLE_PHRASES, Role.ASPECT, Role.RUN_TOGETHER)
ROLES = (Role.NAME, Role.CODE_NAME, Role.BACKGROUND, Role.NOTES, *ASPECTS)

# The book's examples have a sentence in place of a name: "Otto Brandt is the driver".
_INTRODUCED = re.compile(
    r"(?!(?:He|She|It|They|There|This|What) )((?:[A-Z]\S* ){2,4})(?:is|was|are) "
)


@dataclass
class Identity:
    """`unsplit` is the text of aspects that run together. It may hold the `unsplit_slots`."""

    name: str
    story: str
    remarks: list[str]
    concept: str = ""
    fixed: dict[str, str] = field(default_factory=dict)
    free: list[str] = field(default_factory=list)
    unsplit: list[str] = field(default_factory=list)
    unsplit_slots: list[str] = field(default_factory=list)

    @property
    def aspects(self) -> list[str]:
        return [*self.fixed.values(), *self.free]

    def notes(self, *others: str) -> str:
        unsplit = "\n".join(["Aspects still to be told apart:", *self.unsplit])
        return "\n\n".join(filter(None, [*others, *self.remarks, unsplit if self.unsplit else ""]))


def name_of(block: Block) -> str:
    introduced = _INTRODUCED.match("".join(block.values(Role.BACKGROUND)[:1]))
    named = " ".join(block.values(Role.NAME)) or block.name_above
    named = named or " ".join(block.values(Role.CODE_NAME))
    return (named or (introduced[1].strip() if introduced else ""))[:LONGEST_LINE]


def read_identity(block: Block, keeps_quotes: bool = False) -> Identity:
    remarks = [f"Code name: {name}" for name in block.values(Role.CODE_NAME)]
    if len(whole_name := " ".join(block.values(Role.NAME))) > LONGEST_LINE:
        remarks.append(whole_name)
    story = "\n\n".join(block.values(Role.BACKGROUND))
    who = Identity(name_of(block), story, [*remarks, *block.values(Role.NOTES)])
    for line in block.having(*ASPECTS):
        text = line.value if keeps_quotes else _unquoted(line.value)
        slot = SLOTS.get(line.role)
        if line.role is Role.RUN_TOGETHER or len(text) > LONGEST_LINE:
            who.unsplit.append(line.value)
            who.unsplit_slots += [name for n, name in SLOTS.items() if n is line.labelled_as]
        elif line.role is Role.CONCEPT and not who.concept:
            who.concept = text
        elif slot and text and slot not in who.fixed:
            who.fixed[slot] = text
        elif text:
            who.free.append(text)
    return who


def _unquoted(aspect: str) -> str:
    """The book puts a catchphrase in quotes, which are no part of it."""
    aspect = aspect.removeprefix("- ").removesuffix(";")
    return aspect[1:-1].strip() if re.fullmatch(QUOTED, aspect) else aspect
