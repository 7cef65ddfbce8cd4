"""Finding where each stunt begins, and not being fooled by a name in another stunt's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from swing.formats.stat_blocks.kit import begins_with_kit, reads_as_kit
from swing.formats.stat_blocks.layout import (
    BULLETS,
    DASHES,
    WORD,
    BlockLayout,
    ends_sentence,
    is_prose,
    leads_on,
)
from swing.formats.stat_blocks.names import Lexicon, past
from swing.formats.stat_blocks.stunt_names import Head, StuntNames
from swing.formats.stat_blocks.tidying import RUNNING_HEAD
from swing.rules.basics.text import LONGEST_LINE

_GAP = re.compile(rf"(?:[\s,;.{BULLETS}]|(?<![^\n])[-{DASHES}]\s){{0,9}}")
_FILLER = re.compile(rf"(?:and|stunts|\d{{1,3}}|{RUNNING_HEAD})\b(?![-'’])", re.IGNORECASE)
_STOP = re.compile(rf"\s?(?:[.;{BULLETS}]|$)")
_MAY_BEGIN_A_NAME = re.compile(rf"[^\W\d]|[“\"‘']|[-{DASHES}] |\d\d?\. ")
_LONGEST_RUN = 10
_MOST_FILLERS = 3


@dataclass(frozen=True)
class HeadFinder(StuntNames):
    """If `kit_follows`, it has no label to part it from the last stunt."""

    kit_follows: bool

    def heads(self) -> Iterator[Head]:
        head = self._next_in_list(0)
        while head:
            yield head
            head = self._next_in_text(head.end) if head.has_text else self._next_in_list(head.end)

    def opens_the_text(self) -> bool:
        """Unlike a name such as "Doctor Zero", or a sentence about someone."""
        head = self._head_after_a_break(0)
        if not head or not head.key:
            return bool(head and any(each.key for each in islice(self.heads(), _LONGEST_RUN)))
        return head.has_text or self._ends_item(head) or bool(self.known(self._past_gap(head.end)))

    def _next_in_list(self, end: int) -> Head | None:
        """Here a stunt is expected, so a name is enough."""
        start = self._past_gap(end)
        known, own = self.known(start), self.own(start)
        if known and (not own or self._is_whole(known)):
            return known
        return own or self._unknown(start) or self._next_in_text(start)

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
        if self.starts_small(start) or not _MAY_BEGIN_A_NAME.match(self.text, start):
            return None
        if ends_sentence(before) or before in BULLETS or before.endswith(";"):
            return self._head_after_a_break(start)
        if self.is_fresh_line(start) and not before.endswith(","):
            head = self._head_after_a_break(start)
            return head if head and (head.has_text or not leads_on(before)) else None
        if before in f"-{DASHES}" or (self.layout.keeps_lines and not self.starts_line(start)):
            return None
        if leads_on(before):
            # A text can end on "ready to use", but a mention is not followed by a new sentence.
            known = self.known(start)
            return known if known and self.opens_a_text(known) else None
        return self._known_in_mid_sentence(start) or self._own_in_mid_sentence(start)

    def _head_after_a_break(self, start: int) -> Head | None:
        start = self._past_gap(start)
        known, own = self.known(start), self.own(start)
        if known and self._is_listed(known) and (not own or self._is_whole(known)):
            return known
        return own if own and self.is_title(own) else None

    def _known_in_mid_sentence(self, start: int) -> Head | None:
        """The text before may only have lost its full stop."""
        known = self.known(start)
        if not known or known.has_text:
            return known
        is_mention = self.text.startswith((".", ",", ";"), known.end) or self.is_a_skill(known)
        if not self.layout.has_case or is_mention or not self._is_listed(known):
            return None
        return known if self._is_whole(known) or not self.own(start) else None

    def _own_in_mid_sentence(self, start: int) -> Head | None:
        own = self.own(start) if self.layout.has_case else None
        if not own or not self.is_title(own) or self.starts_small(own.end):
            return None
        if self.lexicon.skills.at(self.text, start):
            return None
        later_words = [start + space.end() for space in re.finditer(" ", own.name)]
        later_stunts = [known for known in map(self.known, later_words) if known]
        if self.starts_line(start) and not any(map(self.starts_small, later_words)):
            return None if any(" " in known.name for known in later_stunts) else own
        if later_stunts or not self.opens_a_text(own) or not self.is_capitalised(own):
            return None
        # Any capital in a sentence could start the name, as in "go by Rolls Royce Bluff - ...".
        return replace(own, is_a_guess=True)

    def _unknown(self, start: int) -> Head | None:
        """A name with no text that the catalogue lacks. The review will suggest another."""
        if self.kit_follows and self._is_kit(start):
            return None
        for head in self.phrases(start):
            is_before_another = self.known(self._past_gap(head.end))
            if is_before_another or self._ends_item(head) or self.text.startswith(",", head.end):
                return (
                    head
                    if is_before_another or not self.kit_follows or self.is_title(head)
                    else None
                )
        return None

    def _is_whole(self, known: Head) -> bool:
        """Luck is, before "Back Stairs - ...". It is not in "Luck of the Devil - ..."."""
        following = self._past_gap(known.end)
        if known.has_text or self.known(following):
            return True
        own = None if self.shares_its_line(known) else self.own(following)
        return bool(own and " " in own.name + known.name and not leads_on(own.name.split()[0]))

    def _is_listed(self, known: Head) -> bool:
        """Whether a name is a stunt of its own, and not the start of a sentence."""
        for earlier in range(_LONGEST_RUN):
            if known.has_text or self._ends_item(known):
                return True
            following = self._past_gap(known.end)
            if self.starts_small(following):
                return False
            if not (another := self.known(following)):
                is_distinct = self.layout.has_case and (
                    earlier or " " in known.name or self._begins_a_list(following)
                )
                is_followed = is_distinct or self._is_kit(following) or self.own(following)
                return bool(is_followed) and "," not in self.text[known.end : following]
            known = another
        return True

    def _begins_a_list(self, start: int) -> bool:
        """Such as kit that the stores lack, and not the rest of "Luck Points are spent"."""
        sentence = re.split(r"[.!?]\s", self.text[start : start + LONGEST_LINE], maxsplit=1)[0]
        return self.text[start : start + 1].isupper() and not is_prose(sentence)

    def _ends_item(self, head: Head) -> bool:
        return bool(_STOP.match(self.text, head.end)) or self.is_fresh_line(head.end + 1)

    def _is_kit(self, start: int) -> bool:
        articles = self.lexicon.articles
        if begins_with_kit(self.text, start, articles):
            return True
        is_among_stunts = any(self.known(self._past_gap(n.end)) for n in self.phrases(start))
        return not is_among_stunts and reads_as_kit(self.text, start, articles)

    def _past_gap(self, end: int) -> int:
        """Past a page number and a running head too, but not into "Rules Lawyer - ..."."""
        start = past(_GAP, self.text, end)
        for _ in range(_MOST_FILLERS):
            if not (filler := _FILLER.match(self.text, start)):
                break
            following = past(_GAP, self.text, filler.end())
            if self.own(start) and not self.known(following):
                break
            start = following
        return start


def begins_with_a_stunt(text: str, layout: BlockLayout, lexicon: Lexicon) -> bool:
    return HeadFinder(text, layout, lexicon, kit_follows=True).opens_the_text()
