"""What both the campaign's table and a lone agent's dice page are drawn from."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.html import format_html

from characters.dice.menus import Menu, skill_menu
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage
from swing.web.template_tags import hidden_tokens

SETTLED_SHOWN = 2


def skill_buttons(actor: Actor) -> dict[str, Menu]:
    """A minion has some level in everything, so only its best count as trained."""
    menu = skill_menu(actor)
    best = actor.level(menu[0][0]) if actor.minion else 1
    count = sum(actor.level(key) >= max(best, 1) for key, _ in menu)
    return {"trained": menu[:count], "untrained": menu[count:]}


def form_parts(request: HttpRequest, url: str) -> dict[str, Any]:
    """The attributes and the hidden fields that every form on the page has."""
    return {
        "posts": format_html('method="post" action="{0}" hx-post="{0}"', url),
        "tokens": hidden_tokens(request, get_token(request)),
    }


def just_settled(request: HttpRequest, cards: Iterator[object]) -> dict[str, Any]:
    """Every screen draws these after every move, so the earlier ones wait to be asked for."""
    is_whole = bool(request.GET.get("earlier"))
    shown = list(islice(cards, None if is_whole else SETTLED_SHOWN))
    return {"cards": shown, "is_whole": is_whole, "has_earlier": any(cards)}


def purse_of(stage: Stage, actor: Actor) -> dict[str, Any]:
    return {
        "id": actor.id,
        "name": actor.name,
        "fate": actor.fate,
        "swing_dice": actor.swing_dice,
        "skills": skill_buttons(actor),
        "throws_real_dice": stage.throws_real_dice(actor.id),
    }
