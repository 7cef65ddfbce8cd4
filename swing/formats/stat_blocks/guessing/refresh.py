"""Each stunt costs a point of refresh, so the printed refresh settles what is a stunt."""

from collections.abc import Iterator
from dataclasses import replace

from swing.formats.stat_blocks.guessing.guess import BlockContext, Guess
from swing.formats.stat_blocks.layout import WORD, leads_on, one_line
from swing.formats.stat_blocks.lines import Role
from swing.formats.stat_blocks.names import Names
from swing.formats.stat_blocks.stunt_heads import Head, head_of, known_head

_REMEDY = "If it is one, split the line there."


def settled_by_refresh(
    stunts: list[tuple[Guess, str]], context: BlockContext, may_be_kit: bool
) -> Iterator[Guess]:
    """From each stunt's guess and text. Only the guesses that change are given."""
    names = context.lexicon.stunts
    heads = [(n, text, head) for n, text in stunts if (head := head_of(one_line(text), names))]
    if context.stunts is None:
        return
    spare = sum(head.times for *_, head in heads) - context.stunts
    for guess, text, head in reversed(heads):
        is_own = not head.key and not (spare and names.misspelt_as(head.name))
        if spare > 0 and is_own and may_be_kit:
            spare -= head.times
            doubt = f"“{head.name}” is taken to be kit, since the refresh pays for no more stunts."
            yield replace(guess, role=Role.KIT, doubt=doubt)
        elif is_own and not context.layout.keeps_lines and (second := _second(text, head, names)):
            how_many = "two stunts" if spare < 0 else "one stunt"
            yield replace(guess, doubt=f"By the refresh, “{head.name}” is taken to be {how_many}.")
            if spare < 0:
                spare += 1
                yield guess.moved(second)
        elif spare < 0 and (name := _passed_over(text, head, context)):
            yield replace(guess, doubt=f"“{name}” is not taken to be a stunt. {_REMEDY}")


def _second(text: str, head: Head, names: Names) -> int | None:
    """Where another name could begin, as in "Luck Bluff - ..."."""
    first = known_head(text, 0, names)
    rest = head.name[first.end :] if first else ""
    return first.end + 1 if first and rest[:1] == " " and not leads_on(rest.split()[0]) else None


def _passed_over(text: str, head: Head, context: BlockContext) -> str:
    lexicon = context.lexicon
    if one_line(text[head.end :]) == lexicon.rules.get(head.key or ""):
        return ""
    for word in WORD.finditer(text, head.end):
        known = known_head(text, word.start(), lexicon.stunts)
        if known and word[0].istitle() and not lexicon.skills.key_for(known.name):
            return known.name
    return ""
