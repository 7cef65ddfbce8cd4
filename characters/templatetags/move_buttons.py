"""The controls that make moves at the table. A page has dozens, so they are not templates."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from swing.rules.mechanics.odds import FACES
from swing.web.template_tags import options, version_input

register = template.Library()

_MENU = (
    '<div class="field"><label for="{0}">{1}</label><select id="{0}" name="{2}">{3}</select></div>'
)
_NO_CHOICES = SafeString("<option disabled selected>Nothing to choose from yet</option>")
_LINE = (
    '<div class="field"><label for="{0}">{1}</label>'
    '<textarea id="{0}" name="text" rows="1" autocomplete="off">{2}</textarea>{3}</div>'
    '<input type="hidden" name="move" value="{4}">'
)
_FACE = (
    '<label class="option"><input type="radio" id="{0}-{3}" name="{1}" value="{3}" '
    'aria-label="{2} {3}"><i class="die die--{2}" data-face="{3}"></i></label>'
)
_DIE = '<i class="die die--{0}" data-face="{1}" role="img" aria-label="{0} {1}"></i>'
_UNTHROWN = SafeString('<i class="die die--unthrown"></i>')
_ACTOR = '{}<input type="hidden" name="actor" value="{}">'
_STEPPER = '<span class="stepper">{}<b class="figure">{}</b>{}</span>'
_STEP = '<button {} data-step="{}" aria-label="{} {}">{}</button>'


@register.simple_tag
def do(move: str, **arguments: object) -> SafeString:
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
    name = "@".join(filter(None, (name, only_for, actor)))
    offered = options(choices, chosen) or _NO_CHOICES
    return format_html(_MENU, f"{stem}-{name}", label, name, offered)


@register.simple_tag(takes_context=True)
def line(context: template.Context, label: str, move: str, text: str | None = None) -> SafeString:
    """A box for a form's `text`, and the move that Enter makes. A refusal keeps what was typed."""
    typed = context.get("typed")
    shown = typed.text if typed and typed.move == move else text or ""
    version = "" if text is None else version_input("text", text)
    return format_html(_LINE, f"{move}-text", label, shown, version, move)


@register.simple_tag
def stepper(about: str, number: int, move: str, **arguments: object) -> SafeString:
    """Two buttons, each of which asks for the number that it leads to."""
    less, more = (
        format_html(_STEP, do(move, **arguments, number=number + step), step, verb, about, sign)
        for step, verb, sign in ((-1, "Lower", "−"), (1, "Raise", "+"))
    )
    return format_html(_STEPPER, less, str(number).replace("-", "−"), more)


@register.simple_tag(takes_context=True)
def tokens_for(context: template.Context, actor_id: str) -> SafeString:
    """The hidden fields of one actor's forms."""
    return format_html(_ACTOR, context["tokens"], actor_id)


@register.simple_tag
def faces(colour: str, event_id: str, actor_id: str) -> SafeString:
    """A real die's six faces, to pick from."""
    stem, name = f"{colour}-{event_id}-{actor_id}", f"{colour}@{actor_id}"
    return format_html_join("", _FACE, ((stem, name, colour, face) for face in FACES))


@register.simple_tag
def die(thrown: tuple[str, int] | str) -> SafeString:
    """A colour and a face, or a blank for one that is still to fall."""
    return format_html(_DIE, *thrown) if thrown else _UNTHROWN
