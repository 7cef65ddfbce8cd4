"""Drawing a long text. A page's `prose` has the names that its reader knows."""

from dataclasses import replace

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from swing.prose.page import Page, Privy
from swing.prose.secrets import key_of_secret
from swing.web.template_tags import tokens

register = template.Library()


def _html(context: template.RequestContext, text: str, privy: Privy, *, is_inline: bool) -> str:
    page: Page = context.get("prose") or Page()
    is_privy = privy.label or context.get("is_control")
    labelled = privy if privy.label else replace(privy, label=Privy.label)
    return text and page.html(text, labelled if is_privy else None, is_inline=is_inline)


@register.simple_tag(takes_context=True)
def prose(
    context: template.RequestContext, text: str, privy: str = "", action: str = "", field: str = ""
) -> SafeString:
    """Only Control is shown its secrets, unless `privy` has the label to put on them.

    With the address of an `action` that saves the text's `field`, each has a button to reveal it.
    """
    form = action and f"reveal-{key_of_secret(action + field)}"
    html = _html(context, text, Privy(privy, form, field), is_inline=False)
    if form and form in html:
        sender = '<form id="{0}" method="post" action="{1}" hx-post="{1}" hidden>{2}</form>'
        html += str(format_html(sender, form, action, tokens(context)))
    return SafeString(f'<div class="markdown">{html}</div>' if html else "")


@register.simple_tag(takes_context=True)
def prose_line(context: template.RequestContext, text: str, privy: str = "") -> SafeString:
    return SafeString(_html(context, text, Privy(privy), is_inline=True))
