"""A block's stunts, from the lines that each hold one."""

import re
from dataclasses import dataclass, field

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.layout import has_words
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.stunt_heads import Head, head_of
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.catalogue.skills_and_stunts import Stunt
from swing.rules.house.house_rules import HouseRules

# More than any sheet holds, and few enough that looking for each one's nearest name is quick.
_MOST_STUNTS = 30
_BRACKETS = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class PrintedStunt:
    """One of the catalogue's has a `key`, and one of the player's own a `rule`."""

    name: str
    key: str | None = None
    choice: str = ""
    rule: str = ""


@dataclass
class Stunts:
    found: list[PrintedStunt] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)


def read_stunts(block: Block, rules: HouseRules) -> Stunts:
    read = Stunts()
    for line in block.values(Role.STUNT):
        line = line.removeprefix("- ").removesuffix(" -")
        if not (head := head_of(line, lexicon_for(rules).stunts)):
            read.not_understood.append(line)
        elif fold(line) != "none":
            _take(head, line[head.end :].strip() if head.has_text else "", rules, read)
        if len(read.found) > _MOST_STUNTS:
            raise Unreadable(f"It lists more than {_MOST_STUNTS} stunts.")
    return read


def _take(head: Head, words: str, rules: HouseRules, read: Stunts) -> None:
    key = head.key or lexicon_for(rules).stunts.misspelt_as(head.name)
    if key is None:
        read.found += [PrintedStunt(head.name, None, head.aside, words)] * head.times
        return
    stunt = rules.stunts[key]
    if head.key is None:
        message = f"“{head.name}” is taken to be {stunt.name}."
        read.notes.append(Problem("loose_name", "stunts", message))
    if head.aside and not stunt.choice:
        read.not_understood.append(f"{head.name} ({head.aside})")
    read.found += [PrintedStunt(stunt.name, key, _choice(stunt, head.aside, words))] * head.times


def _choice(stunt: Stunt, aside: str, words: str) -> str:
    """It is in brackets, after the name or else after the text."""
    if not stunt.choice:
        return ""
    last = _BRACKETS.search(words, max(words.rfind("("), 0))
    closes_text = last and not has_words(words[last.end() :]) and "+" not in last[1]
    chosen = aside or (last[1] if last and closes_text else "")
    if not stunt.choice.closed:
        return chosen if len(chosen) <= LONGEST_LINE else ""
    named = [n for n in stunt.choice.options if re.search(rf"(?i)\b{n}\b", chosen or words)]
    return named[0] if len(named) == 1 else aside
