"""Reading a run of stunts, each with or without its text, and the kit that may follow them."""

import re
from dataclasses import dataclass, field
from itertools import islice

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.kit import start_of_kit
from swing.formats.stat_blocks.layout import BlockLayout, has_words, one_line
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.stunt_doubts import doubts, parted
from swing.formats.stat_blocks.stunt_heads import HeadFinder
from swing.formats.stat_blocks.stunt_names import Head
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
    kit: str = ""
    notes: list[Problem] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)

    def add(self, more: "Stunts") -> None:
        self.found += more.found
        self.kit += f"\n,{more.kit}"
        self.notes += more.notes
        self.not_understood += more.not_understood


def read_stunts(
    text: str, layout: BlockLayout, rules: HouseRules, *, kit_follows: bool, paid_for: int = 0
) -> Stunts:
    """`paid_for` is how many stunts the printed refresh implies."""
    if fold(text[:10]) == "none":
        return Stunts()
    lexicon = lexicon_for(rules)
    finder = HeadFinder(text, layout, lexicon, kit_follows)
    heads = parted(_heads(finder, rules), finder, max(rules.stunt_count, paid_for))
    read = Stunts(notes=doubts(heads, finder))
    before = text[: heads[0].start] if heads else text
    if kit_follows and not heads:
        read.kit = before
    else:
        read.not_understood.append(before)
    for head, following in zip(heads, [*heads[1:], None], strict=False):
        words = text[head.end : following.start if following else len(text)]
        if kit_follows and not following:
            cut = start_of_kit(words, layout, lexicon.articles) if head.has_text else 0
            words, read.kit = words[:cut], words[cut:]
        if not head.has_text:
            read.not_understood.append(words)
        _take(head, one_line(words) if head.has_text else "", rules, read)
    return read


def _heads(finder: HeadFinder, rules: HouseRules) -> list[Head]:
    heads = list(islice(finder.heads(), _MOST_STUNTS + 1))
    has_more = len(heads) > _MOST_STUNTS
    # Once the stunts are all there, a phrase that is like none of them is kit, or a running head.
    for head in reversed(heads[:] if finder.kit_follows else []):
        is_stray = not (head.key or head.has_text or finder.lexicon.stunts.misspelt_as(head.name))
        if is_stray and sum(each.times for each in heads) > rules.stunt_count:
            heads.remove(head)
    if has_more or sum(each.times for each in heads) > _MOST_STUNTS:
        raise Unreadable(f"It lists more than {_MOST_STUNTS} stunts.")
    return heads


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
