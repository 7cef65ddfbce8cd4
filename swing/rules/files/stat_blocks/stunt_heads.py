"""Finding where each stunt begins, and not being fooled by a name in another stunt's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from swing.rules.files.stat_blocks.kit import begins_with_kit
from swing.rules.files.stat_blocks.layout import (
    BULLETS,
    DASHES,
    WORD,
    Layout,
    ends_sentence,
    leads_on,
    one_line,
)
from swing.rules.files.stat_blocks.names import Lexicon, past
from swing.rules.files.stat_blocks.tidying import RUNNING_HEAD

_GAP = re.compile(
    rf"(?:[\s,;.{BULLETS}]|(?<![^\n])[-{DASHES}]\s|(?:and|stunts|none|\d{{1,3}})\b(?![-'’])"
    rf"|{RUNNING_HEAD}(?=\s(?-i:[A-Z0-9])|$))*",
    re.IGNORECASE,
)
_CLOSING_MARK = re.compile(r"[!?]")
_TIMES = re.compile(r"\s?\(?(?:[x×]\s?([1-9])|(?:taken\s)?(twice))\b\)?", re.IGNORECASE)
_ASIDE = re.compile(r"\s?\(((?:[^()]|\([^()]{0,60}\)){1,140})\)")
_DASH = re.compile(rf"\s?(?:[{DASHES}]|--)\s?|\s-\s?|-\s|-(?=\+)")
_COLON = re.compile(r"\s?:\s?")
_STOP = re.compile(r"\s?(?:[.;•]|$)")
_NAME_WORD = re.compile(r"[“\"‘']?[^\W_](?:[\w'’&/]|-(?=\w)){0,30}[!?]?[”\"]?")
_MOST_WORDS = 6
_SMALL_WORD = 4


@dataclass(frozen=True)
class Head:
    """A stunt's name, and what is printed with it before any text. `aside` was in brackets."""

    name: str
    key: str | None
    start: int
    end: int
    aside: str = ""
    times: int = 1
    has_text: bool = False


@dataclass(frozen=True)
class HeadFinder:
    """`usual` is how many stunts the rules ask for. It settles whether a last phrase is kit."""

    text: str
    layout: Layout
    lexicon: Lexicon
    kit_follows: bool
    usual: int

    def heads(self) -> Iterator[Head]:
        head, count = self._next_in_list(0, 0), 0
        while head:
            yield head
            count += head.times
            head = (
                self._next_in_text(head.end)
                if head.has_text
                else self._next_in_list(head.end, count)
            )

    def _next_in_list(self, end: int, count: int) -> Head | None:
        """Here a stunt is expected, so a name is enough."""
        start = past(_GAP, self.text, end)
        known, own = self._known(start), self._own(start)
        if known and (not own or self._is_whole(known)):
            return known
        if own:
            return own
        later = self._next_in_text(start)
        return self._unknown(start, end, later, count) or later

    def _next_in_text(self, start: int) -> Head | None:
        """Here a name may be only a mention, so what is around it must look like a new stunt."""
        before = ""
        for word in WORD.finditer(self.text, start):
            if before and (head := self._head_after(before, word.start())):
                return head
            # A page number may have landed between two stunts.
            if not (word[0].isdigit() and ends_sentence(before)):
                before = word[0]
        return None

    def _head_after(self, before: str, start: int) -> Head | None:
        starts_line = self.layout.keeps_lines and self.text[start - 1] == "\n"
        if ends_sentence(before) or before in BULLETS or before.endswith(";"):
            start = past(_GAP, self.text, start) if starts_line else start
            known, own = self._known(start), self._own(start)
            if known and (
                known.has_text or (self._is_listed(known) and (not own or self._is_whole(known)))
            ):
                return known
            return own
        if leads_on(before) or _DASH.fullmatch(before) or self._starts_small(start):
            return None
        if self.layout.keeps_lines and not starts_line:
            return None
        # The text before has no full stop.
        if known := self._known(start):
            is_alone = starts_line and self._had_room(start) and self._is_listed(known)
            if known.has_text or is_alone:
                return known
        own = self._own(start)
        return own if own and self._stands_out(own, starts_line) else None

    def _known(self, start: int) -> Head | None:
        found = self.lexicon.stunts.at(self.text, start)
        if not found:
            return None
        end = past(_CLOSING_MARK, self.text, found.end)
        return self._with_trimmings(Head(one_line(self.text[start:end]), found.key, start, end))

    def _own(self, start: int) -> Head | None:
        """A few words like a title, and then a dash."""
        if self._starts_small(start):
            return None
        for end in self._word_ends(start):
            head = self._with_trimmings(Head(one_line(self.text[start:end]), None, start, end))
            if head.has_text:
                return head if self._is_a_name(head) else None
        return None

    def _unknown(self, start: int, after: int, later: Head | None, count: int) -> Head | None:
        """A name with no text that the catalogue lacks. The review will suggest another."""
        if self._starts_small(start) or begins_with_kit(self.text, start, self.lexicon.articles):
            return None
        for end in self._word_ends(start):
            head = self._with_trimmings(Head(one_line(self.text[start:end]), None, start, end))
            is_next = self._known(past(_GAP, self.text, head.end))
            if is_next or self._ends_item(head.end) or self.text.startswith(",", head.end):
                is_in_list = "," in self.text[after:start] or is_next or not self.kit_follows
                is_wanted = count < self.usual and not later and self._is_title(head.name)
                return head if is_in_list or is_wanted else None
        return None

    def _word_ends(self, start: int) -> Iterator[int]:
        for _ in range(_MOST_WORDS):
            if not (word := _NAME_WORD.match(self.text, start)):
                return
            yield word.end()
            start = word.end() + 1
            gap = self.text[word.end() : start]
            if not gap.isspace() or (
                gap == "\n" and self.layout.keeps_lines and self._had_room(start)
            ):
                return

    def _with_trimmings(self, head: Head) -> Head:
        for _ in range(2):
            if times := _TIMES.match(self.text, head.end):
                head = replace(head, times=int(times[1] or 2), end=times.end())
            elif not head.aside and (aside := _ASIDE.match(self.text, head.end)):
                head = replace(head, aside=one_line(aside[1]), end=aside.end())
        parting = _DASH.match(self.text, head.end)
        if parting and self._is_bulleted and parting[0].startswith("\n"):
            return head
        if head.key or not self._has_dashes:
            parting = parting or _COLON.match(self.text, head.end)
        return replace(head, has_text=True, end=parting.end()) if parting else head

    @cached_property
    def _has_dashes(self) -> bool:
        return bool(_DASH.search(self.text))

    @cached_property
    def _is_bulleted(self) -> bool:
        return bool(re.search(rf"\n[-{DASHES}] ", self.text)) and self.text[0] in f"-{DASHES}"

    def _is_a_name(self, own: Head) -> bool:
        """Not "Guns - or Fists - may be used", nor "Once a day - no more"."""
        if self.lexicon.skills.key_for(own.name) or self.lexicon.articles.key_for(own.name):
            return False
        is_short = len(own.name.split()) < _MOST_WORDS and not self._starts_small(own.end)
        return own.name[0] not in "0123456789" and (self._is_title(own.name) or is_short)

    def _is_title(self, name: str) -> bool:
        *others, last = name.split()
        small = self.layout.starts_small
        return not small(last) and all(len(n) <= _SMALL_WORD or not small(n) for n in others)

    def _stands_out(self, own: Head, starts_line: bool) -> bool:
        if starts_line and self._had_room(own.start):
            return True
        later_words = (own.start + space.end() for space in re.finditer(" ", own.name))
        return (
            self.layout.has_case
            and " " in own.name
            and self._is_title(own.name)
            and not self._starts_small(own.end)
            and not self.lexicon.skills.at(self.text, own.start)
            and not any(self._known(start) for start in later_words)
        )

    def _is_whole(self, known: Head) -> bool:
        """Luck is, before "Back Stairs - ...". It is not in "Luck of the Devil - ..."."""
        following = past(_GAP, self.text, known.end)
        if known.has_text or self._known(following):
            return True
        own = self._own(following)
        return bool(
            own and (" " in own.name or " " in known.name) and not leads_on(own.name.split()[0])
        )

    def _is_listed(self, known: Head) -> bool:
        """Whether a name with no text is one of a list, and not the start of a sentence."""
        for _ in range(self.usual + _MOST_WORDS):
            if self._starts_small(known.start):
                return False
            following = past(_GAP, self.text, known.end)
            if known.has_text or self._ends_item(known.end):
                return True
            if not (another := self._known(following)):
                is_kit = begins_with_kit(self.text, following, self.lexicon.articles)
                return "," not in self.text[known.end : following] and bool(
                    is_kit or self._own(following)
                )
            known = another
        return True

    def _ends_item(self, end: int) -> bool:
        if _STOP.match(self.text, end):
            return True
        ends_line = self.layout.keeps_lines and self.text.startswith("\n", end)
        return ends_line and not self._starts_small(end + 1) and self._had_room(end + 1)

    def _had_room(self, start: int) -> bool:
        """Whether the word that starts this line would have fitted on the one before."""
        word = WORD.match(self.text, start)
        line_before = self.text.rfind("\n", 0, start - 1) + 1
        return word is None or word.end() - line_before <= self.layout.width

    def _starts_small(self, start: int) -> bool:
        return self.layout.starts_small(self.text[start : start + 1])
