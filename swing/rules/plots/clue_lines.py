"""Clues typed one a line, as in `The harbour master's safe: OO Burglary +3`.

“They learn: …” may follow, on that line or the next. Names hold colons, numbers and brackets too,
so a line that could mean two things is refused.
"""

import difflib
import re
from dataclasses import dataclass

from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE, clean_line, counted, fold, is_blank
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.plots.plot import MOST_CLUE_STRESS, MOST_CLUE_TIMES, MOST_CLUES, Clue

_FAULTS_SHOWN = 5
_LONGEST_TYPED = 2 * LONGEST_LINE
_LIKE_A_SKILL = 0.85
_OR_A_NAME = "If it is part of the name, end the line with “: O”."

_GLYPHS = "○◯●⚪⚫⭕〇Ｏ"
_CIRCLE = f"[o0{_GLYPHS}]"
_LEVELS = {word.lower(): level for level, word in ladder.LADDER.items()}

THEY_LEARN = re.compile(r"[*_]*\bthey learn[*_]*:[*_]*", re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\ufe0e\ufe0f\ufeff]")
_BULLET = re.compile(
    r"(?:[•·▪◦‣☐\uf0b7]|[-–—*+>○●](?=\s|$)|-(?=[a-zA-Z])|o\t|\(?\d{1,3}[.)](?!\d))\s*(?:\[ ?\]\s*)?"
)
_WORTH = re.compile(
    rf"""
    (?: (?!(?<=\d):\d\d\b) :             # a colon, but not the one in 10:00
      | \ [-–—](?=\ {_CIRCLE}) )         # or a dash before circles
    \ ?[(\[]?
    (?: (?P<circles>{_CIRCLE}(?:[ /]*{_CIRCLE})*) | (?P<number>\d+) )
    (?: [ ,(]*[x×*]\ ?(?P<times>\d+) )?
    (?! [\w'’] | :\d\d )                 # not the start of O'Brien or 10:00
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STRAY_WORTH = re.compile(
    rf"""
    (?<![\w'’]) (?: o(?:/?o)+ | [{_GLYPHS}]+ ) (?![\w'’])
    | (?<=[ (\[]) (?: [o0]+(?:/[o0]+)* | [x×]\ ?\d | [-+−–—=]\ ?\d ) (?=[.)\]]*$)
    | (?<=\() \d (?=\)$)
    | : \ ?(?:one|two|three)? $
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ROLL = re.compile(
    rf"""
    (?P<skill>.*?) (?:\ (?:at|vs\.?|difficulty))?
    (?: \ ?\b(?P<word>{"|".join(map(re.escape, _LEVELS))}) )?
    (?: \ ?(?P<sign>\+\ ?|(?<!\w)[-−–])? (?P<number>\d+) )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ROLL_IN_BRACKETS = re.compile(r"(?P<name>.+?)[ :]*[(\[](?P<roll>[^(\[]+(?:\(.*\))?)[)\]]\.?")


@dataclass(frozen=True)
class _Roll:
    """As typed: nothing says yet that the skill exists."""

    skill: str
    word: str
    sign: str
    number: str

    @property
    def has_difficulty(self) -> bool:
        return bool(self.word or self.number)


def read_clue_lines(text: str, rules: HouseRules) -> list[Clue]:
    """Each clue's id is its line number. One bad line refuses them all."""
    lines = _with_what_they_learn(text)
    clues, faults = [], []
    for number, line, learned in lines[:MOST_CLUES]:
        try:
            clues.append(_read_line(str(number), line, rules).but(learned="\n".join(learned)))
        except Refusal as fault:
            faults.append(f"Line {number}: {fault}")
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [f"And {counted(len(faults) - _FAULTS_SHOWN, 'more line')}."]
    if len(lines) > MOST_CLUES:
        first_extra = lines[MOST_CLUES][0]
        faults.append(f"Line {first_extra}: The limit is {MOST_CLUES} clues. Stop before this one.")
    if faults:
        raise Refusal(" ".join(faults))
    return clues


def read_clue_line(line: str, rules: HouseRules) -> Clue:
    """Only its name, worth and roll."""
    return _read_line("", _tidy(line), rules)


def write_clue_line(clue: Clue, rules: HouseRules) -> str:
    worth = "/".join(["O" * clue.stress] * clue.times)
    roll = f" {rules.skill_name(clue.skill)} {clue.difficulty:+}" if clue.skill else ""
    return f"{clue.name}: {worth}{roll}"


def _with_what_they_learn(text: str) -> list[tuple[int, str, list[str]]]:
    """Each clue's line and its number. What they learn goes on for as long as it is indented."""
    found: list[tuple[int, str, list[str]]] = []
    margin = 0
    for number, typed in enumerate(text.splitlines(), start=1):
        line, *learned = (each.strip() for each in THEY_LEARN.split(typed, maxsplit=1))
        indent = len(typed) - len(typed.lstrip())
        if found and found[-1][2] and indent > margin and line and not learned:
            found[-1][2].append(line)
        elif not is_blank(_tidy(line)):
            found.append((number, _tidy(line).rstrip(" -–—") if learned else _tidy(line), learned))
            margin = indent
        elif learned and not found:
            raise Refusal(f"Line {number}: Put the clue before what they learn from it.")
        elif learned:
            found[-1][2].extend(learned)
    return found


def skill_key(name: str, rules: HouseRules) -> str | None:
    """The skill that someone means, however they spell it."""
    for skill in rules.skills.values():
        if fold(name) in map(fold, (skill.name, *skill.other_spellings)):
            return skill.key
    return None


def _tidy(line: str) -> str:
    line = _INVISIBLE.sub("", line).strip()
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    # Cells pasted from a spreadsheet come with tabs between them.
    *cells, last = [" ".join(cell.split()) for cell in line.split("\t") if cell.strip()] or [""]
    return ": ".join([*(cell.removesuffix(":") for cell in cells), last])


def _read_line(id_: str, line: str, rules: HouseRules) -> Clue:
    if len(line) > _LONGEST_TYPED:
        raise Refusal(f"It is too long. A name can have {LONGEST_LINE} characters.")
    if worth := _find_worth(line, rules):
        stress, times = _read_worth(worth)
        name, roll = line[: worth.start()], _roll_after(worth, rules)
        if roll is None:
            name, roll = _split_roll(name, rules)
    else:
        stress, times = 1, 1
        name, roll = _split_without_worth(line, rules)

    clue = Clue(id=id_, name=_read_name(name), stress=stress, times=times)
    return clue.but(skill=_read_skill(roll, rules), difficulty=_difficulty(roll)) if roll else clue


def _read_name(name: str) -> str:
    if is_blank(name):
        raise Refusal("Put the clue’s name first.")
    try:
        return clean_line(name)
    except ValueError as error:
        raise Refusal(f"The name {error}.") from None


def _find_worth(line: str, rules: HouseRules) -> re.Match[str] | None:
    """The last thing that looks like a worth, unless it is the 3 of `OO Burglary: 3`."""
    found = [each for each in _WORTH.finditer(line) if not _in_brackets(line, each.start())]
    if not found:
        return None
    *earlier, last = found
    if earlier and skill_key(_parse_roll(line[earlier[0].end() :]).skill, rules):
        return earlier[0]
    if any(worth["circles"] or last["number"] for worth in earlier):
        raise Refusal("It seems to have two worths. Give each clue one, on a line of its own.")

    name = line[: last.start()]
    if last["number"] and ":" in name and skill_key(name.rpartition(":")[2], rules):
        raise Refusal(f"{last['number']} could be a worth or a difficulty. Give circles first.")
    if name[-1:].isdigit() and last[0][1].isdigit():
        raise Refusal(f"Put a space after the colon if a worth follows it. {_OR_A_NAME}")
    return last


def _in_brackets(line: str, position: int) -> bool:
    return any(
        opener in line[:position].rpartition(closer)[2] and closer in line[position:]
        for opener, closer in ("()", "[]")
    )


def _read_worth(worth: re.Match[str]) -> tuple[int, int]:
    """The stress, and how often it can be earned."""
    if worth["circles"]:
        groups = [len(group) for group in worth["circles"].replace(" ", "").split("/")]
    else:
        groups = [int(worth["number"])]
    if len(set(groups)) > 1:
        raise Refusal("A clue is worth the same each time, so make the groups equal, as in OO/OO.")
    if len(groups) > 1 and worth["times"]:
        raise Refusal("Say how often it can be earned just once, as in O/O/O or O x3.")

    stress, times = groups[0], int(worth["times"] or len(groups))
    if not 1 <= stress <= MOST_CLUE_STRESS or len(worth["number"] or "") > 1:
        typed = f"{worth['number']}. {_OR_A_NAME}" if worth["number"] else f"{stress}."
        raise Refusal(f"A clue is worth 1 to {MOST_CLUE_STRESS}, not {typed}")
    if not 1 <= times <= MOST_CLUE_TIMES:
        raise Refusal(f"A clue can be earned 1 to {MOST_CLUE_TIMES} times, not {times}.")
    return stress, times


def _parse_roll(text: str) -> _Roll:
    words = " ".join(re.sub(r"[,;:()\[\]]", " ", text).split()).removesuffix(".").strip()
    parts = _ROLL.fullmatch(words)
    assert parts, "the skill takes whatever is not a difficulty"
    return _Roll(**parts.groupdict(""))


def _roll_after(worth: re.Match[str], rules: HouseRules) -> _Roll | None:
    rest = worth.string[worth.end() :]
    if not rest.strip(" .,;:)]"):
        return None
    roll = _parse_roll(rest)
    if not any(letter.isalpha() for letter in roll.skill):
        raise Refusal(f"Only a roll can follow the worth, as in “OO Burglary +3”. {_OR_A_NAME}")
    # "Found: 2 guns" is not a clue worth 2 that needs Guns.
    is_a_count = rest.split()[0].isalpha() and (roll.skill.islower() or roll.skill.endswith("s"))
    if worth["number"] and is_a_count and not roll.has_difficulty:
        raise Refusal(f"If {worth['number']} is the worth, put a comma after it. {_OR_A_NAME}")
    if worth["number"] and not skill_key(roll.skill, rules):
        raise Refusal(f"{no_such_skill(roll.skill, rules)} {_OR_A_NAME}")
    return roll


def _is_meant_as_roll(roll: _Roll, rules: HouseRules) -> bool:
    """A misspelt roll counts, so that it is refused and does not pass for part of the name."""
    names = [fold(skill.name) for skill in rules.skills.values()]
    return bool(
        skill_key(roll.skill, rules)
        or (roll.skill and roll.sign)
        or difflib.get_close_matches(fold(roll.skill), names, cutoff=_LIKE_A_SKILL)
    )


def _split_roll(text: str, rules: HouseRules) -> tuple[str, _Roll | None]:
    """A name, and the roll that ends it: in brackets, or with a difficulty to show what it is."""
    parts = _ROLL_IN_BRACKETS.fullmatch(text.strip())
    if parts and _is_meant_as_roll(roll := _parse_roll(parts["roll"]), rules):
        return parts["name"], roll
    for mark in ":,":
        name, _, rest = text.rpartition(mark)
        roll = _parse_roll(rest)
        if name and roll.has_difficulty and _is_meant_as_roll(roll, rules):
            return name, roll
    return text, None


def _split_without_worth(line: str, rules: HouseRules) -> tuple[str, _Roll | None]:
    name, roll = _split_roll(line, rules)
    before, _, after = name.rpartition(":")
    if before and not roll and _is_meant_as_roll(_parse_roll(after), rules):
        raise Refusal(f"If “{after.strip()}” is a roll, put the worth before it. {_OR_A_NAME}")
    if stray := _STRAY_WORTH.search(name):
        raise Refusal(
            f"“{stray[0]}” is unclear. Write the name, a colon, the worth and then any roll, "
            f"as in “The safe: OO Burglary +3”. {_OR_A_NAME}"
        )
    return name, roll


def _read_skill(roll: _Roll, rules: HouseRules) -> str:
    if key := skill_key(roll.skill, rules):
        return key
    raise Refusal(no_such_skill(roll.skill, rules))


def _difficulty(roll: _Roll) -> int:
    if not roll.number:
        return _LEVELS.get(roll.word.lower(), 0)
    if roll.skill.endswith(("-", "−", "–", "—")) and not (roll.sign or roll.word):
        raise Refusal(f"That dash could be a minus. Write +{roll.number} or -{roll.number}.")

    level = int(roll.number) * (1 if roll.sign.strip() in ("", "+") else -1)
    if not ladder.BOTTOM <= level <= ladder.TOP:
        span = f"{ladder.signed(ladder.BOTTOM)} to {ladder.signed(ladder.TOP)}"
        raise Refusal(f"A difficulty is {span}, not {ladder.signed(level)}.")
    if _LEVELS.get(roll.word.lower(), level) != level:
        raise Refusal(f"{ladder.signed(level)} is {ladder.word(level)}, not {roll.word}. Keep one.")
    return level
