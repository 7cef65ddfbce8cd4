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
    text = _EMPTIED_ROW.sub("", _EMPTIED_LINE.sub("", text)).replace(GAP, "")
    return re.sub(r"\n{3,}", "\n\n", text)


def _without_fenced_code(lines: list[str]) -> Iterator[str]:
    """The Admonition plug-in's blocks hold prose, so they become callouts."""
    at = 0
    while at < len(lines):
        if not (fence := _FENCE.fullmatch(lines[at])):
            yield lines[at]
            at += 1
            continue
        margin, marks, language = fence.groups()
        ends = (n for n in range(at + 1, len(lines)) if lines[n].strip(" \t>").startswith(marks))
        if (end := next(ends, None)) is None:
            yield from lines[at:]
            return
        if _PLUG_INS.fullmatch(language.lower()):
            yield margin + gap_for("\n".join(lines[at : end + 1]))
        elif language.startswith("ad-"):
            within = dedent("\n".join(each.removeprefix(margin) for each in lines[at + 1 : end]))
            yield f"{margin}> [!{language.removeprefix('ad-')}]"
            yield from (f"{margin}> {each}" for each in within.split("\n"))
            yield margin.rstrip()
        else:
            yield from lines[at : end + 1]
        at = end + 1
