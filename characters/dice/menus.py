"""The lists that a roll's menus offer, as pairs of value and name."""

from functools import lru_cache

from swing.rules import ladder
from swing.rules.live.actors import Actor
from swing.rules.live.aspects import Aspect, is_free
from swing.rules.live.stage import Stage

Menu = tuple[tuple[str, str], ...]

DIFFICULTIES: Menu = tuple((str(level), ladder.rung(level)) for level in range(ladder.TOP + 1))


def aspect_menu(stage: Stage, actor: Actor, aspects: list[Aspect]) -> Menu:
    """Free uses come first."""
    named = {}
    for aspect in aspects:
        owner = aspect.owner.name if aspect.owner else "Scene"
        words = aspect.text if aspect.owner is actor else f"{owner}: {aspect.text}"
        named[aspect.id] = (not is_free(stage, actor, aspect), words)
    in_order = sorted(named.items(), key=lambda each: each[1][0])
    return tuple((id_, words if costs else f"Free · {words}") for id_, (costs, words) in in_order)


def skill_menu(actor: Actor) -> Menu:
    return _best_first(actor.skills)


@lru_cache(maxsize=256)
def _best_first(skills: tuple[tuple[str, str, int], ...]) -> Menu:
    in_order = sorted(skills, key=lambda skill: -skill[2])
    return tuple((key, f"{name} {ladder.signed(level)}") for key, name, level in in_order)
