"""Reading a mission's note. A line that is not understood stays as prose, and is reported."""

import re
import textwrap
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any

from swing.formats.mission_notes.clues import read_clue
from swing.formats.mission_notes.marks import (
    CALLOUT,
    HEADING,
    ITEM,
    KEYED,
    UNDER_A_CLUE,
    Line,
    lines_of,
    looks_like_shape,
)
from swing.formats.mission_shape import FORMAT, VERSION, MissionFile
from swing.formats.missions import ReadMission, mission_in
from swing.formats.notebooks.front_matter import (
    BadFrontMatter,
    part_front_matter,
    read_properties,
    take,
    values_in,
)
from swing.formats.reading import Unreadable, in_shape
from swing.prose.links import without_links
from swing.prose.lists import listed
from swing.prose.secrets import parted, without_secrets
from swing.rules.basics.problems import Problem, Refusal, Review
from swing.rules.basics.text import fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import LONGEST_TRACK

MOST_REMARKS = 50

_IS_A_MISSION = re.compile(r"^(?:type|kind) *: *[\"'\[]?mission\b", re.IGNORECASE | re.MULTILINE)
_TRACK = re.compile(r"(\d{1,2}|[oO○ ]+)\.? *(\(shown\))?", re.IGNORECASE)
_LIKE_A_KEY = re.compile(r"[*_]{0,2}[A-Z][a-z]+(?: [a-z]+)?[*_]{0,2}: \S.*")
_CLOSING_MARKS = re.compile(r" #+$")
_LIKE_TWO_ASPECTS = re.compile(r", +[A-Z]|\),")
_QUOTE = re.compile(r"> ?")


def is_a_missions_note(text: str) -> bool:
    return bool(_IS_A_MISSION.search(part_front_matter(_tidied(text))[0]))


def read_mission_note(text: str, rules: HouseRules, name: str = "") -> ReadMission:
    """Raises Unreadable. `name` is for a note that has no title."""
    text = _tidied(text)
    front_matter, body = part_front_matter(text)
    reader = _Reader(rules, deque(lines_of(body, text.count("\n") - body.count("\n") + 1)))
    reader.read()
    reader.take_properties(front_matter, name)
    read = mission_in(in_shape(reader.as_a_file(), MissionFile))
    opposition = replace(
        read.opposition,
        named_enemy=reader.mission.values.get("against", ""),
        named_in_acts={str(n): act.values.get("cast", "") for n, act in enumerate(reader.acts, 1)},
    )
    review = Review(read.review.problems, (*reader.remarks[:MOST_REMARKS], *read.review.notes))
    return replace(read, review=review, opposition=opposition)


def _tidied(text: str) -> str:
    return textwrap.dedent("\n".join(text.removeprefix("\ufeff").replace("\xa0", " ").splitlines()))


@dataclass
class _Section:
    """The mission, an act or a scene."""

    name: str = ""
    prose: list[str] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    clues: list[dict[str, Any]] = field(default_factory=list)
    scenes: list["_Section"] = field(default_factory=list)
    handouts: list[int] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.prose).strip()

    def entitle(self, heading: str) -> None:
        """The players will read a name, so a secret in one goes to the prose."""
        self.name = _CLOSING_MARKS.sub("", without_links(without_secrets(heading))) or "Untitled"
        self.prose += parted(heading).secrets

    def add(self, key: str, value: str) -> None:
        self.values[key] = "\n".join(filter(None, [self.values.get(key), value]))


class _Reader:
    def __init__(self, rules: HouseRules, lines: deque[Line]) -> None:
        self.rules, self.lines = rules, lines
        self.mission = self.section = _Section()
        self.acts: list[_Section] = []
        self.briefing: list[str] = []
        self.handouts: list[dict[str, Any]] = []
        self.remarks: list[Problem] = []

    def read(self) -> None:
        while self.lines:
            line = self.lines.popleft()
            if not (self._heading(line) or self._callout(line) or self._keyed(line)):
                self._prose(line)

    def _remark(self, line: Line, why: str) -> None:
        self._note(line, f"stays as prose: “{line.words.strip()[:80]}”. {why}".strip())

    def _note(self, line: Line, words: str) -> None:
        message = f"Line {line.number} {words}"
        self.remarks.append(Problem("not_understood", f"line {line.number}", message))

    def _prose(self, line: Line) -> None:
        is_escaped = line.words.startswith(" ") and looks_like_shape(
            line, in_an_act=bool(self.acts)
        )
        if self.acts and (_LIKE_A_KEY.fullmatch(line.shape) and not KEYED.fullmatch(line.shape)):
            self._remark(line, "")
        # What was taken out from between two paragraphs leaves no gap.
        if line.words.strip() or not self._has_just_broken_off:
            self.section.prose.append(line.words[is_escaped:])

    @property
    def _has_just_broken_off(self) -> bool:
        return not "".join(self.section.prose[-1:]).strip()

    def _heading(self, line: Line) -> bool:
        marks, words = line.match(HEADING) or ("", "")
        if marks == "#" and not (self.mission.name or self.acts):
            self.mission.entitle(words)
        elif marks == "##":
            self.section = _Section()
            self.section.entitle(words)
            self.acts.append(self.section)
        elif marks == "###" and self.acts:
            self.section = _Section()
            self.section.entitle(words)
            self.acts[-1].scenes.append(self.section)
        else:
            if marks:
                self._remark(line, "An act begins with ##, and each of its scenes with ###.")
            return False
        return True

    def _callout(self, line: Line) -> bool:
        """A line without its `>` is left to Control's notes, where it can do no harm."""
        kind, title = line.match(CALLOUT) or ("", "")
        is_a_handout = kind.lower() == "handout"
        if not is_a_handout and (not kind or self.acts):
            return False
        quoted = []
        while self.lines and (mark := _QUOTE.match(self.lines[0].words)):
            quoted.append(self.lines.popleft().words[mark.end() :])
        if is_a_handout:
            paper = _Section()
            paper.entitle(title)
            self.handouts.append({"name": paper.name, "text": "\n".join([*paper.prose, *quoted])})
            self.section.handouts.append(len(self.handouts))
        else:
            self.briefing.append("\n".join([title, *quoted]).strip())
        return True

    def _keyed(self, line: Line) -> bool:
        key, value = line.match(KEYED) or ("", "")
        key = key.lower().removesuffix("s") if " " not in key else key.lower()
        in_an_act = bool(self.acts)
        in_a_scene = in_an_act and self.section is not self.acts[-1]
        if key == "plot stress" and in_an_act:
            return self._track(line, value)
        if key == "clue" and in_an_act:
            self._clues(line, value)
        elif (
            (key == "against" and not in_an_act)
            or (key == "cast" and in_an_act)
            or (key in ("place", "aspect", "zone", "handout") and in_a_scene)
        ):
            if key == "aspect" and _LIKE_TWO_ASPECTS.search(without_links(value)):
                self._note(line, "has a comma, which does not part aspects. A semicolon does.")
            items = [] if value else [each.match(ITEM)[0] for each in self._items()]
            self.section.add(key, value or "\n".join(items))
        else:
            if key:
                self._remark(line, "It has no meaning in this part of the note.")
            return False
        return True

    def _track(self, line: Line, value: str) -> bool:
        found = _TRACK.fullmatch(value)
        typed = found[1].replace(" ", "") if found else ""
        circles = int(typed) if typed.isdigit() else len(typed)
        if not found or circles > LONGEST_TRACK:
            self._remark(line, f"Plot stress is a number from 0 to {LONGEST_TRACK}.")
            return False
        self.acts[-1].values |= {"stress": str(circles), "shown": found[2] or ""}
        return True

    def _next_with_words(self) -> Line | None:
        return next((each for each in self.lines if each.words.strip()), None)

    def _is_at_an_item(self) -> bool:
        """It passes over the empty lines before one."""
        following = self._next_with_words()
        if not (following and following.match(ITEM)):
            return False
        while self.lines[0] is not following:
            self.lines.popleft()
        return True

    def _items(self) -> list[Line]:
        found = []
        while self._is_at_an_item():
            found.append(self.lines.popleft())
        return found

    def _clues(self, line: Line, first: str) -> None:
        if first:
            self._clue(line, first)
        while self._is_at_an_item():
            item = self.lines.popleft()
            self._clue(item, item.match(ITEM)[0])

    def _clue(self, line: Line, typed: str) -> None:
        under = []
        while self._is_under_a_clue():
            under.append(self.lines.popleft())
        try:
            clue = read_clue(typed, under, self.rules)
        except Refusal as fault:
            self._remark(line, str(fault))
            self.section.prose += [each.words for each in (line, *under)]
        else:
            act = self.acts[-1]
            act.clues.append(clue | {"scene": len(act.scenes) or None})

    def _is_under_a_clue(self) -> bool:
        following = self._next_with_words()
        if following is None:
            return False
        is_told = fold((following.match(UNDER_A_CLUE) or [""])[0]) == fold("They learn")
        is_indented = following.words.startswith(("  ", "\t"))
        return is_indented or (is_told and following is self.lines[0])

    def take_properties(self, front_matter: str, name: str) -> None:
        """Those that mean nothing here go to Control's notes."""
        try:
            properties = read_properties(front_matter)
        except BadFrontMatter as fault:
            raise Unreadable(f"The note’s front matter cannot be read: {fault}.") from None
        take(properties, "type", "kind", "source")
        self.mission.name = self.mission.name or "".join(take(properties, "title", "name")) or name
        take(properties, "name")
        if rest := list(values_in(properties)):
            self.mission.prose += ["", *rest]

    def as_a_file(self) -> dict[str, Any]:
        acts = [self._act(each) for each in self.acts]
        return {
            "format": FORMAT,
            "version": VERSION,
            "name": self.mission.name,
            "briefing": "\n\n".join(self.briefing),
            "notes": self.mission.text,
            "acts": acts,
            "handouts": self.handouts,
            "house_rules": self.rules.model_dump(mode="json"),
        }

    def _act(self, act: _Section) -> dict[str, Any]:
        return {
            "name": act.name,
            "stress": int(act.values.get("stress", 0)),
            "shown": bool(act.values.get("shown")),
            "notes": act.text,
            "scenes": [self._scene(each) for each in act.scenes],
            "clues": [
                clue | {"handout": self._handout(clue["handout"]) if "handout" in clue else None}
                for clue in act.clues
            ],
        }

    def _scene(self, scene: _Section) -> dict[str, Any]:
        values = scene.values
        named = [
            self._handout(each.words) for each in listed(values.get("handout", ""), commas_too=True)
        ]
        return {
            "name": scene.name,
            "text": scene.text,
            "place": values.get("place", "").replace("\n", "; "),
            "aspects": values.get("aspect", ""),
            "zones": values.get("zone", ""),
            "cast": values.get("cast", ""),
            "handouts": scene.handouts + named,
        }

    def _handout(self, words: str) -> int:
        """Its number. One that the note only names is made blank, for Control to fill in."""
        name = without_links(words)
        for number, handout in enumerate(self.handouts, start=1):
            if fold(handout["name"]) == fold(name):
                return number
        self.handouts.append({"name": name})
        return len(self.handouts)
