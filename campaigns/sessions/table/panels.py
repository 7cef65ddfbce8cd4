"""The console's panels. Only the one that is open is worked out."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import Plot, plots_where
from campaigns.missions.selectors.schemes import appearances_in
from campaigns.organisations.selectors.opposition import opponent_names
from campaigns.sessions.selectors.diary import played_sessions
from campaigns.sessions.table.chase import terrains
from campaigns.sessions.views import line_for, recap_context
from characters.dice.menus import DIFFICULTIES, Menu
from swing.rules.catalogue.articles import Kind
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import LONGEST_TRACK, Track
from swing.rules.mechanics.tables import ESCAPE_DISTANCE, book_tables
from swing.rules.opposition.opponent import PEOPLE
from swing.rules.plots.plot import Status
from swing.rules.table.framing.offers import bar_to_compelling
from swing.rules.table.rolls.rolling import usual_difficulty
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import Aspect, aspects_for
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import key_of, vehicle_targets, vehicles_at_hand

# Where the menu of a called roll's difficulty starts.
USUAL_CALL = 2


def _running(viewer: Viewer) -> list[Plot]:
    return plots_where(viewer, Q(mission__status=Status.RUNNING))


def _everyone(stage: Stage) -> Menu:
    return tuple((actor.id, actor.name) for actor in stage.present)


def _numbers(highest: int) -> Menu:
    return tuple((str(number), str(number)) for number in range(1, highest + 1))


def _capitalised(*values: str) -> Menu:
    return tuple((str(value), value.capitalize()) for value in values)


def arms_menus(rules: HouseRules) -> dict[str, Menu]:
    stock = rules.articles.values()
    weapons = (n for n in stock if n.kind is Kind.WEAPON)
    armour = (n for n in stock if n.kind is Kind.ARMOUR)
    return {
        "weapons": (("", "Unarmed"), *((n.key, n.name) for n in weapons if n.key != "fists")),
        "armours": (("", "None"), *((n.key, n.name) for n in armour)),
    }


def _opponents(viewer: Viewer, *, people: bool) -> dict[str, Any]:
    """Those cast in the acts that are in play, and then all the rest."""
    acts = [each.whole.current_act for each in _running(viewer)]
    cast = (each.opponent for each in appearances_in(viewer, [act.id for act in acts if act]))
    return {
        "in_the_act": {each.id: str(each) for each in cast if each.is_person == people}.items(),
        "in_the_files": [
            (id_, name) for id_, kind, name in opponent_names(viewer) if (kind in PEOPLE) == people
        ],
    }


def _call(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    rules = viewer.rules
    usual = usual_difficulty(stage)
    return {
        "team": [(actor.id, actor.name) for actor in stage.present if actor.is_agent],
        "skills": [(skill.key, skill.name) for skill in rules.skills.values()],
        "difficulties": (*DIFFICULTIES, ("", "An open roll")),
        "usual": USUAL_CALL if usual is None else usual,
    }


def _cast(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    squads = ((number, f"{number} goons") for number in range(2, LONGEST_TRACK + 1))
    menus = {"qualities": DIFFICULTIES[1:], "numbers": ((1, "One henchman"), *squads)}
    return _opponents(viewer, people=True) | arms_menus(viewer.rules) | menus


def _scene(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    return {"zones_typed": ", ".join(stage.scene.zones)}


def _hazards(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    tables = book_tables()
    return _opponents(viewer, people=False) | {
        "victims": (*_everyone(stage), *vehicle_targets(stage).items()),
        "people": _everyone(stage),
        "amounts": _numbers(12),
        "tracks": _capitalised(*Track, *(["system"] if stage.scene.chase else [])),
        "falls": tables.falls,
        "fires": [each for each in tables.fires if each.level],
        "shocks": tables.shocks,
        "strengths": range(1, 7),
    }


def _chase(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    standing = [actor for actor in stage.present if not stage.is_out(actor)]
    foes = [actor.id for actor in standing if not actor.is_team]
    return {
        "runners": tuple((actor.id, actor.name) for actor in standing),
        "joiners": tuple((n.id, n.name) for n in standing if not key_of(stage, n.id)),
        "has_foes": bool(foes),
        "pursuer": next(iter([*foes, *(actor.id for actor in standing[1:])]), None),
        "vehicles": (("", "On foot"), *vehicles_at_hand(stage).items()),
        "distances": _numbers(ESCAPE_DISTANCE - 1),
        "tracks": _capitalised("physical", "system"),
        "terrains": terrains().items(),
        "difficulties": DIFFICULTIES,
    }


def _compel(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    team = [actor for actor in stage.standing if actor.is_agent]
    return {
        "agents": [
            (actor, aspects_to_compel(stage, actor), bar_to_compelling(stage, actor.id))
            for actor in team
        ]
    }


def aspects_to_compel(stage: Stage, actor: Actor) -> list[Aspect]:
    """Their wounds come first."""
    own = [each for each in aspects_for(stage, actor) if each.owner is actor]
    return sorted(own, key=lambda each: each.is_personal)


def _nothing_more(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    return {}


def _recap(viewer: Viewer, stage: Stage) -> dict[str, Any]:
    last = played_sessions(viewer).last()
    return recap_context(viewer, last) | {"session": line_for(last)} if last else {}


PANELS: dict[str, Callable[[Viewer, Stage], dict[str, Any]]] = {
    "call": _call,
    "scene": _scene,
    "cast": _cast,
    "hazards": _hazards,
    "chase": _chase,
    "compel": _compel,
    "recap": _recap,
    **dict.fromkeys(("clue", "mission", "show", "display", "jottings"), _nothing_more),
}
