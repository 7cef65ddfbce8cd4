"""`{% when_unfolded %}`, for what a fold holds on a page that is redrawn after every move.

It goes directly inside a `<details class="folded">` that has an id. A page's first drawing is
whole, so it needs no script. `static/js/folding.js` does the rest.
"""

from django import template
from django.template.base import Parser, Token

FOLDED = "Swing-Folded"

register = template.Library()


class _WhenUnfolded(template.Node):
    def __init__(self, nodelist: template.NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: template.RequestContext) -> str:  # type: ignore[override]
        if FOLDED in context.request.headers:
            return '<p class="hint" data-undrawn>One moment…</p>'
        return self.nodelist.render(context)


@register.tag
def when_unfolded(parser: Parser, token: Token) -> template.Node:
    nodelist = parser.parse(["endwhen_unfolded"])
    parser.delete_first_token()
    return _WhenUnfolded(nodelist)
