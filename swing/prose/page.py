"""Texts as safe HTML, for one reader."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from html import escape, unescape
from typing import Any

from markdown_it.token import Token

from swing.prose.directory import Directory, Span, Subject
from swing.prose.links import Link, with_links_as
from swing.prose.obsidian import HIGHLIGHT
from swing.prose.reading import MARKDOWN, Reader, alignment_of, as_typed, numbered_items
from swing.prose.secrets import (
    DEEPEST_SECRET,
    MOST_LABELS,
    PLACE,
    key_of_secret,
    parted,
    standing_alone,
    without_secrets,
)

_NUMBERED_PLACE = re.compile(f"{PLACE}(\\d+){PLACE}")
_ALONE_IN_A_PARAGRAPH = re.compile(f'<p(?: dir="auto")?>{_NUMBERED_PLACE.pattern}</p>')
_TAG = re.compile("(<[^>]*>)")
_NO_LINKS_WITHIN = re.compile(r"<(/?)(?:a|code)\b")
_NEW_PASSAGE = re.compile(r"<(?:p|li|td)\b")
_OWN_DIRECTION = ("p", "h3", "ul", "ol", "blockquote", "table")


@dataclass(frozen=True)
class Addresses:
    of_subject: Callable[[Subject], str]
    of_picture: Callable[[str], str]
    to_make_a_file: Callable[[str], str]


@dataclass(frozen=True)
class Privy:
    """For a reader who may see a text's secrets. With a `form`, each has a button to reveal it."""

    label: str = "Control’s eyes only"
    form: str = ""
    field: str = ""
    depth: int = 0


@dataclass
class Page:
    """One serves a whole page. It reads its directory only when a text first needs it."""

    read_directory: Callable[[], Directory] = Directory
    addresses: Addresses | None = None
    # What the page is about, which needs no link.
    about: Any = None
    reader: Reader = field(default_factory=Reader)
    _directory: Directory | None = field(default=None, init=False)

    @property
    def directory(self) -> Directory:
        """In Python 3.11, a `cached_property` would make every thread wait for this one's query."""
        if self._directory is None:
            self._directory = self.read_directory()
        return self._directory

    def html(
        self,
        text: str,
        privy: Privy | None = None,
        *,
        is_inline: bool = False,
        by_player: bool = False,
    ) -> str:
        """Unless the reader is `privy` to them, the secrets are as if never written."""
        whole = parted(text if privy else without_secrets(text))
        if len(whole.secrets) > MOST_LABELS or (privy and privy.depth > DEEPEST_SECRET):
            return _html(as_typed(text), is_inline)
        # Markdown reads neither a link nor a secret. A numbered place stands for each meanwhile.
        parts: list[str] = []

        def place_for(html: str) -> str:
            parts.append(html)
            return f"{PLACE}{len(parts) - 1}{PLACE}"

        def place_for_link(link: Link) -> str:
            html = self._link(link, is_writer=privy is not None, by_player=by_player)
            return link.label if html is None else place_for(html)

        numbered = whole.filled(place_for("") for _ in whole.secrets)
        numbered = with_links_as(numbered, place_for_link)
        html = _html(self.reader.read(numbered, is_inline=is_inline), is_inline)
        alone = {int(number) for number in _ALONE_IN_A_PARAGRAPH.findall(html)}
        for number, secret in enumerate(whole.secrets if privy else ()):
            assert privy
            parts[number] = self._secret(secret, privy, is_block=number in alone)
            if number in alone:
                html = re.sub(f"<p[^>]*>({PLACE}{number}{PLACE})</p>", r"\1", html)
        return self._finished(html, dict(enumerate(parts)), len(whole.secrets))

    def linked(self, spans: Iterable[Span], write: Callable[[str], str] = escape) -> str:
        return "".join(self._span(span, write(span.words)) for span in spans)

    def _span(self, span: Span, html: str) -> str:
        if not (self.addresses and span.subjects) or span.subjects[0].id == self.about:
            return html
        address = escape(self.addresses.of_subject(span.subjects[0]))
        return f'<a class="named" href="{address}">{html}</a>'

    def _link(self, link: Link, *, is_writer: bool, by_player: bool) -> str | None:
        """None if its label is to be words like any others."""
        if link.picture:
            return self._picture(link)
        if PLACE in link.target + link.label or not self.addresses:
            return None
        if subjects := self.directory.for_text_by(a_player=by_player or is_writer).behind(link):
            return self._span(Span(link.label, subjects), escape(link.label))
        if not is_writer:
            return None
        if subjects := self.directory.called(link.target):
            return self._span(Span(link.label, subjects), escape(link.label))
        address, label = escape(self.addresses.to_make_a_file(link.target)), escape(link.label)
        return f'<a class="unfiled" href="{address}" title="Make this file">{label}</a>'

    def _picture(self, link: Link) -> str:
        caption = escape(link.caption.replace(PLACE, ""))
        if not self.addresses:
            return caption
        address = escape(self.addresses.of_picture(link.picture))
        picture = f'<img src="{address}" alt="{caption or "A picture"}" loading="lazy">'
        return f'<a class="markdown__picture" href="{address}">{picture}</a>'

    def _secret(self, secret: str, privy: Privy, *, is_block: bool) -> str:
        within = replace(privy, form="", depth=privy.depth + 1)
        words = self.html(standing_alone(secret), within, is_inline=not is_block)
        tag, label = "div" if is_block else "span", escape(privy.label)
        button = (
            f'<button class="secret__reveal" form="{escape(privy.form)}" '
            f'name="{escape(privy.field)}-reveal" value="{key_of_secret(secret)}">Reveal</button>'
        )
        head, foot = f'<b class="secret__label">{label}</b>', button if privy.form else ""
        return f'<{tag} class="secret">{head} <{tag}>{words}</{tag}>{foot}</{tag}>'

    def _finished(self, html: str, parts: dict[int, str], secrets: int) -> str:
        """Puts the parts in their places, and links each plain name once in a paragraph."""
        pieces, inside = _TAG.split(html), 0
        named: set[Any] = set()
        for at, piece in enumerate(pieces):
            if at % 2 == 0:
                words = _NUMBERED_PLACE.split(piece)
                words[1::2] = [parts.pop(int(number), "") for number in words[1::2]]
                if not inside:
                    words[::2] = [self._with_names(each, named) for each in words[::2]]
                pieces[at] = "".join(words)
            elif found := _NO_LINKS_WITHIN.match(piece):
                inside += -1 if found[1] else 1
            elif _NEW_PASSAGE.match(piece):
                named.clear()
        # A secret that stood inside a tag, as in an address, comes last.
        return "".join([*pieces, *(part for number, part in parts.items() if number < secrets)])

    def _with_names(self, html: str, named: set[Any]) -> str:
        def once(span: Span) -> Span:
            id_ = span.subjects[0].id if span.subjects else None
            is_new = id_ not in named
            named.add(id_)
            return span if is_new else Span(span.words)

        if self.addresses and html.strip():
            html = self.linked(map(once, self.directory.with_plain_names(unescape(html))))
        return HIGHLIGHT.sub(r"<mark>\1</mark>", html) if html.count("==") > 1 else html


def _html(tokens: list[Token], is_inline: bool) -> str:
    if is_inline and tokens and tokens[0].block:
        return escape(tokens[0].content)
    for item, number in numbered_items(tokens):
        item.attrSet("value", number)
    for token in tokens:
        _dress(token)
    html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return html


def _dress(token: Token) -> None:
    """The page has its own first and second headings, and allows no inline style."""
    if token.type == "heading_open" and token.tag not in ("h1", "h2"):
        token.attrSet("class", "lesser")
    if token.type in ("heading_open", "heading_close"):
        token.tag = "h3"
    if alignment := alignment_of(token):
        token.attrs = {"data-align": alignment}
    if token.nesting == 1 and token.level == 0 and token.tag in _OWN_DIRECTION:
        token.attrSet("dir", "auto")
    if "callout" in token.meta:
        token.attrSet("data-callout", token.meta["callout"])
    if "is_done" in token.meta:
        token.attrSet("data-task", "done" if token.meta["is_done"] else "to-do")
    if "is_title" in token.meta:
        token.attrSet("class", "callout-title")
