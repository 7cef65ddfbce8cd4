"""The stunts and kit that bear on one side of a roll, as it now stands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from swing.rules.agents.option_records import records_on
from swing.rules.catalogue import roll_effects as effects
from swing.rules.catalogue.occasions import Occasion, Situational
from swing.rules.mechanics.tables import BUSY_PENALTY, SECOND_SKILL_BONUS
from swing.rules.mechanics.time import steps_in_words
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import SUPPORT, SWAP, Aim, Attempt, Roll, Term, sum_of
from swing.rules.table.state.knacks import Knack
from swing.rules.table.state.occasions import (
    SPRAY,
    VOLLEY,
    Occasions,
    aspects_exploited,
    occasions_on,
    possible_on,
)
from swing.rules.table.state.stage import Stage

BUSY, CONTROLS_WORD, REROLL = "busy", "control", "reroll"

_Effect = TypeVar("_Effect", bound=Situational)


@dataclass(frozen=True)
class Edge:
    """A switch. `when` finishes "This applies ...", and `does` is what no sum shows."""

    term: Term
    when: str = ""
    does: str = ""
    effects: tuple[Situational, ...] = ()

    @property
    def is_automatic(self) -> bool:
        return not (self.when or self.term.fate or self.term.group or self.term.stunt)

    def adding(self, does: str = "", **changes: object) -> "Edge":
        return replace(self, term=self.term.but(**changes), does=does)


def edge_for(knack: Knack[Situational], *, is_known: bool = True) -> Edge:
    """It adds nothing yet. Unless its occasion `is_known`, even a certain one has to be asked."""
    effect = knack.effect
    term = Term(id=knack.id, source=knack.name, fate=int(effect.costs_fate), stunt=knack.uses_up)
    return Edge(term, "" if effect.is_certain and is_known else effect.when, effects=(effect,))


def support(second: int, first: int) -> int:
    """A second skill helps if its level is the higher, and hinders if it is the lower."""
    return max(-SECOND_SKILL_BONUS, min(SECOND_SKILL_BONUS, second - first))


def level_in_use(actor: Actor, attempt: Attempt) -> int:
    """That of the skill rolled, or of any that has been swapped in."""
    return actor.level(attempt.skill) + sum_of(n for n in attempt.terms if n.group == SWAP)


def can_take_time(roll: Roll) -> bool:
    leisurely = (Aim.TASK, Aim.UNCOVER, Aim.MANOEUVRE, Aim.BYPASS, Aim.TREAT)
    return roll.aim in leisurely and not roll.defence


def _both(first: Edge, second: Edge) -> Edge:
    amount, stress = first.term.amount + second.term.amount, first.term.stress + second.term.stress
    added = first.adding(first.does or second.does, amount=amount, stress=stress)
    return replace(added, effects=(*first.effects, *second.effects))


def _merged(edges: list[Edge]) -> list[Edge]:
    """All that one stunt does on one condition is one switch."""
    merged: dict[object, Edge] = {}
    for edge in edges:
        term = edge.term
        key = (term.source, edge.when, term.fate, term.group) if edge.when else term.id
        merged[key] = _both(merged[key], edge) if key in merged else edge
    return list(merged.values())


@dataclass(frozen=True)
class Side:
    """One actor's part in a roll."""

    stage: Stage
    roll: Roll
    attempt: Attempt

    @cached_property
    def actor(self) -> Actor:
        return self.stage.actor(self.attempt.id)

    @cached_property
    def occasions(self) -> Occasions:
        return occasions_on(self.stage, self.roll, self.attempt)

    def occasions_for(self, knack: Knack[object]) -> Occasions:
        is_its_own = Occasion.ACTING in self.occasions and knack.source == self.roll.begun_by
        return self.occasions | {Occasion.BEGUN_BY_THIS} if is_its_own else self.occasions

    def offered(self, kind: type[_Effect]) -> Iterator[tuple[Edge, _Effect]]:
        for knack in self.actor.knacks(kind):
            effect, known = knack.effect, self.occasions_for(knack)
            if effect.suits(known):
                yield edge_for(knack), effect
            elif effect.when and effect.might_suit(known, possible_on(self.roll)):
                yield edge_for(knack, is_known=False), effect

    def stunts_edges(self) -> list[Edge]:
        sums = [*self._bonuses(), *self._harm(), *self._haste()]
        let_offs = [*self._cancelled_penalties(), *self._ways_out_of_bad_dice()]
        return [*self._swaps(), *_merged(sums), *let_offs, *self._from_allies()]

    def _bonuses(self) -> Iterator[Edge]:
        for edge, effect in self.offered(effects.RollBonus):
            if effect.empties_weapon and not self._is_one_round:
                continue
            if effect.covers(self.attempt.skill_in_use):
                other = self.actor.level(effect.or_skill) if effect.or_skill else effect.bonus
                times = aspects_exploited(self.roll, self.attempt) if effect.for_each_aspect else 1
                yield edge.adding(amount=max(effect.bonus, other) * times)

    @property
    def _is_one_round(self) -> bool:
        """From a magazine that can run out. A plain roll might be."""
        is_a_volley = self.attempt.has(VOLLEY) or self.attempt.has(SPRAY)
        return not self.roll.blow or (bool(self.roll.blow.weapon) and not is_a_volley)

    def _harm(self) -> Iterator[Edge]:
        """A blow is still a punch, whatever skill has been swapped in to land it."""
        skill = self.attempt.skill
        if self.roll.aim is Aim.FALL:
            # A shorter fall is easier as well as softer.
            for edge, fall in self.offered(effects.ShorterFall):
                rows = min(fall.rows, int(self.roll.target))
                yield edge.adding(amount=rows, stress=-rows)
        if Occasion.ATTACKING not in self.occasions:
            return
        for edge, damage in self.offered(effects.ExtraDamage):
            if damage.covers(skill):
                yield edge.adding(stress=damage.stress)
        victim = self.stage.actor(self.roll.attempts[1].id)
        is_a_crowd = victim.is_a_squad or (self.roll.is_over_an_area and self.roll.attempts[2:])
        if is_a_crowd or Occasion.AT_A_VEHICLE in self.occasions:
            return
        for edge, effect in self.offered(effects.Afflicts):
            if effect.covers(skill) and effect.affliction.knocks_out:
                yield edge.adding("knocks them out", group="knock-out")
            elif effect.covers(skill) and not victim.minion:
                yield edge.adding("forces a consequence", group="consequence")

    def _haste(self) -> Iterator[Edge]:
        is_timed = can_take_time(self.roll)
        for edge, effect in self.offered(effects.SavesTime) if is_timed else ():
            if effect.covers(self.attempt.skill_in_use):
                yield edge.adding(steps_in_words(-effect.steps))

    def _cancelled_penalties(self) -> Iterator[Edge]:
        penalty = -sum_of(term for term in self.attempt.terms if term.id == CONTROLS_WORD)
        for edge, cancel in self.offered(effects.CancelsPenalty) if penalty > 0 else ():
            amount = (penalty + 1) // 2 if cancel.half else min(penalty, cancel.most or penalty)
            if cancel.covers(self.attempt.skill_in_use):
                yield edge.adding(amount=amount, group="penalty")

    def _ways_out_of_bad_dice(self) -> Iterator[Edge]:
        attempt, skill, difficulty = self.attempt, self.attempt.skill_in_use, self.roll.difficulty
        if difficulty is not None and level_in_use(self.actor, attempt) >= difficulty:
            for edge, certainty in self.offered(effects.IgnoresDice):
                shortfall = difficulty - attempt.without_term(edge.term.id).effort
                if attempt.is_thrown and shortfall > 0 and certainty.covers(skill):
                    yield edge.adding(amount=shortfall, group="certainty")
        for edge, again in self.offered(effects.Rerolls):
            is_due = Occasion.LOSING in self.occasions and again.covers(skill)
            if is_due or attempt.has(edge.term.id):
                yield edge.adding("rerolls", amount=again.bonus, group=f"{REROLL}-{edge.term.id}")

    @cached_property
    def _sure_bonuses(self) -> list[effects.RollBonus]:
        return [each for edge, each in self.offered(effects.RollBonus) if edge.is_automatic]

    def worth(self, skill: str) -> int:
        """Its level, with the stunts that always add to it."""
        bonuses = (each.bonus for each in self._sure_bonuses if each.covers(skill))
        return self.actor.level(skill) + sum(bonuses)

    def _swaps(self) -> Iterator[Edge]:
        """Only those that would help."""
        actor, skill = self.actor, self.attempt.skill
        for edge, swap in self.offered(effects.SkillSwap):
            others: tuple[str, ...] = ()
            if not swap.instead_of or skill in swap.instead_of:
                others = swap.use or tuple(actor.levels)
            elif swap.both_ways and skill in swap.use:
                others = swap.instead_of
            able = (each for each in others if actor.level(each) >= swap.at_least)
            other = max(able, key=self.worth, default=skill)
            named = f"{edge.term.source}: {actor.rules.skill_name(other)}"
            if swap.how != "support" and self.worth(other) > self.worth(skill):
                gain = actor.level(other) - actor.level(skill)
                yield edge.adding(source=f"{named} instead", amount=gain, group=SWAP, skill=other)
            elif swap.how != "replace" and actor.level(other) > level_in_use(actor, self.attempt):
                source = f"{named} in support"
                yield edge.adding(source=source, amount=SECOND_SKILL_BONUS, group=SUPPORT)

    def _from_allies(self) -> Iterator[Edge]:
        """A stunt helps once, however many have it."""
        actor, stage = self.actor, self.stage
        counted = {knack.source for knack in actor.knacks(effects.ChangesAnothersRoll)}
        for ally in stage.standing:
            could_help = ally.is_team == actor.is_team and ally.sheet.stunts
            if not could_help or stage.zones_between(actor, ally):
                continue
            for knack in ally.knacks(effects.ChangesAnothersRoll):
                effect = knack.effect
                is_apt = effect.bonus > 0 and effect.covers(self.attempt.skill_in_use)
                if is_apt and knack.source not in counted:
                    counted.add(knack.source)
                    source = f"{ally.name}’s {knack.name}"
                    term = Term(id=f"{ally.id}-{knack.id}", source=source, amount=effect.bonus)
                    yield Edge(term, effect.when)

    def other_edges(self) -> Iterator[Edge]:
        sheet, rules = self.actor.sheet, self.stage.rules
        for option in records_on(sheet, rules):
            for extra in option.modifiers(sheet, self.attempt.skill_in_use, rules):
                yield Edge(Term(id=extra.id, source=extra.source, amount=extra.amount), extra.when)
        busy = Term(id=BUSY, source="Busy", amount=BUSY_PENALTY)
        yield Edge(busy, "while also at work on something else")
