"""Finding where each stunt begins, and the kit or the biography that may follow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise

from swing.formats.stat_blocks.guessing.guess import BlockContext, Guess
from swing.formats.stat_blocks.guessing.kit import begins_with_kit, could_be_kit, end_of_kit
from swing.formats.stat_blocks.layout import (
    DASHES,
    WORD,
    WRAP,
    ends_sentence,
    is_a_paragraph,
    is_prose,
    leads_on,
)
from swing.formats.stat_blocks.lines import Role
from swing.formats.stat_blocks.names import past
from swing.formats.stat_blocks.stunt_heads import Head, known_head, own_head

_GAP = re.compile(rf"(?:[\s,;.|]|[-{DASHES}]\s|and\b|\d{{2,3}}\s)*", re.IGNORECASE)
_STOP = re.compile(r"[ \t]*(?:[.;\n]|$)")
_PHRASE = re.compile(r"(?:[^,;.\n(]|\([^()]{0,200}\)){1,200}")
_SMALL_WORD = re.compile(r" [a-z]+ \Z")
_LONGEST_RUN = 10
_MOST_PIECES = 40


@dataclass(frozen=True)
class StuntList:
    """If it `is_bulleted` under a label, as the site writes it, a line is never more than one."""

    text: str
    context: BlockContext
    is_bulleted: bool = False

    def guesses(self) -> Iterator[Guess]:
        start = past(_GAP, self.text, 0)
        for pieces in count():
            if start >= len(self.text):
                return
            is_too_many = pieces == _MOST_PIECES
            role, end = (Role.UNUSED, len(self.text)) if is_too_many else self._piece(start)
            yield Guess(start, role, self._doubt(start))
            start = past(_GAP, self.text, end)

    def opens_with_stunts_or_kit(self) -> bool:
        """Unlike a name such as "Doctor Zero", or a sentence about someone."""
        start = past(_GAP, self.text, 0)
        head = self._head(start)
        return bool(head and head.key and self._stands_alone(head)) or self._is_kit(start)

    def _doubt(self, start: int) -> str:
        """Any capital in a sentence could start a name, as in "go by Rolls Royce Bluff - ..."."""
        head = self._head(start)
        if head and not head.key and _SMALL_WORD.search(self.text[max(start - 30, 0) : start]):
            return f"“{head.name}” is taken to be a stunt, though no full stop comes before it."
        return ""

    def _piece(self, start: int) -> tuple[Role, int]:
        """Here a stunt is expected, so a name is enough."""
        head, line = self._head(start), self._rest_of_line(start)
        if self.is_bulleted and re.search(r"\s–\s", line) and not (head and head.key):
            return Role.STUNT, start + len(line)
        if head:
            return Role.STUNT, self._end_of_text(head) if head.has_text else head.end
        if self._is_kit(start):
            return Role.KIT, self._next_start(start, start + end_of_kit(line), kit_too=False)
        if end := self._end_of_unknown_name(start):
            return Role.STUNT, end
        if self.context.has_unlabelled_kit and could_be_kit(line):
            role = Role.KIT
        else:
            role = Role.BACKGROUND if is_a_paragraph(line) else Role.UNUSED
        return role, self._next_start(start, start + len(line), kit_too=role is not Role.KIT)

    def _head(self, start: int) -> Head | None:
        lexicon, layout = self.context.lexicon, self.context.layout
        known, own = known_head(self.text, start, lexicon.stunts), self._own(start)
        if not known or not own or known.has_text:
            return known or own
        # Luck is whole before "Back Stairs - ...". It is not in "Luck of the Devil - ...".
        following = past(_GAP, self.text, known.end)
        has_the_line = layout.keeps_lines and self.text[start - 1 : start] == "\n"
        other = None if has_the_line and self.text[known.end] == " " else self._own(following)
        is_whole = other and " " in known.name + other.name and not leads_on(other.name.split()[0])
        return known if is_whole or lexicon.stunts.at(self.text, following) else own

    def _own(self, start: int) -> Head | None:
        own, lexicon = own_head(self.text, start), self.context.lexicon
        if not own or own.name[0].isdigit() or self.context.layout.starts_small(own.name):
            return None
        # As in "Guns - or Fists - may be used", and a gun that is described like a stunt.
        if lexicon.skills.key_for(own.name) or lexicon.articles.key_for(own.name):
            return None
        is_short = own.name.count(" ") < 3 and not is_prose(own.name)
        opens_a_sentence = is_short and self.text[own.end : own.end + 1].isupper()
        return own if opens_a_sentence or self.context.layout.is_title(own.name) else None

    def _end_of_text(self, head: Head) -> int:
        """The catalogue's own words are passed over, whatever names are in them."""
        rule = self.context.lexicon.rules.get(head.key or "", "")
        printed = re.sub(r"\s", " ", self.text[head.end : head.end + len(rule)])
        start = head.end + (rule.rfind(" ") + 1 if printed == rule else 0)
        return self._next_start(start, len(self.text), kit_too=True)

    def _next_start(self, start: int, end: int, kit_too: bool) -> int:
        """Here a name may be only a mention, so what is around it must look like a new line."""
        for before, word in pairwise(WORD.finditer(self.text, start, end)):
            at, gap = word.start(), self.text[before.end() : word.start()]
            if "\n" in gap:
                line = self._rest_of_line(at)
                if self.is_bulleted or self._head(at) or not is_prose(line) or is_a_paragraph(line):
                    return at
            elif not self.context.layout.starts_small(word[0]):
                is_after_a_stop = ends_sentence(before[0]) or before[0].endswith(";")
                if self._begins_a_stunt(at, before[0], is_after_a_stop):
                    return at
                if kit_too and is_after_a_stop and self._is_kit(at):
                    return at
        return end

    def _begins_a_stunt(self, at: int, before: str, is_after_a_stop: bool) -> bool:
        if is_after_a_stop:
            head = self._head(past(_GAP, self.text, at))
            return bool(head and self._stands_alone(head))
        # The text before may only have lost its full stop.
        head, layout = self._head(at), self.context.layout
        if not head or before in f"-{DASHES}":
            return False
        if not head.has_text:
            is_plain = layout.has_case and " " in head.name and not leads_on(before)
            return (
                is_plain and self.text[head.end : head.end + 1] == " " and self._stands_alone(head)
            )
        opens_a_sentence = layout.has_case and re.match(
            "[A-Z+]", self.text[head.end : head.end + 1]
        )
        if head.key:
            return bool(opens_a_sentence) or not leads_on(before)
        could_begin = self.text[at - 1] == WRAP or not layout.keeps_lines
        is_a_name = layout.is_title(head.name) and not self.context.lexicon.skills.at(self.text, at)
        return bool(opens_a_sentence) and could_begin and is_a_name and not leads_on(before)

    def _stands_alone(self, head: Head | None) -> bool:
        """Whether a name is a stunt, or one of a run of them, and does not start a sentence."""
        for _ in range(_LONGEST_RUN):
            if not head or head.has_text or _STOP.match(self.text, head.end):
                break
            following = past(_GAP, self.text, head.end)
            if self._is_kit(following):
                return not self.context.layout.starts_small(self.text[following:])
            head = self._head(following)
        return head is not None

    def _end_of_unknown_name(self, start: int) -> int | None:
        """Of one with no text that the catalogue lacks. The review will suggest another."""
        lexicon, phrase = self.context.lexicon, _PHRASE.match(self.text, start)
        if not phrase:
            return None
        words = list(WORD.finditer(self.text, start, phrase.end()))[1:]
        end = next(
            (n.start() for n in words if lexicon.stunts.at(self.text, n.start())), phrase.end()
        )
        name = self.text[start:end].partition("(")[0].strip()
        is_named = self.context.layout.is_title(name) or lexicon.stunts.misspelt_as(name)
        return end if is_named or (self.is_bulleted and name) else None

    def _is_kit(self, start: int) -> bool:
        return begins_with_kit(self.text, start, self.context.lexicon)

    def _rest_of_line(self, start: int) -> str:
        end = self.text.find("\n", start)
        return self.text[start:end] if end >= 0 else self.text[start:]
