"""The parts of a text that are its writer's alone.

They are found in the text as typed, before any Markdown is read. So a secret holds wherever it
stands, in a table, a link or a block of code, and however the text is then drawn or sent.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2s

# No stored text holds a control character, so one can stand for a secret.
PLACE = "\x01"
# Past these, the marks that were typed are easier to read than a label on each secret.
MOST_LABELS = 100
DEEPEST_SECRET = 2

# What may stand before a line's words: the marks of its quotes and lists, and indentation.
_MARGIN = r"(?:[^\S\n]|[>*+-]|\d{1,9}[.)])*+"

# Each secret has one of these, and most texts have none.
_OPENING_MARKS = ("%%", "<!--", "[!", "---", "]:")
_FRONT_MATTER = re.compile(
    r"""
    \A\ufeff?---[ \t]*\n
    (?: .*? ^(?:---|\.\.\.)[ \t]*$
      | [\w ]+: .*  # Left open, it is told from a rule across the page by its first key.
    )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_COMMENT = re.compile(
    r"""
    %%++ .*? (?:%%+|\Z)
    | <!-- .*? (?:-->|\Z)
    | ^\[[^][\n]*\]:[ ]*(?:\#|<>)[ ]+["'(][^\n]*  # [//]: # (A link to nowhere, with a remark)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_CALLOUT = re.compile(
    rf"^(?:{_MARGIN}{PLACE}++)*+{_MARGIN}\[![ ]*secret[ ]*[]|]", re.IGNORECASE | re.MULTILINE
)
_EMPTY_LINE = re.compile(r"\n(?:[^\S\n]|>)*$", re.MULTILINE)
_MARKS_AROUND = re.compile(
    r"\A(?:\ufeff?---|%%+|<!--|\[[^][\n]*\]:[ ]*(?:#|<>))|(?:^---|^\.\.\.|%%+|-->)[ \t]*\Z",
    re.MULTILINE,
)
_CALLOUTS_MARK = re.compile(r"\[![ ]*secret[ ]*(?:\|[^]\n]*)?\]?[+-]?[ ]*", re.IGNORECASE)

_OWN_LINES = re.compile(rf"^(?:{_MARGIN}{PLACE}[{PLACE} \t]*(?:\n|\Z))+", re.MULTILINE)
_OWN_PARAGRAPHS = re.compile(rf"(?<![^\n]\n)^(?:{PLACE}\n*)+", re.MULTILINE)
_WITHIN_A_LINE = re.compile(
    rf"""
    (?<![ ]) [ ]*+ {PLACE} [{PLACE} ]*+ $  # At its end, with the spaces before.
    | (?<![^ \n]) {PLACE} [{PLACE} ]*      # After a space, with the next.
    | {PLACE}+
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass(frozen=True)
class Parted:
    """A text with a `PLACE` where each secret stood, and the secrets."""

    text: str
    secrets: list[str]

    def filled(self, stand_ins: Iterable[str]) -> str:
        """The text with one of these in each place."""
        first, *rest = self.text.split(PLACE)
        return first + "".join(each + piece for each, piece in zip(stand_ins, rest, strict=True))


def parted(text: str) -> Parted:
    if not any(mark in text for mark in _OPENING_MARKS):
        return Parted(text, [])
    pieces, secrets, done = [], [], 0
    for start, end in sorted(_secret_spans(text), key=lambda span: (span[0], -span[1])):
        if start >= done:
            pieces.append(text[done:start])
            secrets.append(text[start:end])
            done = end
    return Parted(PLACE.join([*pieces, text[done:]]), secrets)


def masked(text: str) -> str:
    """Of the same length, and with the same lines, but with a `PLACE` for each secret letter."""
    whole = parted(text)
    return whole.filled(re.sub(".", PLACE, secret) for secret in whole.secrets)


def closed(text: str) -> str:
    """With a mark to end a secret that was left open, so that other texts can follow it."""
    last = "".join(_COMMENT.findall(text)[-1:])
    if last.startswith("%%") and "%%" not in last.lstrip("%"):
        return f"{text} %%"
    return f"{text} -->" if last.startswith("<!--") and not last.endswith("-->") else text


def without_marks(secret: str) -> str:
    """Any secret within it stays one."""
    if not (opening := _CALLOUT.match(secret)):
        return _MARKS_AROUND.sub("", secret).strip()
    outer = max(opening[0].count(">") - 1, 0)
    own_quote = rf"^((?:[^>\w\n]*>){{{outer}}}[^>\w\n]*)>[ ]?"
    return re.sub(own_quote, r"\1", _CALLOUTS_MARK.sub("", secret, 1), flags=re.MULTILINE).strip()


def standing_alone(secret: str) -> str:
    """Its words, without its own marks or those of the quotes that it stands in."""
    opening = _CALLOUT.match(secret)
    outer = max(opening[0].count(">") - 1, 0) if opening else 0
    return re.sub(rf"^(?:[ ]*>[ ]?){{0,{outer}}}", "", without_marks(secret), flags=re.MULTILINE)


def as_a_secret(text: str) -> str:
    return "\n".join(["> [!secret]", *(f"> {line}".rstrip() for line in text.split("\n"))])


def key_of_secret(secret: str) -> str:
    return blake2s(secret.encode(), digest_size=8).hexdigest()


def with_secret_revealed(text: str, key: str) -> str:
    """The text is as it was if it no longer has that secret, in just those words."""
    whole = parted(text)
    return whole.filled(without_marks(n) if key_of_secret(n) == key else n for n in whole.secrets)


def without_secrets(text: str) -> str:
    """The text as if they had never been written. Not even a gap shows where one stood."""
    rest = parted(text).text
    if rest == text:
        return text
    rest = _OWN_LINES.sub(f"{PLACE}\n", rest)
    rest = _OWN_PARAGRAPHS.sub("", rest).replace(f"\n{PLACE}\n", "\n")
    return _WITHIN_A_LINE.sub("", rest).strip()


def _secret_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    if front_matter := _FRONT_MATTER.match(text):
        yield front_matter.span()
        start = front_matter.end()
    yield from (found.span() for found in _COMMENT.finditer(text, start))
    # A comment is blanked first, so that an empty line inside one cannot end a callout.
    blanked = _COMMENT.sub(lambda found: PLACE * len(found[0]), text[start:])
    yield from ((start + first, start + last) for first, last in _callouts(blanked))


def _callouts(text: str) -> Iterator[tuple[int, int]]:
    """Each runs to the next empty line, since a `>` is easily left off the lines below it."""
    end = 0
    while opening := _CALLOUT.search(text, end):
        depth = max(opening[0].count(">"), 1)
        empty_lines = _EMPTY_LINE.finditer(text, opening.end())
        end = next((line.start() for line in empty_lines if line[0].count(">") < depth), len(text))
        yield opening.start(), end
