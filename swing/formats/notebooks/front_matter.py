"""The properties at the head of a note. Every value is read as words, so “No” stays “No”."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from swing.prose.secrets import as_a_secret

DEEPEST = 10

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_HAS_A_KEY = re.compile(r"^[^\n:]+:", re.MULTILINE)
# To YAML, “tags: #spy” is a comment.
_BARE_TAGS = re.compile(r"^( *(?:[\w-]+:|-) +)(#\w[^\n']*)$", re.MULTILINE)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WITHIN_A_COMMENTS_MARK = re.compile(r"(?<=%)(?=%)|(?<=<!)(?=--)|(?<=--)(?=>)")
_NOTHING = ("", "null", "~")

Properties = dict[str, Any]


class BadFrontMatter(Exception):
    """The message names the cause."""


def part_front_matter(note: str) -> tuple[str, str]:
    """The front matter, if there is any, and the rest. Words between two rules are not any."""
    found = _FRONT_MATTER.match(note)
    if found and (_HAS_A_KEY.search(found[1]) or not found[1].strip()):
        return found[1], note[found.end() :]
    return "", note


def read_properties(front_matter: str) -> Properties:
    quoted = _BARE_TAGS.sub(r"\1'\2'", front_matter)
    try:
        _check_shape(quoted)
        properties = yaml.load(quoted, _LOADER) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise BadFrontMatter(f"line {mark.line + 2}" if mark else "not YAML") from None
    if not isinstance(properties, dict):
        raise BadFrontMatter("not a list of properties")
    return properties


def write_properties(properties: Properties) -> str:
    filled = {key: value for key, value in properties.items() if value}
    return f"---\n{yaml.safe_dump(filled, allow_unicode=True, sort_keys=False, width=10**6)}---\n"


def take(properties: Properties, *keys: str) -> list[str]:
    """Removes those that have any of these keys, in any case, and gives their values."""
    taken = [properties.pop(key) for key in list(properties) if key.lower() in keys]
    return [each for value in taken for each in values_in(value)]


def values_in(value: Any) -> Iterator[str]:
    match value:
        case [[str(name)]]:
            # A link that has no quotes around it.
            yield f"[[{name}]]"
        case list():
            yield from (inner for each in value for inner in values_in(each))
        case dict():
            for key, each in value.items():
                if words := ", ".join(n for n in values_in(each) if n not in _NOTHING):
                    yield f"{key}: {words}"
        case _:
            yield value


def as_secret_lines(lines: str) -> str:
    """A comment's mark among them could close one that the text has left open."""
    return as_a_secret(_WITHIN_A_COMMENTS_MARK.sub(" ", lines.strip())) if lines.strip() else ""


def _check_shape(front_matter: str) -> None:
    """Before anything is built, since an anchor can make a few lines swell to gigabytes."""
    depth = 0
    for event in yaml.parse(front_matter, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            raise BadFrontMatter(f"nested more than {DEEPEST} deep")
        if isinstance(event, yaml.AliasEvent):
            raise BadFrontMatter("it repeats a value with *")
