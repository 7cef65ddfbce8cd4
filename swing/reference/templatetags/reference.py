"""`{% look_up %}`, which makes a name on a sheet open its entry in place."""

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from swing.reference.contents import Reference, reference_under
from swing.reference.entries import Entry
from swing.reference.pages import shown
from swing.rules.basics.caching import bounded_cache

register = template.Library()

# No text of a user's can hold this, since theirs is escaped.
_ASIDE = '<span aria-hidden="true">?</span><span class="visually-hidden">About {}</span>'
_ROOT_GOES_HERE = SafeString("<root>")


@register.simple_tag(takes_context=True)
def look_up(
    context: template.Context,
    chapter: str,
    key: str | None,
    name: str,
    place: str = "",
    heading: bool = False,
    is_aside: bool = False,
) -> SafeString:
    """The name as a button, and its entry under the page's `rules`. With no entry, only the name.

    `place` tells apart two of the same on one page. Links go to the page's `rules_url`, if any.
    One that `is_aside` stands beside the name, as a question mark.
    """
    reference = reference_under(context["rules"])
    entry = reference.entries(chapter).get(key or "")
    opener, card = format_html("{}", "" if is_aside else name), SafeString()
    if entry:
        id_ = f"about-{chapter}-{place or key}"
        opener = format_html(
            '<button type="button" id="open-{0}" class="look-up" popovertarget="{0}">{1}</button>',
            id_,
            format_html(_ASIDE, name) if is_aside else name,
        )
        campaign_root = context.get("rules_url")
        drawn = _card(reference, entry, id_, has_address=bool(campaign_root) or not entry.is_house)
        card = SafeString(drawn.replace(_ROOT_GOES_HERE, campaign_root or reverse("rules:front")))
    return (format_html("<h3>{}</h3>", opener) if heading else opener) + card


@bounded_cache
def _card(reference: Reference, entry: Entry, id_: str, *, has_address: bool) -> str:
    """A sheet has a dozen or more. Campaigns with the same rules share them."""
    context = {
        "shown": shown(reference, entry),
        "id": id_,
        "root": _ROOT_GOES_HERE,
        "has_address": has_address,
    }
    return render_to_string("reference/in_place.html", context)
