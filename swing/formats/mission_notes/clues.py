"""A clue in a mission's note: its own line, and those indented under it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from swing.formats.mission_notes.marks import ITEM, UNDER_A_CLUE, Line
from swing.prose.links import link_to, without_links
from swing.prose.secrets import closed, parted, without_secrets
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.rules.plots.clue_lines import THEY_LEARN, read_clue_line, write_clue_line
from swing.rules.plots.plot import Clue

_KEYS = {"they learn": "learned", "note": "notes"}
# A line that is indented as far as this goes on from the one before, whatever it says.
_FURTHER = " " * 4
_NUMBER = re.compile(r"[+-]?[0-9]{1,2}")


def read_clue(typed: str, under: Sequence[Line], rules: HouseRules) -> dict[str, Any]:
    """As a file has it, but that its `handout` is a name. Raises a Refusal."""
    told = THEY_LEARN.search(without_secrets(typed)) and THEY_LEARN.search(typed)
    own, learned = (typed[: told.start()], [typed[told.end() :]]) if told else (typed, [])
    clue = read_clue_line(without_links(without_secrets(own)).rstrip(" -–—"), rules)
    # Only what follows "They learn" is for the players.
    parts, key = {"notes": parted(own).secrets, "learned": learned}, "notes"
    margin = min(filter(None, (_indent(line) for line in under if line.words.strip())), default=0)
    is_in_a_list = False
    for line in under:
        is_at_the_margin, is_an_item = _indent(line) <= margin + 1, ITEM.match(line.words.lstrip())
        if is_at_the_margin and (found := line.match(UNDER_A_CLUE)):
            key, is_in_a_list = _KEYS.get(found[0].lower(), found[0].lower()), bool(is_an_item)
            parts.setdefault(key, []).append(found[1])
        elif is_at_the_margin and is_an_item and is_in_a_list:
            parts[key := "notes"].append(line.words.lstrip())
        else:
            parts[key].append(line.words.removeprefix(_FURTHER if margin == 2 else " " * margin))
    written = {key: textwrap.dedent("\n".join(lines)).strip() for key, lines in parts.items()}
    if not _NUMBER.fullmatch(difficulty := written.pop("difficulty", str(clue.difficulty))):
        raise Refusal("A difficulty is a number, such as +2.")
    figures = clue.model_dump(include={"name", "stress", "times", "skill"})
    return figures | {"difficulty": int(difficulty)} | written


def _indent(line: Line) -> int:
    return len(line.words) - len(line.words.lstrip())


def write_clue(clue: Clue, handout: str, rules: HouseRules) -> Iterator[str]:
    """What its own line cannot hold without doubt goes under it."""
    under = {
        "They learn": clue.learned,
        "Notes": clue.notes,
        "Handout": handout and link_to(handout),
    }
    line = write_clue_line(clue, rules)
    if not _reads_back(line, clue, rules):
        line = write_clue_line(clue.but(name="A clue", skill=""), rules)
        skill = clue.skill and rules.skill_name(clue.skill)
        under |= {"Name": clue.name, "Skill": skill, "Difficulty": f"{clue.difficulty:+}"}
    yield f"- {line}"
    for key, text in under.items():
        if text:
            first, *rest = closed(text).split("\n")
            # A callout or a list must begin its own line.
            if first.startswith((">", "[!", "- ", "---", "```")):
                first, rest = "", [first, *rest]
            yield f"  {key}: {first}".rstrip()
            yield from ((_FURTHER + each).rstrip() for each in rest)
            # A secret callout runs on to the next empty line.
            if "[!" in text:
                yield ""


def _reads_back(line: str, clue: Clue, rules: HouseRules) -> bool:
    try:
        read = read_clue(line, [], rules)
    except Refusal:
        return False
    return all(read[key] == getattr(clue, key) for key in ("name", "skill", "difficulty"))
