"""What looks like a stunt's name at one place in the text, whatever stands around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from swing.formats.stat_blocks.layout import DASHES, BlockLayout, is_prose, one_line
from swing.formats.stat_blocks.names import Lexicon, past

_CLOSING_MARK = re.compile(r"[!?]")
_TIMES = re.compile(r"\s?\(?(?:[x×]\s?([1-9])|(?:taken\s)?(twice))\b\)?", re.IGNORECASE)
_ASIDE = re.compile(r"\s?\(((?:[^()]|\([^()]{0,60}\)){1,200})\)")
# Not the minus in "at -2", nor the hyphen in "Gun-Crazy".
_DASH = re.compile(
    rf"(?!\s[-{DASHES}]\d)(?:\s?(?:[{DASHES}]|--)\s?|\s-\s?|-(?=\s?\+)|-\s(?=[A-Z]))"
)
_COLON = re.compile(r"\s?:\s?")
_COLON_OR_HYPHEN = re.compile(r"\s?:\s?|-\s?(?=[A-Z][a-z]*\s[a-z\d])|-\s")
_TIGHT_HYPHEN = re.compile(r"(?<=\w)-(?=[A-Z][a-z]*\s[a-z\d])")
_NAME_WORD = re.compile(r"[“\"‘']?[^\W_](?:[\w'’&/]|-(?=\w)){0,30}[!?]?[”\"]?|&")
_NOT_SKILLS = ("SCIENCE!", "Science!", "Contact")
_MOST_WORDS = 6
_FEW_WORDS = 3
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
    is_a_guess: bool = False


@dataclass(frozen=True)
class StuntNames:
    text: str
    layout: BlockLayout
    lexicon: Lexicon

    def known(self, start: int) -> Head | None:
        found = self.lexicon.stunts.at(self.text, start)
        if not found:
            return None
        return self._head(found.key, start, past(_CLOSING_MARK, self.text, found.end))

    def own(self, start: int) -> Head | None:
        """A few words that could be a name, and then a dash."""
        head = next((each for each in self.phrases(start) if each.has_text), None)
        if not head or head.name[0].isdigit():
            return None
        # As in "Guns - or Fists - may be used", and a gun that is described like a stunt.
        is_other = self.lexicon.skills.key_for(head.name) or self.lexicon.articles.key_for(
            head.name
        )
        return None if is_other else head

    def phrases(self, start: int) -> Iterator[Head]:
        """The first word from here, then the first two, and so on while they could be a name."""
        end = start - 1
        for _ in range(0 if self.starts_small(start) else _MOST_WORDS):
            if not (word := _NAME_WORD.match(self.text, end + 1)):
                return
            end = word.end()
            if (
                hyphen := _TIGHT_HYPHEN.search(self.text, word.start(), end + 2)
            ) and self._is_tight:
                name = one_line(self.text[start : hyphen.start()])
                yield Head(name, None, start, hyphen.end(), has_text=True)
            yield self._head(None, start, end)
            if not self.text[end : end + 1].isspace() or self.is_fresh_line(end + 1):
                return

    def is_title(self, head: Head) -> bool:
        """Whether it is worded as a name is, unlike "Once a day - no more"."""
        if not self.layout.has_case:
            return head.name.count(" ") <= _FEW_WORDS and not is_prose(head.name)
        is_short = head.name.count(" ") < _FEW_WORDS and not is_prose(head.name)
        has_a_sentence = head.has_text and not self.starts_small(head.end)
        return self.is_capitalised(head) or (is_short and has_a_sentence)

    def is_capitalised(self, head: Head) -> bool:
        *others, last = head.name.split()
        small = self.layout.starts_small
        return not small(last) and all(len(n) <= _SMALL_WORD or not small(n) for n in others)

    def is_a_skill(self, head: Head) -> bool:
        """Science and Contacts are, though each is nearly a stunt's name as well."""
        return self.lexicon.skills.key_for(head.name) is not None and head.name not in _NOT_SKILLS

    def opens_a_text(self, head: Head) -> bool:
        """Whether a dash and a new sentence follow the name."""
        first = self.text[head.end : head.end + 1]
        return head.has_text and self.layout.has_case and (first.isupper() or first == "+")

    def shares_its_line(self, head: Head) -> bool:
        """Whether it opens a line that goes on, in a block whose lines are to be trusted."""
        opens_line = self.is_fresh_line(head.start) or (self.layout.keeps_lines and not head.start)
        return opens_line and self.text.startswith(" ", head.end)

    def starts_small(self, start: int) -> bool:
        return self.layout.starts_small(self.text[start : start + 1])

    def starts_line(self, start: int) -> bool:
        return self.layout.starts_line(self.text, start)

    def is_fresh_line(self, start: int) -> bool:
        return self.layout.is_fresh_line(self.text, start)

    def _head(self, key: str | None, start: int, end: int) -> Head:
        head = Head(one_line(self.text[start:end]), key, start, end)
        for _ in range(2):
            if times := _TIMES.match(self.text, head.end):
                head = replace(head, times=int(times[1] or 2), end=times.end())
            elif not head.aside and (aside := _ASIDE.match(self.text, head.end)):
                head = replace(head, aside=one_line(aside[1]), end=aside.end())
        departure = _DASH.match(self.text, head.end)
        if (
            departure
            and departure[0][0] == "\n"
            and self.lexicon.stunts.at(self.text, departure.end())
        ):
            return head  # That dash is the next stunt's bullet.
        if key:
            departure = departure or _COLON_OR_HYPHEN.match(self.text, head.end)
        elif not self._has_dashes or (" " in head.name and self.is_fresh_line(start)):
            departure = departure or _COLON.match(self.text, head.end)
        return replace(head, has_text=True, end=departure.end()) if departure else head

    @cached_property
    def _is_tight(self) -> bool:
        """If the first stunt is "Hush-Soft feet", then "Back Stairs-Pay 1" is no compound word."""
        first = self.lexicon.stunts.at(self.text, 0)
        return bool(first and _TIGHT_HYPHEN.match(self.text, first.end))

    @cached_property
    def _has_dashes(self) -> bool:
        """If stunts are set off by dashes, a colon is only a part of their text."""
        colon, dash = _COLON.search(self.text), _DASH.search(self.text, 1)
        return bool(dash and not (colon and colon.start() < dash.start()))
