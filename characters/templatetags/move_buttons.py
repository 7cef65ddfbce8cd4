"""The controls that make moves at the table. A page has dozens, so they are not templates."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from swing.rules.mechanics.odds import FACES
from swing.template_tags import cached_include, options

register = template.Library()

_MENU = (
    '<div class="field"><label for="{0}">{1}</label><select id="{0}" name="{2}">{3}</select></div>'
)
_NO_CHOICES = SafeString("<option disabled selected>Nothing to choose from yet</option>")
_LINE = (
    '<div class="field"><label for="{0}">{1}</label>'
    '<textarea id="{0}" name="text" rows="1" autocomplete="off">{2}</textarea></div>'
)
_FACE = (
    '<label class="option"><input type="radio" id="{0}-{3}" name="{1}" value="{3}" '
    'aria-label="{2} {3}"><i class="die die--{2}" data-face="{3}"></i></label>'
)
_ACTOR = '<input type="hidden" name="actor" value="{}">'
_TOKENS_GO_HERE = SafeString("<tokens>")
_STEPPER = '<span class="stepper">{}<b class="figure">{}</b>{}</span>'
_STEP = '<button {} data-step="{}" aria-label="{} {}">{}</button>'


@register.simple_tag
@lru_cache(maxsize=4096, typed=True)
def do(move: str, **arguments: Hashable) -> SafeString:
    """A button's attributes."""
    return format_html('name="do" value="{}"', urlencode({"move": move, **arguments}))


@register.simple_tag
def menu(
    label: str,
    name: str,
    choices: Iterable[tuple[Any, Any]],
    chosen: Any = None,
    *,
    stem: str,
    only_for: str = "",
    actor: str = "",
) -> SafeString:
    """`stem` keeps its id apart. With `only_for` or `actor`, other moves in its form ignore it."""
    return _menu(
        label, "@".join(filter(None, (name, only_for, actor))), tuple(choices), chosen, stem
    )


@lru_cache(maxsize=512)
def _menu(label: str, name: str, choices: tuple[Any, ...], chosen: Any, stem: str) -> SafeString:
    offered = options(choices, chosen) if choices else _NO_CHOICES
    return format_html(_MENU, f"{stem}-{name}", label, name, offered)


@register.simple_tag(takes_context=True)
def line(context: template.Context, label: str, move: str, text: str = "") -> SafeString:
    """A box for a form's `text`, and the move that Enter makes. A refusal keeps what was typed."""
    typed = context.get("typed")
    text = typed.text if typed and typed.move == move else text
    default = format_html('<input type="hidden" name="move" value="{}">', move)
    return format_html(_LINE, f"{move}-text", label, text) + default


@register.simple_tag
@lru_cache(maxsize=1024, typed=True)
def stepper(about: str, number: int, move: str, **arguments: Hashable) -> SafeString:
    """Two buttons, each of which asks for the number that it leads to."""
    less, more = (
        format_html(_STEP, do(move, **arguments, number=number + step), step, verb, about, sign)
        for step, verb, sign in ((-1, "Lower", "−"), (1, "Raise", "+"))
    )
    return format_html(_STEPPER, less, str(number).replace("-", "−"), more)


@register.simple_tag(takes_context=True)
def forms_for(
    context: template.Context, actor_id: str, path: str, **values: Hashable
) -> SafeString:
    """Like `cached_include`, for one actor's forms. Their tokens are put in afterwards."""
    shared = {"posts": context["posts"], "typed": context.get("typed"), "tokens": _TOKENS_GO_HERE}
    tokens = context["tokens"] + format_html(_ACTOR, actor_id)
    return SafeString(cached_include(path, **shared, **values).replace(_TOKENS_GO_HERE, tokens))


@register.simple_tag
@lru_cache(maxsize=256)
def faces(colour: str, event_id: str, actor_id: str) -> SafeString:
    """A real die's six faces, to pick from."""
    stem, name = f"{colour}-{event_id}-{actor_id}", f"{colour}@{actor_id}"
    return format_html_join("", _FACE, ((stem, name, colour, face) for face in FACES))
