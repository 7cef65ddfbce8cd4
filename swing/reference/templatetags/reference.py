"""`{% look_up %}`, which makes a name on a sheet open its entry in place.

Its button asks for the same page with `?about=`, and only then is the entry drawn. So a shared link
needs no route of its own, and opens no house rule that the sheet does not name.
"""

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from swing.reference.contents import reference_under
from swing.reference.pages import shown

register = template.Library()

_OPENER = (
    '<button id="about-{0}" class="look-up" form="look-up" name="about" value="{0}">{1}</button>'
)
_ASIDE = '<span aria-hidden="true">?</span><span class="visually-hidden">About {}</span>'


@register.simple_tag(takes_context=True)
def look_up(
    context: template.RequestContext,
    chapter: str,
    key: str | None,
    name: str,
    place: str = "",
    heading: bool = False,
    is_aside: bool = False,
) -> SafeString:
    """The name as a button, if it has an entry under the page's `rules`.

    `place` tells apart two of the same on one page. Links go to the page's `rules_url`, if any.
    One that `is_aside` stands beside the name, as a question mark.
    """
    reference = reference_under(context["rules"])
    entry, id_ = reference.entries(chapter).get(key or ""), f"{chapter}-{place or key}"
    if entry:
        opener = format_html(_OPENER, id_, format_html(_ASIDE, name) if is_aside else name)
    else:
        opener = format_html("{}", "" if is_aside else name)
    opener = format_html("<h3>{}</h3>", opener) if heading else opener
    if not (entry and context.request.GET.get("about") == id_):
        return opener
    campaigns_root = context.get("rules_url")
    card = {
        "shown": shown(reference, entry),
        "root": campaigns_root or reverse("rules:front"),
        "has_address": campaigns_root or not entry.is_house,
    }
    return opener + render_to_string("reference/in_place.html", card)
