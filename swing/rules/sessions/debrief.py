"""Telling a night as a story. It is given only what the whole team knows, and invents no event."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.text import capitalised, counted, from_the_left, in_a_list
from swing.rules.mechanics.harm import Severity
from swing.rules.plots.case_file import Finding
from swing.rules.plots.plot import Status

THE_TEAM = "the team"

_MOST_NAMED = 5
_FINDINGS_A_PARAGRAPH = 3
_NUMBERS = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
# A sentence that starts so names its own subject, and its first word is not a name.
_STANDS_ALONE = re.compile(
    r"(The|An?|There|One|Two|Three|All|Every\w*|Some\w*|No|Nobody|Nothing|Half|Most|Both) "
)
_ENDS_A_SENTENCE = re.compile(r"[.!?…。！？][”’\"')*]*$")
_LACKS_A_STOP = re.compile(r"[\w\]]$")


@dataclass(frozen=True)
class Case:
    """One mission's part in the night. It has a `briefing` only on the night that it began."""

    name: str
    discoveries: Sequence[Finding] = ()
    briefing: str | None = None
    new_act: str = ""
    outcome: Status | None = None


@dataclass(frozen=True)
class ScenePlayed:
    """A scene, and the ids of the clues that were found in it."""

    name: str
    clues: Sequence[str]


@dataclass(frozen=True)
class Wound:
    who: str
    slot: str
    text: str


@dataclass(frozen=True)
class LooseEnd:
    """A thread. It has an `outcome` if it was settled."""

    kind: str
    line: str
    outcome: str | None = None


@dataclass(frozen=True)
class Happenings:
    """`gains` pairs a name with what they bought, as in “is now Hip at Drive”."""

    number: int
    present: Sequence[str] = ()
    cases: Sequence[Case] = ()
    scenes: Sequence[ScenePlayed] = ()
    wounds: Sequence[Wound] = ()
    unmasked: Sequence[str] = ()
    retired: Sequence[str] = ()
    gains: Sequence[tuple[str, str]] = ()
    threads: Sequence[LooseEnd] = ()
    days: int = 0


@cache
def _phrases() -> dict[str, list[str]]:
    return read_fixtures("debrief.toml")


def _stopped(words: str) -> str:
    return words if not words or _ENDS_A_SENTENCE.search(words) else f"{words}."


def _in_mid_sentence(words: str) -> str:
    return words[0].lower() + words[1:] if _STANDS_ALONE.match(words) else words


def _paragraph(sentences: Iterable[str]) -> str:
    return from_the_left(" ".join(filter(None, sentences)))


def _titles(names: Sequence[str]) -> str:
    return in_a_list([f"*{name}*" for name in names])


class _Scene(NamedTuple):
    """It comes `after` those in which nothing was learned."""

    name: str
    found: list[Finding]
    after: list[str]


def _scene_by_scene(
    scenes: Sequence[ScenePlayed], discoveries: Sequence[Finding]
) -> tuple[list[_Scene], list[str]]:
    """The first and each that has something to tell, and then the names of any that followed."""
    untold = {each.clue: each for each in discoveries}
    told: list[_Scene] = []
    quiet: list[str] = []
    for scene in scenes:
        found = [untold.pop(clue) for clue in scene.clues if clue in untold]
        if found or not told:
            told.append(_Scene(scene.name, found, after=quiet))
            quiet = []
        else:
            quiet.append(scene.name)
    return told, quiet


def debrief(night: Happenings, jottings: Sequence[str] = ()) -> list[str]:
    """Paragraphs of Markdown. The `jottings` stand as they were written, before the ending."""
    return list(filter(None, _Teller(night).paragraphs(jottings)))


class _Teller:
    """Each phrase starts at a place that the session's number gives, so no two nights are alike."""

    def __init__(self, night: Happenings) -> None:
        self.night = night
        self.said: Counter[str] = Counter()
        self.last_finders: Sequence[str] | None = None

    def say(self, kind: str, **blanks: str) -> str:
        turns = _phrases()[kind]
        turn = turns[(self.night.number - 1 + self.said[kind]) % len(turns)]
        self.said[kind] += 1
        sentence = turn.format(**blanks)
        return capitalised(sentence) if sentence.startswith(THE_TEAM) else sentence

    def paragraphs(self, jottings: Sequence[str]) -> Iterator[str]:
        night = self.night
        cases = [case for case in night.cases if case.discoveries]
        if cases:
            yield from self.opening(cases[0])
        told, quiet = _scene_by_scene(night.scenes, [n for case in cases for n in case.discoveries])
        for scene in told:
            yield from self.findings(scene.found, self.cut_to(scene, is_first=scene is told[0]))
        for case in cases:
            if found := self.elsewhere(case):
                lead_in = "" if case is cases[0] else self.say("other_case", mission=case.name)
                yield from self.findings(found, lead_in)
        yield from (f"{line}." if _LACKS_A_STOP.search(line) else line for line in jottings)
        yield _paragraph([*self.wounds(), *map(self.progress, night.cases), self.curtain(quiet)])
        yield _paragraph(self.aftermath())
        yield from self.threads()
        if not all(case.outcome for case in cases):
            yield self.say("to_be_continued")

    def opening(self, case: Case) -> Iterator[str]:
        present = self.night.present
        team = in_a_list(present) if 0 < len(present) <= _MOST_NAMED else THE_TEAM
        kind = "old_case" if case.briefing is None else "new_case"
        yield _paragraph([self.say(kind, team=team, mission=case.name)])
        if case.briefing:
            yield f"> {case.briefing}"

    def elsewhere(self, case: Case) -> list[Finding]:
        in_scenes = {clue for scene in self.night.scenes for clue in scene.clues}
        return [each for each in case.discoveries if each.clue not in in_scenes]

    def cut_to(self, scene: _Scene, *, is_first: bool) -> str:
        if scene.after:
            return self.say("scene_after_others", scene=scene.name, others=_titles(scene.after))
        return self.say("first_scene" if is_first else "next_scene", scene=scene.name)

    def curtain(self, scenes: Sequence[str]) -> str:
        if len(scenes) > 1:
            others = _titles(scenes[:-1])
            return self.say("last_scene_after_others", scene=scenes[-1], others=others)
        return self.say("last_scene", scene=scenes[0]) if scenes else ""

    def findings(self, found: Sequence[Finding], lead_in: str) -> Iterator[str]:
        for start in range(0, max(len(found), 1), _FINDINGS_A_PARAGRAPH):
            told = map(self.finding, found[start : start + _FINDINGS_A_PARAGRAPH])
            yield _paragraph(["" if start else lead_in, *told])

    def finding(self, found: Finding) -> str:
        who, learned = in_a_list(found.finders) or THE_TEAM, _stopped(found.learned)
        again = "_too" if found.finders == self.last_finders else ""
        self.last_finders = found.finders
        if _STANDS_ALONE.match(learned):
            return self.say(f"learned_that{again}", who=who, fact=_in_mid_sentence(learned))
        clue = _in_mid_sentence(found.name.rstrip("."))
        return f"{self.say(f'lead{again}', who=who, clue=clue)} {learned}".strip()

    def progress(self, case: Case) -> str:
        if case.outcome:
            return self.say(case.outcome.value, mission=case.name)
        return self.say("new_act", act=case.new_act) if case.new_act else ""

    def wounds(self) -> Iterator[str]:
        by_name = attrgetter("who")
        for who, group in groupby(sorted(self.night.wounds, key=by_name), by_name):
            wounds = list(group)
            slots = {each.slot for each in wounds}
            is_grave = slots & {Severity.SEVERE, Severity.EXTREME}
            kind = (
                "scratched" if slots == {Severity.MINOR} else "badly_hurt" if is_grave else "hurt"
            )
            yield self.say(kind, who=who, hurts=in_a_list([f"“{each.text}”" for each in wounds]))

    def aftermath(self) -> Iterator[str]:
        night = self.night
        yield from (self.say("unmasked", who=who) for who in night.unmasked)
        if night.gains:
            gains = [f"{who} {gain}" for who, gain in night.gains]
            yield self.say("improved", gains=in_a_list(gains))
        yield from (self.say("retired", who=who) for who in night.retired)
        if days := night.days:
            figure, noun = counted(days, "day").split()
            in_words = _NUMBERS[days - 1] if days <= len(_NUMBERS) else figure
            yield self.say("days", days=f"{in_words} {noun}")

    def threads(self) -> Iterator[str]:
        threads = self.night.threads
        yield _paragraph(
            f"{self.say('settled', line=_stopped(each.line))} {_stopped(each.outcome)}".strip()
            for each in threads
            if each.outcome is not None
        )
        if left := [each for each in threads if each.outcome is None]:
            yield self.say("loose_ends")
            yield "\n".join(f"- A {each.kind}: {_stopped(each.line)}" for each in left)
