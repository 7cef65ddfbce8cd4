"""One block while its lines are being guessed. Every place here counts through the whole paste."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from swing.formats.stat_blocks.furniture import Paste
from swing.formats.stat_blocks.guessing import strays, titles
from swing.formats.stat_blocks.guessing.fields import ROLES, Field, end_of_figure, guess_field
from swing.formats.stat_blocks.guessing.guess import Guess, Setting
from swing.formats.stat_blocks.guessing.refresh import settled_by_refresh
from swing.formats.stat_blocks.guessing.stunts import StuntList
from swing.formats.stat_blocks.labels import RUNG, Label, rank_in
from swing.formats.stat_blocks.layout import layout_of, lines_in
from swing.formats.stat_blocks.lines import SINGLE_PHRASES, Block, Line, Role
from swing.formats.stat_blocks.names import lexicon_for
from swing.rules.agents import figures
from swing.rules.agents.agent import FIXED_SLOTS
from swing.rules.house.house_rules import HouseRules
from swing.rules.organisations.catalogue import catalogue

# Text that is further than this from a block's labels is listed, but not read.
_REACH = 10_000
_MOST_UNUSED_LINES = 60


class Draft:
    """It runs from `start` to `end`. Its name and story are looked for only after `lead`."""

    def __init__(
        self,
        paste: Paste,
        labels: list[Label],
        rules: HouseRules,
        start: int,
        lead: int,
        following: int | None,
    ) -> None:
        self.paste, self.labels, self.start, self.first = paste, labels, start, labels[0].start
        self.names = {label.name for label in labels}
        self.setting = _setting(paste.text, labels, rules, following or len(paste.text))
        self.end = self._end(following)
        self.furniture = [
            n
            for n in paste.furniture
            if start <= n.at < (self.end if following else len(paste.text) + 2)
        ]
        self.fields = list(self._fields())
        self.lead = list(
            self._lead(max(lead, paste.text.rfind(" ", 0, max(self.first - _REACH, 0))))
        )
        self.story = paste.text[max(lead, self.first - _REACH) : self.first]
        found = (
            each for n in self.fields for each in strays.strays_in(n, self.setting, self.story)
        )
        self.strays = dict(found)
        self.lifted: list[Guess] = []

    def find_a_name(self, before: "Draft | None") -> None:
        """If there is none above the labels, it may be among them, or in the block before."""
        if "name" in self.names or any(guess.role is Role.NAME for guess in self.lead):
            return
        is_an_organisation = self.setting.is_an_organisation
        line = strays.name_among(
            self.furniture, self.paste.furniture, self.first, is_an_organisation
        )
        others = before.strays if before else {}
        if line and ((line.text.isdecimal() and is_an_organisation) or not self.strays):
            self.furniture = [line if each.id == line.id else each for each in self.furniture]
        elif self.strays:
            self._lift(self._likeliest(self.strays), Role.NAME, "the name")
        elif before and others:
            before._lift(self._likeliest(others), Role.NEXT_NAME, "the next block’s name")

    def as_a_block(self, end: int) -> Block:
        for at in [at for at, text in self.strays.items() if self._may_be_a_head(at, text)]:
            self._lift(at, Role.UNUSED, "a running head")
        guesses = {each.at: each for each in (*self.lead, *self._body())}
        guesses |= {each.at: each for each in self._settled(guesses)}
        for each in self.lifted:
            guesses |= self._around(each, guesses)
        guesses |= {each.at: each for each in self._unused(self.end, end)}
        lines = [*self.furniture, *self._lines(guesses, end)]
        return Block(self.first, sorted(lines, key=lambda line: line.at))

    def _text(self, start: int, end: int) -> str:
        bullets = {at - start for at in self.paste.bullets if start <= at < end}
        return self.setting.layout.marking_wraps(self.paste.text[start:end], bullets)

    def _after(self, label: Label, end: int) -> str:
        """Whether a line is full depends on all of it, so wraps are marked from its beginning."""
        line = max(self.paste.text.rfind("\n", 0, label.end) + 1, label.end - _REACH)
        return self._text(line, end)[label.end - line :]

    def _end(self, following: int | None) -> int:
        last, is_followed = self.labels[-1], following is not None
        text = self._after(last, min(following or len(self.paste.text), last.end + 4 * _REACH))
        if last.name in ROLES:
            return last.end + (
                titles.end_of_block(text, self.setting, True) if is_followed else len(text)
            )
        own = end_of_figure(text)
        rest = text[own:]
        has_only_a_name = is_followed and self.setting.layout.is_title(rest.strip())
        if StuntList(rest, self.setting).opens_with_stunts_or_kit() and not has_only_a_name:
            own += titles.end_of_block(rest, self.setting, True) if is_followed else len(rest)
        elif not is_followed:
            # What follows a name is the beginning of someone else's page.
            named = (
                at + len(n) for at, n in lines_in(rest) if titles.could_be_a_name(n, self.setting)
            )
            own += next(named, len(rest))
        return last.end + own

    def _fields(self) -> Iterator[Field]:
        phrases = [label for label in self.labels if ROLES.get(label.name) in SINGLE_PHRASES]
        last_phrase = phrases[-1] if phrases and "aspects" not in self.names else None
        ends = [*(label.start for label in self.labels[1:]), self.end]
        for label, end in zip(self.labels, ends, strict=True):
            is_bulleted = any(label.end < at < end for at in self.paste.bullets)
            yield Field(label, self._after(label, end), is_bulleted, label is last_phrase)

    def _lead(self, start: int) -> Iterator[Guess]:
        yield from self._unused(self.start, start)
        text, layout = self._text(start, self.first), self.setting.layout
        heads = [
            at for at, n in lines_in(text) if " " not in n and self._may_be_a_head(start + at, n)
        ]
        found = titles.guess_lead(text, layout, self.names, heads)
        yield from (guess.moved(start) for guess in found)

    def _likeliest(self, found: dict[int, str]) -> int:
        return max(
            found, key=lambda at: (strays.is_mentioned(found[at], self.story), " " in found[at])
        )

    def _may_be_a_head(self, at: int, text: str) -> bool:
        """Of a chapter that is not known, which has come only once."""
        is_by_a_page = any(each.at in (at, at + len(text) + 1) for each in self.furniture)
        return is_by_a_page and text.count(" ") < 2 and not self.paste.has_known_heads

    def _unused(self, start: int, end: int) -> Iterator[Guess]:
        """The last takes in all the rest."""
        lines = islice(lines_in(self.paste.text[start:end]), _MOST_UNUSED_LINES)
        return (Guess(start + at, Role.UNUSED) for at, _ in lines)

    def _lift(self, at: int, role: Role, taken_for: str) -> None:
        """It is blanked, so that the words on either side of it are read as one."""
        text = self.strays.pop(at)
        self.lifted.append(Guess(at, role, f"“{text}” is taken to be {taken_for}."))
        for number, field in enumerate(self.fields):
            if 0 <= (place := at - field.label.end) < len(field.text):
                blanked = field.text[: place - 1].ljust(place + len(text))
                self.fields[number] = replace(field, text=blanked + field.text[len(blanked) :])

    def _around(self, lifted: Guess, guesses: dict[int, Guess]) -> dict[int, Guess]:
        after = self.paste.text.find("\n", lifted.at) + 1
        if not after or after in guesses or after >= self.end:
            return {lifted.at: lifted}
        above = guesses[max(at for at in guesses if at <= lifted.at)].role
        role = above if above is Role.RUN_TOGETHER else Role.CONTINUED
        return {lifted.at: lifted, after: Guess(after, role)}

    def _body(self) -> Iterator[Guess]:
        for field in self.fields:
            first, *later = guess_field(field, self.setting)
            yield replace(first, at=field.label.start)
            yield from (each.moved(field.label.end) for each in later)

    def _settled(self, guesses: dict[int, Guess]) -> Iterator[Guess]:
        labels = {label.start: label.end for label in self.labels}
        stunts = [
            (guesses[at], self.paste.text[labels.get(at, at) : end].strip())
            for at, end in pairwise([*sorted(guesses), self.end])
            if guesses[at].role is Role.STUNT
        ]
        is_listed = any(n.role is Role.STUNT and n.label.printed.endswith(":") for n in self.fields)
        return settled_by_refresh(stunts, self.setting, may_be_kit=not is_listed)

    def _lines(self, guesses: dict[int, Guess], end: int) -> Iterator[Line]:
        labels = {label.start: label for label in self.labels if label.name in ROLES}
        places = sorted(guesses)
        # Figures that stand together make one line.
        starts = places[:1] + [
            at
            for above, at in pairwise(places)
            if {guesses[above].role, guesses[at].role} != {Role.FIGURES}
        ]
        for at, stop in pairwise([*starts, end]):
            guess, label = guesses[at], labels.get(at)
            text = self.paste.text[at:stop].replace("\n", " ").rstrip()
            line = Line(str(at), at, text, guess.role, guess.role, doubt=guess.doubt)
            line = replace(line, uncut=text, uncut_guess=guess.role)
            if label:
                line = replace(
                    line, label=text[: len(label.printed)], labelled_as=ROLES[label.name]
                )
            if text:
                yield line


def _setting(text: str, labels: list[Label], rules: HouseRules, following: int) -> Setting:
    by_name = {label.name: label for label in labels}
    # The book itself puts some figures side by side.
    telling = [label for label in labels if label.name in ROLES] or labels
    end = min(following, labels[-1].end + _REACH) if labels[-1].name in ROLES else labels[-1].end
    layout = layout_of(text[labels[0].start : end], all(label.starts_line for label in telling))
    free_aspects = None
    if scale := by_name.get("scale"):
        free_aspects = rank_in(text[scale.end : scale.end + _REACH], catalogue().scales)
    elif by_name.keys() & FIXED_SLOTS:
        free_aspects = rules.aspect_count - len(FIXED_SLOTS)
    refresh = by_name["refresh"].figure or 0 if "refresh" in by_name else 0
    return Setting(
        layout,
        lexicon_for(rules),
        is_an_organisation=bool(by_name.keys() & {"scale", "scope"}),
        has_unlabelled_kit=RUNG in by_name or not by_name.keys() & {"mental", "quality"},
        free_aspects=free_aspects,
        # A refresh never falls below the lowest, so that one does not say how many there are.
        stunts=figures.BASE_REFRESH - refresh if refresh > figures.LOWEST_REFRESH else None,
    )
