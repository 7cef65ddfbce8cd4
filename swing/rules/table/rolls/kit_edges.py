"""The kit and companions that bear on a roll."""

from collections.abc import Iterator

from swing.rules.catalogue.articles import Figure, Kind
from swing.rules.catalogue.occasions import Occasion
from swing.rules.kit.facts import companions_arenas, companions_help
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import is_in_working_order, tracks_of, wear_of
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena, book_tables
from swing.rules.table.rolls.edges import Edge, Side
from swing.rules.table.state.events import SWAP, Aim, Roll, Term

MINIONS_HELP = "minions"

# No tool or friend is any help with these.
_BORNE_ALONE = (Aim.FALL, Aim.STAY_AWAKE, Aim.RESIST, Aim.INFECT)
_ARENA_OF_TRACK: dict[str, Arena] = {Track.SOCIAL: Arena.SOCIAL, Track.COMPOSURE: Arena.MENTAL}


def kits_edges(side: Side) -> Iterator[Edge]:
    """An attack or a chase has counted its weapon or vehicle already."""
    if side.roll.aim in _BORNE_ALONE or Occasion.POISONED in side.occasions:
        return
    takes_tools = side.roll.aim not in (Aim.ATTACK, Aim.CHASE, Aim.BACKUP)
    for held in side.actor.kit:
        term = Term(id=f"kit-{held.id}", source=held.name, fate=held.fate_to_use)
        if held.article.kind is Kind.COMPANION:
            yield from _help_from(side, held, term)
        elif takes_tools and is_in_working_order(side.actor.sheet, held):
            yield from _as_a_tool(side, held, term)


def _as_a_tool(side: Side, held: HeldItem, term: Term) -> Iterator[Edge]:
    attempt, article = side.attempt, held.article
    knack = held.figure(Figure.TO_HIT) + held.figure(Figure.HANDLING)
    if knack and attempt.skill_in_use == article.skill:
        yield Edge(term.but(amount=knack), "when using it")
    elif attempt.skill == "stealth" and (stealth := held.figure(Figure.STEALTH)):
        # It is the vehicle's own skill, which stands in for its driver's.
        gain = stealth - side.actor.level(attempt.skill)
        yield Edge(term.but(amount=gain, group=SWAP), "when creeping about in it")
    elif bonus := held.figure(Figure.BONUS):
        yield Edge(term.but(amount=bonus), article.use or "when it helps")


def _arena_of(roll: Roll, skill: str) -> Arena:
    if roll.blow:
        return _ARENA_OF_TRACK.get(roll.blow.track, Arena.PHYSICAL)
    return book_tables().arena_of_skill.get(skill, Arena.MENTAL)


def _help_from(side: Side, held: HeldItem, term: Term) -> Iterator[Edge]:
    """There is none from those who are down, or who are taking their own turn."""
    actor, arenas = side.actor, companions_arenas(held)
    tracks = tracks_of(held, wear_of(actor.sheet, held.id))
    left = sum(track.circles - track.marked for track in tracks)
    is_apart = any(n.leader == actor.id and n.item == held.id for n in side.stage.scene.cast)
    is_apt = not arenas or _arena_of(side.roll, side.attempt.skill_in_use) in arenas
    if is_apart or not is_apt or (tracks and not left):
        return
    if held.figure(Figure.NUMBER):
        # Two lots of minions are not two group bonuses.
        yield Edge(term.but(amount=companions_help(left), group=MINIONS_HELP), "when they help")
    else:
        yield Edge(term.but(amount=companions_help(1)), "when they help")
