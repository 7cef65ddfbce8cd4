"""A text as safe HTML."""

import re
from html import escape

from markdown_it.token import Token

from swing.prose.reading import MARKDOWN, Reader, alignment_of, as_typed
from swing.prose.secrets import PLACE, parted, without_marks, without_secrets

# With more than this, the marks that were typed are easier to read than a label on each.
_MOST_LABELS = 100

_NUMBERED_PLACE = re.compile(f"{PLACE}(\\d+){PLACE}")
_TAG = re.compile("(<[^>]*>)")
_OWN_DIRECTION = ("p", "h3", "ul", "ol", "blockquote", "table")


def as_html(text: str, reader: Reader) -> str:
    return _html(reader.read(without_secrets(text)))


def as_html_with_secrets(text: str, reader: Reader) -> str:
    """Each secret is marked, and shown as it was typed."""
    whole = parted(text)
    if len(whole.secrets) > _MOST_LABELS:
        return _html(as_typed(text))
    first, *rest = whole.text.split(PLACE)
    numbered = first + "".join(f"{PLACE}{n}{PLACE}{piece}" for n, piece in enumerate(rest))
    waiting = dict(enumerate(map(_marked, whole.secrets)))

    def put_back(place: re.Match[str]) -> str:
        return waiting.pop(int(place[1]), "")

    # The odd pieces are tags. A secret that stood inside one, as in an address, comes last.
    pieces = _TAG.split(_html(reader.read(numbered)))
    pieces[::2] = [_NUMBERED_PLACE.sub(put_back, piece) for piece in pieces[::2]]
    return "".join([*pieces, *waiting.values()])


def _html(tokens: list[Token]) -> str:
    for token in tokens:
        # The page has its own first and second headings, and allows no inline style.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        if alignment := alignment_of(token):
            token.attrs = {"data-align": alignment}
        if token.nesting == 1 and token.level == 0 and token.tag in _OWN_DIRECTION:
            token.attrSet("dir", "auto")
    html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return html


def _marked(secret: str) -> str:
    label = '<b class="secret__label">Control’s eyes only</b>'
    return f'<span class="secret">{label} {escape(without_marks(secret))}</span>'
