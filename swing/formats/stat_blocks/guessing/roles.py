"""From a paste to blocks of lines, each with the role that it seems to have."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from swing.formats.stat_blocks.furniture import Paste
from swing.formats.stat_blocks.guessing.fields import Field, guess_field
from swing.formats.stat_blocks.guessing.guess import Guess
from swing.formats.stat_blocks.guessing.naming import name_in_furniture, name_within
from swing.formats.stat_blocks.guessing.outlines import Outline, outlines_in
from swing.formats.stat_blocks.guessing.refresh import settled_by_refresh
from swing.formats.stat_blocks.guessing.titles import guess_lead
from swing.formats.stat_blocks.layout import WRAP, lines_in
from swing.formats.stat_blocks.lines import Block, Line, Role
from swing.rules.house.house_rules import HouseRules

_MOST_UNUSED_LINES = 60


def guess_blocks(paste: Paste, rules: HouseRules) -> Iterator[Block]:
    outlines = list(outlines_in(paste, rules))
    leads = [list(_lead(outline)) for outline in outlines]
    within: list[list[Guess]] = [[] for _ in outlines]
    mistaken = []
    for number, outline in enumerate(outlines):
        roles = [guess.role for guess in leads[number]] + [field.role for field in outline.fields]
        if Role.NAME in roles:
            continue
        name = name_within(outline, outline.lead, Role.NAME, ())
        line = name_in_furniture(outline, paste)
        if line and (not name or outline.context.is_an_organisation):
            mistaken.append(line.id)
        elif name:
            within[number].append(name)
        elif number:
            above = within[number - 1]
            name = name_within(outlines[number - 1], outline.lead, Role.NEXT_NAME, above)
            above += [name] if name else []

    start = 0
    for outline, lead, names in zip(outlines, leads, within, strict=True):
        end = len(paste.text) + 2 if outline is outlines[-1] else outline.end
        around = [*_unused(paste, start, outline.start), *_unused(paste, outline.end, end)]
        guesses = {each.at: each for each in (*around, *lead, *_body(paste, outline, names))}
        furniture = [
            replace(line, role=Role.NAME, guess=Role.NAME, doubt="")
            if line.id in mistaken
            else line
            for line in paste.furniture_in(start, end)
        ]
        lines = [*furniture, *_lines(paste, outline, guesses, end)]
        yield Block(outline.first, sorted(lines, key=lambda line: line.at))
        start = end


def _lead(outline: Outline) -> Iterator[Guess]:
    labelled = {field.role for field in outline.fields}
    found = guess_lead(outline.lead, outline.context.layout, labelled)
    return (guess.moved(outline.start) for guess in found)


def _unused(paste: Paste, start: int, end: int) -> Iterator[Guess]:
    """The last takes in all the rest."""
    lines = islice(lines_in(paste.text[start:end]), _MOST_UNUSED_LINES)
    return (Guess(start + at, Role.UNUSED) for at, _ in lines)


def _body(paste: Paste, outline: Outline, names: list[Guess]) -> Iterator[Guess]:
    """A name is blanked, so that the words on either side of it are read as one."""
    guesses, stunts = {}, []
    for field in outline.fields:
        for name in names:
            field = _without_line(field, name.at)
        found = list(guess_field(field, outline.context))
        ends = [*(guess.at for guess in found[1:]), len(field.text)]
        for guess, end in zip(found, ends, strict=True):
            at = field.label.start if guess is found[0] else field.label.end + guess.at
            guesses[at] = replace(guess, at=at)
            if guess.role is Role.STUNT:
                stunts.append((guesses[at], field.text[guess.at : end]))
    is_listed = any(n.role is Role.STUNT and ":" in n.label.printed for n in outline.fields)
    yield from guesses.values()
    yield from settled_by_refresh(stunts, outline.context, may_be_kit=not is_listed)
    for name in names:
        yield name
        after = paste.text.find("\n", name.at) + 1
        if name.at < after < outline.end and after not in guesses:
            above = guesses[max(at for at in guesses if at <= name.at)].role
            yield Guess(after, above if above is Role.RUN_TOGETHER else Role.CONTINUED)


def _without_line(field: Field, at: int) -> Field:
    place = at - field.label.end
    if not 0 < place < len(field.text):
        return field
    length = len(field.text[place:].replace(WRAP, "\n").partition("\n")[0])
    blanked = field.text[: place - 1].ljust(place + length)
    return replace(field, text=blanked + field.text[len(blanked) :])


def _lines(paste: Paste, outline: Outline, guesses: dict[int, Guess], end: int) -> Iterator[Line]:
    fields = {each.label.start: each for each in outline.fields if each.role is not Role.FIGURES}
    places = sorted(guesses)
    # Figures that stand together make one line.
    for above, at in pairwise(sorted(guesses)):
        if guesses[above].role is guesses[at].role is Role.FIGURES:
            places.remove(at)
    for at, stop in pairwise([*places, end]):
        role, field = guesses[at].role, fields.get(at)
        if text := paste.text[at:stop].replace("\n", " ").rstrip():
            yield Line(
                str(at),
                at,
                text,
                role,
                guess=role,
                label=text[: len(field.label.printed)] if field else "",
                labelled_as=field.role if field else None,
                doubt=guesses[at].doubt,
                uncut=text,
                uncut_guess=role,
            )
