"""What can still be done to an open roll, and the chance that each choice leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from characters.dice.menus import DIFFICULTIES, Menu, aspect_menu, skill_menu
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.mechanics.tables import (
    ASPECT_BONUS,
    MOST_FOR_TAKING_CARE,
    PLAIN_FATE_BONUS,
    SECOND_SKILL_BONUS,
)
from swing.rules.table import spending
from swing.rules.table.aspects import aspects_for, is_free
from swing.rules.table.chances import chance_for
from swing.rules.table.edges import BUSY, SUPPORT, Edge, support
from swing.rules.table.events import HAZARD, Aim, Attempt, Roll, Term
from swing.rules.table.rolling import CONTROLS_WORD
from swing.rules.table.stage import Stage


@dataclass(frozen=True)
class Switch:
    id: str
    name: str
    effect: str
    when: str
    is_on: bool
    chance: str


class Chooser:
    """Works out the chance that each choice would leave."""

    def __init__(self, stage: Stage, roll: Roll, attempt: Attempt) -> None:
        self.stage, self.roll, self.attempt = stage, roll, attempt
        self.actor = None if attempt.id == HAZARD else stage.actor(attempt.id)
        self._by_change: dict[int, str] = {}

    def chance(self, attempt: Attempt) -> str:
        chance = chance_for(self.roll.with_attempt(attempt), self.attempt.id)
        return "" if chance is None else percent(chance)

    def chance_with(self, change: int) -> str:
        if change not in self._by_change:
            term = Term(id="supposing", source="", amount=change)
            self._by_change[change] = self.chance(self.attempt.with_term(term))
        return self._by_change[change]

    def chance_of_hindering(self) -> str:
        rival = spending.rival_of(self.roll, self.attempt.id)
        term = Term(id="supposing", source="", amount=-ASPECT_BONUS)
        return self.chance(rival.with_term(term)) if rival else ""

    def amount_of(self, *, id_: str = "", group: str = "") -> int:
        return sum(
            n.amount for n in self.attempt.terms if n.id == id_ or (group and n.group == group)
        )

    def choices(self) -> dict[str, Any]:
        """A chance is blank on an open roll, and None where the choice is not on offer."""
        stage, roll, attempt, actor = self.stage, self.roll, self.attempt, self.actor
        is_control, fate = stage.participant.is_control, actor.fate if actor else 0
        has_swing_die = actor and actor.swing_dice and not attempt.uses_swing_die
        is_defending = attempt.id != roll.acting.id
        may_set_difficulty = not roll.defence and (is_control or roll.difficulty is None)
        colours = ("white", "red", "blue") if attempt.uses_swing_die else ("white", "red")
        wanted = () if attempt.is_thrown else colours[2:] if attempt.dice else colours
        switches = list(self.switches())
        with_swing_die = attempt.but(uses_swing_die=True)
        return {
            "dice_wanted": wanted,
            "throws_real_dice": stage.throws_real_dice(attempt.id),
            "dice_to_type": wanted or (colours if attempt.is_typed or is_control else ()),
            "fate": fate,
            "switches": [each for each in switches if each.id != BUSY],
            "rare_switches": [each for each in switches if each.id == BUSY],
            "aspects": self.aspects(),
            "fate_chance": self.chance_with(PLAIN_FATE_BONUS) if fate else None,
            "swing_chance": self.chance(with_swing_die) if has_swing_die else None,
            "boost_chance": self.chance_with(ASPECT_BONUS),
            "reroll_chance": self.chance(spending.picked_up(attempt))
            if attempt.is_thrown
            else None,
            "can_hinder": bool(roll.defence),
            "hinder_chance": self.chance_of_hindering(),
            "swaps": tuple(self.swaps()),
            "seconds": tuple(self.seconds()),
            "skills": skill_menu(actor) if actor and is_defending and not attempt.dice else (),
            "skill": attempt.skill,
            "times": tuple(self.times()),
            "difficulties": DIFFICULTIES if may_set_difficulty else (),
            "difficulty": roll.difficulty,
            "modifier": self.amount_of(id_=CONTROLS_WORD) if is_control else None,
            "can_stay_awake": roll.aim is Aim.STAY_AWAKE and fate > 0,
        }

    def switches(self) -> Iterator[Switch]:
        for edge in spending.edges_on(self.stage, self.roll, self.attempt) if self.actor else ():
            term, is_on = edge.term, self.attempt.has(edge.term.id)
            flipped = self.attempt.without_term(term.id) if is_on else self.attempt.with_term(term)
            chance = self.chance_with(flipped.bonus - self.attempt.bonus)
            yield Switch(term.id, term.source, _effect_of(edge), edge.when, is_on, chance)

    def aspects(self) -> Menu:
        stage, actor = self.stage, self.actor
        if actor is None:
            return ()
        helpful = (each for each in aspects_for(stage, actor) if not each.only_compels)
        unused = (n for n in helpful if n.id not in self.roll.aspects_used)
        return aspect_menu(
            stage, actor, [n for n in unused if actor.fate or is_free(stage, actor, n)]
        )

    def swaps(self) -> Iterator[tuple[str, str]]:
        actor = self.actor
        if actor is None or not actor.fate:
            return
        in_use = spending.level_in_use(actor, self.attempt)
        for key, name in skill_menu(actor):
            if (gain := actor.level(key) - in_use) > 0:
                yield key, _with_chance(name, self.chance_with(gain))

    def seconds(self) -> Iterator[tuple[str, str]]:
        actor, skill = self.actor, self.attempt.skill
        if actor is None:
            return
        yield "", "None"
        now, in_use = self.amount_of(group=SUPPORT), spending.level_in_use(actor, self.attempt)
        effects = {
            help_: _with_chance(f"for {ladder.signed(help_)}", self.chance_with(help_ - now))
            for help_ in (-SECOND_SKILL_BONUS, 0, SECOND_SKILL_BONUS)
        }
        for key, name, level in actor.skills:
            if key != skill:
                yield key, f"{name}, {effects[support(level, in_use)]}"

    def times(self) -> Iterator[Switch]:
        taken = self.amount_of(id_=spending.TIME)
        for steps in (
            range(1, MOST_FOR_TAKING_CARE + 1) if spending.can_take_time(self.roll) else ()
        ):
            wanted = 0 if steps == taken else steps
            chance = self.chance_with(wanted - taken)
            yield Switch(str(wanted), "", ladder.signed(steps), "", steps == taken, chance)


def offered(edge: Edge) -> Switch:
    """One that is taken once and for all, so is never shown as on."""
    return Switch(edge.term.id, edge.term.source, _effect_of(edge), edge.when, False, "")


def _effect_of(edge: Edge) -> str:
    term = edge.term
    parts = {
        ladder.signed(term.amount): term.amount,
        f"{ladder.signed(term.stress)} stress": term.stress,
        f"{term.fate} FATE": term.fate,
    }
    return ", ".join(words for words, applies in parts.items() if applies)


def _with_chance(name: str, chance: str) -> str:
    return f"{name} · {chance}" if chance else name
