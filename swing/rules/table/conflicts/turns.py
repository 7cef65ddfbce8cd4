"""A conflict's order of play, and the actions that need no roll."""

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.occasions import Occasion
from swing.rules.catalogue.roll_effects import Initiative
from swing.rules.mechanics.tables import ASPECT_BONUS, PLAIN_FATE_BONUS, Arena, book_tables
from swing.rules.table.harm.perils import strike_all
from swing.rules.table.rolls.edges import CONTROLS_WORD, Edge, edge_for
from swing.rules.table.rolls.rolling import braced
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import aspect_for, pay_for, term_for
from swing.rules.table.state.events import Term, sum_of
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Conflict

GOES_FIRST = "first"

_AT_EASE = {"on_full_defence": False, "guards": ""}


def conflict_of(stage: Stage) -> Conflict:
    if stage.scene.conflict is None:
        raise Refusal("There is no conflict on.")
    return stage.scene.conflict


def initiative_skill(stage: Stage) -> str:
    return book_tables().initiative[conflict_of(stage).arena]


def initiative(stage: Stage, actor: Actor) -> int:
    from_stunts = sum(effect.bonus for effect in actor.quickness)
    return actor.level(initiative_skill(stage)) + from_stunts + sum_of(actor.place.initiative)


def _standing(stage: Stage, actor: Actor) -> tuple[bool, int, bool, bool]:
    """Those with the same are tied, and settle it among themselves."""
    goes_first = any(term.group == GOES_FIRST for term in actor.place.initiative)
    wins_ties = any(effect.wins_ties for effect in actor.quickness)
    return goes_first, initiative(stage, actor), wins_ties, actor.is_team


def order_of_play(stage: Stage) -> list[Actor]:
    def rank(actor: Actor) -> tuple[object, ...]:
        return *_standing(stage, actor), actor.place.precedence

    return sorted(stage.present, key=rank, reverse=True)


def tied_behind(stage: Stage, actor: Actor, order: list[Actor]) -> bool:
    place = [each.id for each in order].index(actor.id)
    return place > 0 and _standing(stage, order[place - 1]) == _standing(stage, actor)


def whose_turn(stage: Stage, order: list[Actor]) -> Actor | None:
    """Those who defer go last, unless they cut in."""
    cutting_in = conflict_of(stage).cutting_in
    waiting = [each for each in order if not (each.place.is_done or stage.is_out(each))]
    return min(waiting, key=lambda each: (each.id != cutting_in, each.place.defers), default=None)


def initiative_edges(stage: Stage, actor: Actor) -> list[Edge]:
    """The stunts that could still move them up."""
    usual, taken = initiative_skill(stage), {term.id for term in actor.place.initiative}
    is_a_fight = conflict_of(stage).arena is Arena.PHYSICAL
    occasions = frozenset([Occasion.PHYSICAL] if is_a_fight else [])
    edges = []
    for knack in actor.knacks(Initiative):
        edge, effect = edge_for(knack), knack.effect
        gain = actor.level(effect.skill) - actor.level(usual) if effect.skill else 0
        term = edge.term.but(amount=gain, group=GOES_FIRST if effect.goes_first else "")
        if (gain > 0 or effect.goes_first) and effect.suits(occasions) and term.id not in taken:
            edges.append(Edge(term, edge.when))
    return edges


def spend_action(stage: Stage, actor_id: str, **stance: object) -> Stage:
    """A stance lasts to the end of the turn, unless the actor does something else before then."""
    if actor_id not in stage.actors:
        return stage
    barrages = tuple(each for each in stage.scene.barrages if each.id != actor_id)
    stage = stage.with_scene(barrages=barrages).with_place(actor_id, fights_on=False)
    if stage.scene.conflict is None:
        return stage
    stage = stage.with_place(actor_id, defers=False, **_AT_EASE | stance)
    if extra := stage.actor(actor_id).place.extra_actions:
        stage = stage.with_place(actor_id, extra_actions=extra - 1)
        return stage if extra > 1 else _no_longer_cutting_in(stage, actor_id)
    return _no_longer_cutting_in(stage.with_place(actor_id, has_acted=True), actor_id)


def act_again(stage: Stage, actor: Actor, times: int) -> Stage:
    """At once, and on top of their own action."""
    stage = stage.with_place(actor.id, extra_actions=actor.place.extra_actions + times)
    return stage.with_scene(conflict=conflict_of(stage).but(cutting_in=actor.id))


def lose_action(stage: Stage, actor_id: str) -> Stage:
    """This turn's, or the next if they have had it."""
    if stage.scene.conflict and not stage.actor(actor_id).place.has_acted:
        return stage.with_place(actor_id, has_acted=True)
    return stage.with_place(actor_id, loses_next_action=True)


def _no_longer_cutting_in(stage: Stage, actor_id: str) -> Stage:
    conflict = conflict_of(stage)
    if conflict.cutting_in != actor_id:
        return stage
    return stage.with_scene(conflict=conflict.but(cutting_in=""))


def turn_over(stage: Stage) -> Stage:
    """The next turn begins once all who are still standing have acted."""
    if stage.scene.conflict is None:
        return stage
    standing = stage.standing
    return next_turn(stage) if standing and all(n.place.is_done for n in standing) else stage


# Moves


def start_conflict(stage: Stage, arena: str) -> Stage:
    fresh = end_conflict(stage).with_scene(openings=stage.scene.openings)
    return _with_fresh_actions(fresh.with_scene(conflict=Conflict(arena=Arena(arena))))


def end_conflict(stage: Stage) -> Stage:
    cleared = {"initiative": (), "precedence": 0, "extra_actions": 0, "has_acted": False}
    places = {
        id_: place.but(**cleared, defers=False, **_AT_EASE)
        for id_, place in stage.scene.places.items()
    }
    return stage.with_scene(conflict=None, places=places, openings=())


def _with_fresh_actions(stage: Stage) -> Stage:
    places = {
        id_: place.but(
            has_acted=place.loses_next_action, loses_next_action=False, defers=False, **_AT_EASE
        )
        for id_, place in stage.scene.places.items()
    }
    return stage.with_scene(places=places)


def next_turn(stage: Stage) -> Stage:
    conflict = conflict_of(stage)
    fresh = conflict.but(turn=conflict.turn + 1, cutting_in="")
    # A follow-up to the last blow of a turn is still open in the next.
    openings = tuple(each.but(is_stale=True) for each in stage.scene.openings if not each.is_stale)
    stage = strike_all(_with_fresh_actions(stage).with_scene(conflict=fresh, openings=openings))
    for option in options_at_table(stage.rules):
        stage = option.round_ended(stage)
    return stage


def _in_conflict(stage: Stage, actor_id: str) -> Actor:
    conflict_of(stage)
    return stage.played(actor_id)


def end_action(stage: Stage, actor: str) -> Stage:
    return spend_action(stage, _in_conflict(stage, actor).id)


def full_defence(stage: Stage, actor: str) -> Stage:
    return braced(spend_action(stage, _in_conflict(stage, actor).id, on_full_defence=True), actor)


def guard(stage: Stage, actor: str, target: str) -> Stage:
    if stage.actor(target).id == actor:
        raise Refusal("Choose someone else to defend.")
    return spend_action(stage, _in_conflict(stage, actor).id, guards=target)


def defer(stage: Stage, actor: str) -> Stage:
    deferred = stage.with_place(_in_conflict(stage, actor).id, defers=True)
    return _no_longer_cutting_in(deferred, actor)


def cut_in(stage: Stage, actor: str) -> Stage:
    who = _in_conflict(stage, actor)
    if not who.place.defers:
        raise Refusal(f"{who.name} can cut in only after deferring.")
    return stage.with_scene(conflict=conflict_of(stage).but(cutting_in=actor))


def win_tie(stage: Stage, actor: str) -> Stage:
    highest = max(each.place.precedence for each in stage.present or [stage.actor(actor)])
    return stage.with_place(_in_conflict(stage, actor).id, precedence=highest + 1)


def _with_initiative(stage: Stage, actor: Actor, term: Term) -> Stage:
    others = (each for each in actor.place.initiative if each.id != term.id)
    return stage.with_place(actor.id, initiative=(*others, term))


def hurry(stage: Stage, actor: str, aspect: str) -> Stage:
    """FATE raises initiative for the whole conflict, by more if it goes through an aspect."""
    who = _in_conflict(stage, actor)
    if not aspect:
        term = Term(id=stage.key, source="FATE", amount=PLAIN_FATE_BONUS)
        return _with_initiative(stage.with_fate(actor, -1), who, term)
    used = aspect_for(stage, who, aspect)
    if any(term.id == used.id for term in who.place.initiative):
        raise Refusal(f"“{used.text}” has raised their initiative already. Choose another aspect.")
    term = term_for(stage, who, used, ASPECT_BONUS).but(id=used.id)
    return _with_initiative(pay_for(stage, who, used), who, term)


def hurry_by_stunt(stage: Stage, actor: str, edge: str) -> Stage:
    who = _in_conflict(stage, actor)
    for each in initiative_edges(stage, who):
        if each.term.id == edge:
            paid = stage.with_fate(actor, -each.term.fate).with_stunt_used(actor, each.term.stunt)
            return _with_initiative(paid, who, each.term)
    raise Refusal("That stunt would not move them up.")


def set_initiative(stage: Stage, actor: str, number: int) -> Stage:
    who = _in_conflict(stage, actor)
    ruled = sum(term.amount for term in who.place.initiative if term.id == CONTROLS_WORD)
    change = number - initiative(stage, who) + ruled
    return _with_initiative(stage, who, Term(id=CONTROLS_WORD, source="Control", amount=change))
