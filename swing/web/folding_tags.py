"""`{% when_unfolded %}`, for what a fold holds on a page that is redrawn after every move.

It goes directly inside a `<details>` that has an id. A page's first drawing is whole, so it
needs no script. `static/js/folding.js` does the rest.
"""

from django import template
from django.template.base import Parser, Token
from django.utils.safestring import SafeString

FOLDED = "Swing-Folded"

_DRAWN = SafeString("<template data-drawn></template>")
_UNDRAWN = SafeString('<p class="hint" data-undrawn>One moment…</p>')

register = template.Library()


class _WhenUnfolded(template.Node):
    def __init__(self, nodelist: template.NodeList) -> None:
        self.nodelist = nodelist

    def render(self, context: template.RequestContext) -> str:  # type: ignore[override]
        if FOLDED in context.request.headers:
            return _UNDRAWN
        return _DRAWN + self.nodelist.render(context)


@register.tag
def when_unfolded(parser: Parser, token: Token) -> template.Node:
    nodelist = parser.parse(["endwhen_unfolded"])
    parser.delete_first_token()
    return _WhenUnfolded(nodelist)
