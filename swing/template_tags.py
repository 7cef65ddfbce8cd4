"""Tags and filters that every template has."""

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from html import escape
from typing import Any
from urllib.parse import urlencode

from django import forms, template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString

from swing.addresses import url_of
from swing.fields import one_use_key
from swing.rules.mechanics import ladder
from swing.rules.plots.plot import Clue

register = template.Library()
# These replace Django's own tags with ones that remember. They take no keyword arguments.
register.simple_tag(url_of, name="url")
register.simple_tag(cache(static), name="static")
register.filter(ladder.rung)
register.filter(ladder.signed)


@register.simple_tag
@lru_cache(maxsize=1024)
def posts_to(route: str, *arguments: Any) -> SafeString:
    """A form's attributes, so that it posts through HTMX and also without it."""
    return format_html('action="{0}" hx-post="{0}"', url_of(route, *arguments))


@register.simple_tag
def autosaves(only_when_finished: bool = False) -> SafeString:
    """Makes a form save at each pause in typing, or only as each field is left."""
    trigger = "change, submit" if only_when_finished else "input delay:700ms, change, submit"
    return format_html('hx-trigger="{}" data-autosave', trigger)


@register.simple_tag
def searches(url: str) -> SafeString:
    """Makes a form search as it is typed in. The answer swaps its own results in, by id."""
    return format_html(
        'role="search" hx-get="{}" hx-trigger="input delay:150ms, submit" '
        'hx-sync="this:replace" hx-swap="none" hx-replace-url="true"',
        url,
    )


@register.simple_tag
def key_input() -> SafeString:
    return format_html('<input type="hidden" name="key" value="{}">', one_use_key())


@register.simple_tag(takes_context=True)
def next_query(context: template.Context) -> str:
    """For a link to log in or sign up, so that it leads back to this page."""
    request = context.get("request")
    if (
        not request
        or request.method != "GET"
        or request.path.startswith("/account/")
        or request.path == "/"
    ):
        return ""
    return f"?{urlencode({'next': request.path})}"


@register.simple_tag(takes_context=True)
def page_form(context: template.Context, path: str, **initial: Any) -> forms.Form:
    """A fresh form of the named class, or the refused one, with what was typed in it."""
    form_class = import_string(path)
    refused: forms.Form | None = context.get("refused")
    return (
        refused
        if refused is not None and type(refused) is form_class
        else form_class(initial=initial)
    )


@register.simple_tag
@lru_cache(maxsize=1024, typed=True)
def cached_include(path: str, **values: Hashable) -> SafeString:
    """Includes a template that sees only these values, and is drawn again only if they change."""
    return render_to_string(path, values)


@register.simple_tag
@lru_cache(maxsize=1024)
def circles(count: int, marked: int = 0) -> SafeString:
    """A track to read. It is not a template because a page may draw dozens."""
    marks = ('<i class="marked"></i>' if each < marked else "<i></i>" for each in range(count))
    return format_html(
        '<span class="circles" role="img" aria-label="{} of {} marked">{}</span>',
        marked,
        count,
        SafeString("".join(marks)),
    )


@register.simple_tag
def worth(clue: Clue, found: int = 0) -> SafeString:
    """A clue's circles, once for each time that it can be earned."""
    return _worth(clue.stress, clue.times, found)


@lru_cache(maxsize=256)
def _worth(stress: int, times: int, found: int) -> SafeString:
    groups = ((circles(stress, stress * (nth < found)),) for nth in range(times))
    return format_html('<span class="worth">{}</span>', format_html_join("/", "{}", groups))


@register.simple_tag
def options(choices: Iterable[tuple[Any, Any]], chosen: Any = None) -> SafeString:
    """A menu's items. It is not a template because a menu may have hundreds."""
    wanted = str(chosen)
    items = (
        f'<option value="{escape(str(value))}"{" selected" * (str(value) == wanted)}>'
        f"{escape(str(name))}</option>"
        for value, name in choices
    )
    return SafeString("".join(items))


@register.filter
def same_form(fresh: forms.Form, refused: forms.Form | None) -> forms.Form:
    """Of several like forms on a page, only the one that was refused shows what was typed."""
    return refused if refused and refused.auto_id == fresh.auto_id else fresh


@register.filter
def tapped(circle: int, marked: int) -> int:
    """A tap marks a track up to that circle, or unmarks the last marked one."""
    return circle - 1 if circle == marked else circle


@register.filter
def up_to(count: int) -> range:
    """1, 2... count: the circles of a track."""
    return range(1, count + 1)


@register.filter
def field_named(form: forms.Form, name: str) -> forms.BoundField:
    return form[name]


@register.inclusion_tag("components/button_form.html")
def button(label: str, route: str, *arguments: Any, **options: Any) -> dict[str, Any]:
    """A form that is only a button. Its one keyword that is not an option is what it sends."""
    looks = {name: options.pop(name, None) for name in ("style", "about", "one_use")}
    name, value = next(iter(options.items()), (None, None))
    url = url_of(route, *arguments)
    return {"label": label, "url": url, "name": name, "value": value, **looks}
