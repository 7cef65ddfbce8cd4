"""Cutting up the text that follows one label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from swing.formats.stat_blocks.guessing.aspects import guess_aspects
from swing.formats.stat_blocks.guessing.guess import BlockContext, Guess
from swing.formats.stat_blocks.guessing.kit import could_be_kit
from swing.formats.stat_blocks.guessing.stunts import StuntList
from swing.formats.stat_blocks.labels import RUNG, Label, section_at
from swing.formats.stat_blocks.layout import ends_sentence, has_words, is_a_paragraph, lines_in
from swing.formats.stat_blocks.lines import Role
from swing.formats.stat_blocks.service_records import record_lines
from swing.formats.stat_blocks.skills import skills_in
from swing.formats.stat_blocks.stunt_heads import own_head

ROLES = {
    "name": Role.NAME,
    "codename": Role.CODE_NAME,
    "concept": Role.CONCEPT,
    "section": Role.SECTION_ASPECT,
    "coversection": Role.COVER_SECTION,
    "past": Role.PAST,
    "cover": Role.COVER,
    "aspects": Role.ASPECT,
    RUNG: Role.SKILLS,
    "skills": Role.SKILLS,
    "stunts": Role.STUNT,
    "equipment": Role.KIT,
    "scale": Role.SCALE,
    "scope": Role.SCOPE,
    "arenas": Role.ARENAS,
    "holdings": Role.HOLDINGS,
}
_EACH = re.compile(r"(?:\s?\(?each\b\)?)?[\s.,;|]*", re.IGNORECASE)
_SIZE = re.compile(r"size:? ?\+?\d|\)\.?$", re.IGNORECASE)


@dataclass(frozen=True)
class Field:
    """A label, and the text from there to the next. If `aspects_follow`, they have no label."""

    label: Label
    text: str
    is_bulleted: bool = False
    aspects_follow: bool = False

    @property
    def role(self) -> Role:
        return ROLES.get(self.label.name, Role.FIGURES)


def guess_field(field: Field, context: BlockContext) -> Iterator[Guess]:
    """The first guess is for the line that has the label. Places count from the label's end."""
    text, role = field.text, field.role
    if not text.strip():
        yield Guess(0, role)
    elif role is Role.FIGURES:
        yield from _after_a_figure(text, context)
    elif role is Role.SKILLS:
        yield from _skills(text, context)
    elif role is Role.STUNT:
        is_bulleted = field.is_bulleted and field.label.printed.endswith(":")
        yield from list(StuntList(text, context, is_bulleted).guesses()) or [Guess(0, role)]
    elif role in (Role.KIT, Role.HOLDINGS):
        yield from _things(text, role)
    elif role is Role.SECTION_ASPECT and (end := section_at(text)[1]):
        yield Guess(0, Role.SECTION)
        if has_words(text[end:]):
            yield from (each.moved(end) for each in _phrase(field, text[end:], context))
    else:
        yield from _phrase(field, text, context)


def end_of_figure(text: str) -> int:
    """In the text after a figure: past "(each)", and any service record."""
    each = _EACH.match(text)
    return max((line.end() for line in record_lines(text, 0)), default=each.end() if each else 0)


def guess_strays(text: str) -> Iterator[Guess]:
    for at, line in lines_in(text):
        yield Guess(at, Role.BACKGROUND if is_a_paragraph(line) else Role.UNUSED)


def _phrase(field: Field, text: str, context: BlockContext) -> Iterator[Guess]:
    if field.aspects_follow or field.role is Role.ASPECT:
        first = field.role
        if field.is_bulleted and first is not Role.ASPECT and text.startswith("\n"):
            yield Guess(0, first)
            first = Role.ASPECT
        yield from guess_aspects(text, first, context, field.is_bulleted)
        return
    (first_at, _), *later = lines_in(text)
    yield Guess(first_at, field.role)
    for at, line in later:
        if is_a_paragraph(line) or (field.role is Role.NAME and ends_sentence(line)):
            yield Guess(at, Role.BACKGROUND)
        elif field.role is Role.ARENAS:
            yield Guess(at, Role.ARENAS)


def _after_a_figure(text: str, context: BlockContext) -> Iterator[Guess]:
    """A PDF's columns can put stunts or kit here."""
    yield Guess(0, Role.FIGURES)
    yield from (Guess(line.start(1), Role.RECORD) for line in record_lines(text, 0))
    end = end_of_figure(text)
    stunts = StuntList(text[end:], context)
    rest = stunts.guesses() if stunts.opens_with_stunts_or_kit() else guess_strays(text[end:])
    yield from (each.moved(end) for each in rest)


def _skills(text: str, context: BlockContext) -> Iterator[Guess]:
    """The book puts stunts after the last skill, with no label."""
    lexicon = context.lexicon
    if context.is_an_organisation:
        found = skills_in(text, lexicon.organisation_skills)
    else:
        found = skills_in(text, lexicon.skills, lexicon.stunts)
    none = re.match(r"(?i)\s*(?:none\b)?", text)
    end = max((skill.end for skill in found), default=none.end() if none else 0)
    rest = text[end:] if has_words(text[end:]) else ""
    yield Guess(0, Role.SKILLS)
    later = guess_strays(rest) if context.is_an_organisation else StuntList(rest, context).guesses()
    yield from (each.moved(end) for each in later)


def _things(text: str, role: Role) -> Iterator[Guess]:
    """Under either heading, the book may go on to describe them."""
    for number, (at, line) in enumerate(lines_in(text)):
        if role is Role.HOLDINGS:
            is_listed = _SIZE.search(line) or not (ends_sentence(line) or is_a_paragraph(line))
            yield Guess(at, role if is_listed else Role.NOTES)
        else:
            is_kit = not number or could_be_kit(line) or own_head(line, 0)
            yield Guess(at, role if is_kit else Role.BACKGROUND)
