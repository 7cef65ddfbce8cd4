"""The lists that a roll's menus offer, as pairs of value and name."""

from swing.rules.mechanics import ladder
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import Aspect, aspects_for, is_free
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage

Menu = tuple[tuple[str, str], ...]

FREE = "Free · "
DIFFICULTIES: Menu = tuple((str(level), ladder.rung(level)) for level in range(ladder.TOP + 1))


def aspect_menu(stage: Stage, actor: Actor, aspects: list[Aspect]) -> Menu:
    """Free uses come first."""
    free, others = {}, {}
    for aspect in aspects:
        owner = aspect.owner.name if aspect.owner else "Scene"
        words = aspect.text if aspect.owner is actor else f"{owner}: {aspect.text}"
        if is_free(stage, actor, aspect):
            free[aspect.id] = FREE + words
        else:
            others[aspect.id] = words
    return tuple((free | others).items())


def aspects_to_spend(stage: Stage, roll: Roll, actor: Actor) -> Menu:
    helpful = (each for each in aspects_for(stage, actor) if not each.only_compels)
    unused = (each for each in helpful if each.id not in roll.aspects_used)
    return aspect_menu(stage, actor, [n for n in unused if actor.fate or is_free(stage, actor, n)])


def skill_menu(actor: Actor) -> Menu:
    best_first = sorted(actor.skills, key=lambda skill: -skill[2])
    return tuple((key, f"{name} {ladder.signed(level)}") for key, name, level in best_first)
