"""A worked case: who has what, the steps that they take, and the FATE that it costs in all.

Ada is the agent, and has whatever the case is about. Vex is a villain with a knife and a hand gun.
Nobody has a skill unless the row says so, and every die comes to 0 unless a step says so.
"""

from dataclasses import dataclass, field

from swing.rules.agents.agent import Agent, Condition, TakenStunt
from swing.rules.agents.items import Fitted, Item
from swing.rules.house.house_effects import HouseEffect
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules, HouseStunt
from swing.rules.table.framing import scenes
from tests.rules.table.game import Game

ADA, BO, VEX = "ada", "bo", "vex"
# The id of the item that a case is about, and the name of a house stunt.
IT, KNACK = "it", "Knack"
FATE_IN_HAND = 5


@dataclass(frozen=True, eq=False)
class Case:
    """`name` is how its offers begin. `fate` is what Ada has paid by the end."""

    kind: str
    key: str
    name: str
    steps: tuple
    fate: int = 0
    skills: dict = field(default_factory=dict)
    stunts: tuple = ()
    choice: str = ""
    kit: tuple = ()
    foes_skills: dict = field(default_factory=dict)
    foes_stunts: tuple = ()
    foes_kit: tuple = ()
    with_bo: bool = False
    rules: HouseRules = BY_THE_BOOK


def gear(key, *advances, id=IT, paid_by=(), **choices):
    """An advance with a choice is written "key: choice"."""
    parts = (each.partition(": ") for each in advances)
    fitted = (Fitted(id=f"{key}-{n}", key=key, choice=is_) for n, (key, _, is_) in enumerate(parts))
    return Item(id=id, key=key, advances=tuple(fitted), stunts=paid_by, choices=choices)


def stunt(key, *steps, takes=1, also=(), **setting):
    name = BY_THE_BOOK.stunts[key].name
    return Case("stunt", key, name, steps, stunts=(*[key] * takes, *also), **setting)


def item(key, *steps, choices=None, **setting):
    name = BY_THE_BOOK.articles[key].name
    return Case("item", key, name, steps, kit=(gear(key, **choices or {}),), **setting)


def advance(key, fitted_to, *steps, **setting):
    name = BY_THE_BOOK.articles[fitted_to.key].name
    return Case("advance", key, name, steps, kit=(fitted_to,), **setting)


def defence(key, *steps, **setting):
    car = gear("family-car", f"defensive-weapons: {key}")
    return Case("defence", key, key, steps, kit=(car,), **setting)


def house(pattern, *steps, filled=None, once_per=None, **setting):
    does = HouseEffect(pattern=pattern, **filled or {})
    own = HouseStunt(name=KNACK, rule="As agreed.", does=does, once_per=once_per)
    rules = HouseRules(extra_stunts=(own,))
    return Case("house", pattern, KNACK, steps, stunts=(own.key,), rules=rules, **setting)


def rule(words, *steps, **setting):
    return Case("rule", words, "", steps, **setting)


def sheet(name, skills=None, stunts=(), kit=(), choice="", **more):
    """An item that is given by its key has that as its id."""
    return Agent(
        name=name,
        skills=skills or {},
        stunts=tuple(
            TakenStunt(id=f"take-{n}", key=key, choice=choice) for n, key in enumerate(stunts)
        ),
        kit=tuple(gear(each, id=each) if isinstance(each, str) else each for each in kit),
        condition=Condition(fate=FATE_IN_HAND),
        **more,
    )


def set_up(case):
    ada = sheet("Ada", case.skills, case.stunts, case.kit, case.choice)
    vex = sheet("Vex", case.foes_skills, case.foes_stunts, ("knife", "hand-gun", *case.foes_kit))
    sheets = {
        ADA: ada.but(aspects={"past": "Old soldier"}),
        VEX: vex.but(villain=True, aspects={"free-1": "Glass jaw", "free-2": "Afraid of moths"}),
    }
    game = Game(case.rules, **sheets | ({BO: sheet("Bo")} if case.with_bo else {}))
    game.apply(scenes.bring_on_villain, sheet_id=VEX, known_as="Vex", known=("Glass jaw",))
    game.subject = case.name
    return game
