"""Tags and filters that every template has."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any
from urllib.parse import urlencode

from django import forms, template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString
from django_htmx.middleware import HtmxDetails

from swing.journal.versions import version_of
from swing.rules.mechanics import ladder
from swing.rules.plots.plot import Clue
from swing.web.addresses import IN_VIEW, address_in_view
from swing.web.tokens import new_id

register = template.Library()
register.filter(ladder.rung)
register.filter(ladder.signed)


@register.simple_tag
def posts_to(route: str, *arguments: Any) -> SafeString:
    """A form's attributes, so that it posts through HTMX and also without it."""
    return format_html('action="{0}" hx-post="{0}"', reverse(route, args=arguments))


@register.simple_tag
def autosaves(only_when_finished: bool = False) -> SafeString:
    """Makes a form save at each pause in typing, or only as each field is left."""
    trigger = "change, submit" if only_when_finished else "input delay:700ms, change, submit"
    # After Back a browser would refill the form with stale values, which would then be saved.
    return format_html('hx-trigger="{}" data-autosave autocomplete="off"', trigger)


@register.simple_tag
def searches(url: str) -> SafeString:
    """Makes a form search as it is typed in."""
    return format_html('role="search" hx-get="{}" hx-trigger="input delay:150ms, submit"', url)


@register.simple_tag(takes_context=True)
def tokens(context: template.RequestContext) -> SafeString:
    """The hidden fields of every form that posts."""
    return hidden_tokens(context.request, context["csrf_token"])


def hidden_tokens(request: HttpRequest, csrf_token: str) -> SafeString:
    """One guards against forgery, and the other against repeats: see `web.repeats`."""
    fields = {"csrfmiddlewaretoken": csrf_token, "receipt": new_id()}
    if request.POST and not HtmxDetails(request):
        fields[IN_VIEW] = address_in_view(request).geturl()
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


@register.simple_tag
def version_input(name: str, words: object) -> SafeString:
    """Goes beside a box that comes with these words in it: see `web.rewriting`."""
    hidden = '<input type="hidden" name="{}-version" value="{}">'
    return format_html(hidden, name, version_of(str(words)))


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
def page_form(context: template.Context, fresh: forms.Form | str, **initial: Any) -> forms.Form:
    """This form, or a new one of the class at this path. If one was just refused, it is that."""
    form: forms.Form = import_string(fresh)(initial=initial) if isinstance(fresh, str) else fresh
    refused: forms.Form | None = context.get("refused")
    return refused if refused is not None and type(refused) is type(form) else form


@register.simple_tag
def circles(count: int, marked: int = 0) -> SafeString:
    """A track to read. It is not a template because a page may draw dozens."""
    marks = ('<i class="marked"></i>' if each < marked else "<i></i>" for each in range(count))
    label = f"{marked:d} of {count:d} marked"
    return SafeString(
        f'<span class="circles" role="img" aria-label="{label}">{"".join(marks)}</span>'
    )


@register.simple_tag
def worth(clue: Clue, found: int = 0) -> SafeString:
    """A clue's circles, once for each time that it can be earned."""
    groups = ((circles(clue.stress, clue.stress * (nth < found)),) for nth in range(clue.times))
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


@register.simple_tag(takes_context=True)
def as_typed(context: template.Context, field: forms.BoundField) -> forms.BoundField:
    """A field that was sent and refused keeps what was typed in it, and shows why."""
    refused = context.get("refused")
    if not (isinstance(refused, forms.Form) and field.name in refused.fields):
        return field
    typed = refused[field.name]
    return typed if typed.auto_id == field.auto_id and typed.html_name in refused.data else field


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
    looks = {name: options.pop(name, None) for name in ("style", "about")}
    name, value = next(iter(options.items()), (None, None))
    url = reverse(route, args=arguments)
    return {"label": label, "url": url, "name": name, "value": value, **looks}


@register.filter
def entry_for(mapping: Mapping[Any, Any] | str, key: Any) -> Any:
    """A variable that is missing comes as a blank."""
    return mapping.get(key, "") if isinstance(mapping, Mapping) else ""


@register.simple_tag(takes_context=True)
def if_current(context: template.RequestContext, url: str, holds: tuple[str, ...] = ()) -> str:
    """A link's attribute, on its own page or on one under any address that it `holds`."""
    path = context.request.path
    current = "page" if path == url else "true" if path.startswith(holds) else ""
    return format_html('aria-current="{}"', current) if current else ""
