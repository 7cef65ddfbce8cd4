"""Drawing a long text. A page's `prose` has the names that its reader knows.

Only Control is shown a text's secrets, unless `privy` has the label to put on them.
"""

from dataclasses import replace

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from swing.prose.links import for_anyone
from swing.prose.page import Page, Privy
from swing.prose.secrets import key_of_secret
from swing.web.template_tags import tokens

register = template.Library()

register.filter("in_plain_words", for_anyone)

_SENDER = '<form id="{0}" method="post" action="{1}" hx-post="{1}" hidden>{2}</form>'


def _page(context: template.RequestContext) -> Page:
    page: Page = context.get("prose") or Page()
    return page


def _privy(context: template.RequestContext, label: str) -> Privy | None:
    if label:
        return Privy(label)
    return Privy() if context.get("is_control") else None


@register.simple_tag(takes_context=True)
def prose(
    context: template.RequestContext,
    text: str,
    privy: str = "",
    action: str = "",
    field: str = "",
    by_player: bool = False,
) -> SafeString:
    """With the address of an `action` that saves its `field`, each secret can be revealed."""
    if not text:
        return SafeString()
    secrets, form = _privy(context, privy), action and f"reveal-{key_of_secret(action + field)}"
    secrets = secrets and replace(secrets, form=form, field=field)
    html = _page(context).html(text, secrets, by_player=by_player)
    sender = format_html(_SENDER, form, action, tokens(context)) if form and form in html else ""
    return SafeString(f'<div class="markdown">{html}{sender}</div>' if html else "")


@register.simple_tag(takes_context=True)
def prose_line(
    context: template.RequestContext, text: str, privy: str = "", by_player: bool = False
) -> SafeString:
    secrets = _privy(context, privy)
    return SafeString(_page(context).html(text, secrets, is_inline=True, by_player=by_player))
