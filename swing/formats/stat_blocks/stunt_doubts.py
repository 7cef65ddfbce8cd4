"""Settling what a run of stunts leaves open, and saying wherever it might be read another way."""

from collections.abc import Iterator
from itertools import pairwise

from swing.formats.stat_blocks.layout import WORD, leads_on
from swing.formats.stat_blocks.stunt_names import Head, StuntNames
from swing.rules.basics.problems import Problem

_MOST_DOUBTS = 5


def parted(heads: list[Head], names: StuntNames, expected: int) -> list[Head]:
    """A name such as "Fast Talker" is one stunt, unless the sheet would then be one short."""
    short = expected - sum(head.times for head in heads)
    settled: list[Head] = []
    for head in heads:
        pair = _as_two(head, names) if short > 0 else ()
        short -= bool(pair)
        settled += pair or [head]
    return settled


def doubts(heads: list[Head], names: StuntNames) -> list[Problem]:
    messages = dict.fromkeys([*_about_names(heads, names), *_about_texts(heads, names)])
    return [Problem("doubt", "stunts", message) for message in messages][:_MOST_DOUBTS]


def _as_two(head: Head, names: StuntNames) -> tuple[Head, ...]:
    """One of the catalogue's with no text, and then one of the player's own."""
    known = None if head.key else names.known(head.start)
    if not known or not names.text[known.end : known.end + 1].isspace():
        return ()
    if names.shares_its_line(known):
        return ()
    own = names.own(known.end + 1)
    is_a_name = own and own.end == head.end and not leads_on(own.name.split()[0])
    return (known, own) if own and is_a_name else ()


def _about_names(heads: list[Head], names: StuntNames) -> Iterator[str]:
    for head in heads:
        if pair := _as_two(head, names):
            remedy = f"If it is two, put a full stop after “{pair[0].name}”."
            yield f"“{head.name}” is taken to be one stunt. {remedy}"
        elif head.is_a_guess:
            yield f"“{head.name}” is taken to be a stunt, though no full stop comes before it."
    for head, own in pairwise(heads):
        is_adjoining = own.start == head.end + 1 and not names.is_fresh_line(own.start)
        is_one_word = head.key and not head.has_text and " " not in head.name
        if is_adjoining and is_one_word and own.has_text and not own.key:
            yield f"“{head.name}” and “{own.name}” are taken to be two stunts, and not one name."


def _about_texts(heads: list[Head], names: StuntNames) -> Iterator[str]:
    """Whatever looks like a stunt's name, but was left in another's text or in the kit."""
    held = {head.key for head in heads}
    starts = [*(head.start for head in heads), len(names.text)]
    for end, stop in zip([0, *(head.end for head in heads)], starts, strict=True):
        for word in WORD.finditer(names.text, end, stop):
            if name := _passed_over(word.start(), stop, names, held):
                remedy = "If it is one, start a new sentence with it."
                yield f"“{name}” is not taken to be a stunt. {remedy}"


def _passed_over(start: int, stop: int, names: StuntNames, held: set[str | None]) -> str:
    if names.starts_small(start):
        return ""
    if known := names.known(start):
        # "Luck helps" is plainly a mention. With no capitals to go by, "fast" is only a word.
        is_plain = not known.has_text and (
            names.starts_small(known.end + 1) or not (names.layout.has_case or " " in known.name)
        )
        return "" if is_plain or known.key in held or names.is_a_skill(known) else known.name
    own = names.own(start)
    is_likely = own and own.end <= stop and names.is_capitalised(own) and names.opens_a_text(own)
    return own.name if own and is_likely else ""
