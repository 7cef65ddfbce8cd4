"""Taking out of a note what only Obsidian and its plug-ins can draw."""

import re
from collections.abc import Iterator
from textwrap import dedent

from swing.prose.directory import key_of

# It stands for whatever is taken out, until `without_gaps`. No note holds a control character.
GAP = "\x02"

_FENCE = re.compile(r"([ \t>]*+)(`{3,}+|~{3,}+)[ ]*+([\w-]*+)[^`]*")
_PLUG_INS = re.compile(
    r"""(?:dataview|datacore|meta-bind|leaflet|zoommap|button|tasks|query|base|chart|calendarium
    |encounter|dice|timeline|aat-|js-engine|folder-overview|ccard|custom-frames|tracker)[\w-]*""",
    re.VERBOSE,
)
_INLINE_CODE = re.compile(
    r"""`(?:\$?=|dice[\w+-]*:|encounter:|(?:INPUT|VIEW|BUTTON)\[)[^`\n]{1,2000}+`
    | <%(?:(?!<%).){0,10000}?%>""",
    re.VERBOSE | re.DOTALL,
)
_MAPS_PICTURE = re.compile(r"^[ >]*+image: *+(\[\[[^\[\]\n]++\]\])", re.MULTILINE)
_OWN_NAME = re.compile(r"`= ?this\.file\.name`|<% ?tp\.file\.title ?%>")
_COMMENTS_MARK = re.compile(r"%%|<!--|-->")
_STYLING = re.compile(
    r"</?(?:font|span|div|center|small|big|mark|sup|sub|u|b|i|em|strong|p)(?: [^<>\n]{0,500})?>"
    r"|(?<!\S)\^[a-z0-9-]{4,}$",
    re.IGNORECASE | re.MULTILINE,
)
_BREAK = re.compile(r" ?<br ?/?>", re.IGNORECASE)
_SECRET = re.compile(r"\[! *(?:secrets|gm|dm|[gd]m-\w+|spoilers?|hidden|private) *(?=[]|])", re.I)
_READ_ALOUD = re.compile(r"\[! *(?:recite|read-?aloud|boxed-?text) *(?=[]|])", re.IGNORECASE)
_LINE_OF_TAGS = re.compile(r"^(?:#[^\W\d][\w/-]*+[ ,]*+)++$", re.MULTILINE)
_TITLE = re.compile(r"\A\s*# +(.*)")
# A line goes whole, since an empty one would end the secret that it stood in.
_EMPTIED_LINE = re.compile(rf"^[ \t>#*_|-]*+{GAP}[ \t*_|\"(){GAP}]*+(?:\n|\Z)", re.MULTILINE)
_EMPTIED_LABELS = re.compile(
    rf"^[ >-]*+(?:\*\*[^*\n\[%<>]{{1,40}}+\*\*:?[ ]*+{GAP}[ |{GAP}]*+)++(?:\n|\Z)", re.MULTILINE
)
_EMPTIED_ROW = re.compile(
    rf"^[ >]*+\|?[^|\n\[%<>]*+\|[ ]*+{GAP}[ |(){GAP}]*+(?:\n|\Z)(?![ >|:]*-)", re.MULTILINE
)


def without_plug_ins(text: str, name: str) -> str:
    text = _OWN_NAME.sub(lambda found: name, text)
    text = "\n".join(_without_fenced_code(text.split("\n")))
    return _INLINE_CODE.sub(lambda found: gap_for(found[0]), text)


def in_plain_markdown(text: str) -> str:
    text = _STYLING.sub(lambda found: gap_for(found[0]), _BREAK.sub(f" {GAP}", text))
    return _READ_ALOUD.sub("[!read", _SECRET.sub("[!secret", text))


def part_tags(text: str) -> tuple[list[str], str]:
    """Those that have a line to themselves, and the text without them."""
    tags = re.findall(r"#([\w/-]+)", " ".join(_LINE_OF_TAGS.findall(text)))
    return tags, _LINE_OF_TAGS.sub(GAP, text)


def without_title(text: str, name: str) -> str:
    found = _TITLE.match(text)
    is_the_name = found and key_of(found[1]) == key_of(name) and gap_for(found[1]) == GAP
    return text[found.end() :] if found and is_the_name else text


def gap_for(taken_out: str) -> str:
    """Whatever opens or closes a comment stays, so that no secret ends early."""
    return " ".join(_COMMENTS_MARK.findall(taken_out)) or GAP


def without_gaps(text: str) -> str:
    if GAP not in text:
        return text
    for emptied in (_EMPTIED_LINE, _EMPTIED_LABELS, _EMPTIED_ROW):
        text = emptied.sub("", text)
    return re.sub(r"\n{3,}", "\n\n", text.replace(GAP, ""))


def _without_fenced_code(lines: list[str]) -> Iterator[str]:
    at = 0
    while at < len(lines):
        if not (fence := _FENCE.fullmatch(lines[at])):
            yield lines[at]
            at += 1
        elif end := _end_of(fence, lines, at):
            yield from _in_place_of(fence, lines[at:end])
            at = end
        else:
            yield from lines[at:]
            return


def _end_of(fence: re.Match[str], lines: list[str], start: int) -> int | None:
    """One that is left open within a quote ends with the quote."""
    margin, marks, _ = fence.groups()
    for at in range(start + 1, len(lines)):
        bare = lines[at].strip(" \t>")
        if bare.startswith(marks) and not bare.strip(marks):
            return at + 1
        if ">" in margin and not lines[at].strip():
            return at
    return None


def _in_place_of(fence: re.Match[str], block: list[str]) -> Iterator[str]:
    """A map keeps its picture, and the Admonition plug-in's prose becomes a callout."""
    margin, marks, language = fence.groups()
    if _PLUG_INS.fullmatch(language.lower()):
        code = "\n".join(block)
        yield margin + gap_for(code)
        yield from (f"{margin}!{link}" for link in _MAPS_PICTURE.findall(code))
    elif language.startswith("ad-"):
        prose = block[1:-1] if block[-1].rstrip().endswith(marks) else block[1:]
        within = dedent("\n".join(each.removeprefix(margin) for each in prose))
        yield f"{margin}> [!{language.removeprefix('ad-')}]"
        yield from (f"{margin}> {each}" for each in within.split("\n"))
        yield margin.rstrip()
    else:
        yield from block
