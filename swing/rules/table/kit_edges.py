"""The kit and companions that bear on a roll."""

from collections.abc import Iterator

from swing.rules.catalogue.articles import Figure, Kind
from swing.rules.kit.facts import companions_arenas, companions_help
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import is_in_working_order, tracks_of, wear_of
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena, book_tables
from swing.rules.table.edges import Edge, Side
from swing.rules.table.events import Aim, Roll, Term

MINIONS_HELP = "minions"

_ARENA_OF_TRACK: dict[str, Arena] = {Track.SOCIAL: Arena.SOCIAL, Track.COMPOSURE: Arena.MENTAL}


def kits_edges(side: Side) -> Iterator[Edge]:
    """An attack or a chase has counted its weapon or vehicle already."""
    skill = side.attempt.skill_in_use
    for held in side.actor.kit:
        article = held.article
        term = Term(id=f"kit-{held.id}", source=held.name, fate=held.fate_to_use)
        knack = held.figure(Figure.TO_HIT) + held.figure(Figure.HANDLING)
        if article.kind is Kind.COMPANION:
            yield from _help_from(side, held, term)
        elif side.roll.aim in (Aim.ATTACK, Aim.CHASE) or not is_in_working_order(
            side.actor.sheet, held
        ):
            continue
        elif knack and skill == article.skill:
            yield Edge(term.but(amount=knack), "when using it")
        elif skill == "stealth" and (stealth := held.figure(Figure.STEALTH)):
            yield Edge(term.but(amount=stealth), "when using it")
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
