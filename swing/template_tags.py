"""Tags and filters that every template has."""

from typing import Any

from django import forms, template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def posts_to(route: str, *arguments: Any) -> SafeString:
    """A form's attributes, so that it posts through HTMX and also without it."""
    return format_html('action="{0}" hx-post="{0}"', reverse(route, args=arguments))


@register.simple_tag
def autosaves(only_when_finished: bool = False) -> SafeString:
    """Makes a form save at each pause in typing, or only as each field is left."""
    trigger = "change, submit" if only_when_finished else "input delay:700ms, change, submit"
    return format_html('hx-trigger="{}" data-autosave', trigger)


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
