"""What can still be done to an open roll, and the chance that each choice leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from characters.dice.menus import DIFFICULTIES, FREE, Menu, aspects_to_spend, skill_menu
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.mechanics.tables import (
    ASPECT_BONUS,
    PLAIN_FATE_BONUS,
    SECOND_SKILL_BONUS,
    book_tables,
)
from swing.rules.mechanics.time import steps_in_words, time_after
from swing.rules.table.rolls import spending
from swing.rules.table.rolls.chances import chance_for
from swing.rules.table.rolls.edges import (
    BUSY,
    CONTROLS_WORD,
    REROLL,
    Edge,
    Side,
    level_in_use,
    support,
)
from swing.rules.table.rolls.weighing import weighed
from swing.rules.table.state.events import HAZARD, SUPPORT, SWAP, Aim, Attempt, Roll, Term
from swing.rules.table.state.stage import Stage

BEST_FEW = 3
_USUAL_TIMES = tuple(enumerate(book_tables().time))
_A_FEW_MINUTES = 4


@dataclass(frozen=True)
class Switch:
    id: str
    name: str
    effect: str
    when: str
    is_on: bool
    chance: str


@dataclass(frozen=True)
class Way:
    """One way to do better. It is a `move`, which may need an aspect, or else a `switch`."""

    move: str
    name: str
    price: str
    odds: Fraction | None
    # Roughly what it adds, for choosing between those with the same odds.
    gain: float
    needs_an_aspect: bool = False
    switch: Switch | None = None

    @property
    def chance(self) -> str:
        return "" if self.odds is None else percent(self.odds)


class Chooser:
    """Works out the chance that each choice would leave."""

    def __init__(self, stage: Stage, roll: Roll, attempt: Attempt) -> None:
        self.stage, self.roll, self.attempt = stage, roll, attempt
        self.actor = None if attempt.id == HAZARD else stage.actor(attempt.id)
        self._by_change: dict[int, Fraction | None] = {}

    def odds(self, attempt: Attempt) -> Fraction | None:
        return chance_for(self.roll.with_attempt(attempt), self.attempt.id)

    def odds_with(self, change: int) -> Fraction | None:
        if change not in self._by_change:
            self._by_change[change] = self.odds(_supposing(self.attempt, change))
        return self._by_change[change]

    def chance_with(self, change: int) -> str:
        odds = self.odds_with(change)
        return "" if odds is None else percent(odds)

    def amount_of(self, *, id_: str = "", group: str = "") -> int:
        return sum(
            n.amount for n in self.attempt.terms if n.id == id_ or (group and n.group == group)
        )

    def choices(self) -> dict[str, Any]:
        """A chance is blank on an open roll."""
        stage, roll, attempt, actor = self.stage, self.roll, self.attempt, self.actor
        is_control, fate = stage.participant.is_control, actor.fate if actor else 0
        is_defending = attempt.id != roll.acting.id
        may_set_difficulty = not roll.defence and (is_control or roll.difficulty is None)
        colours = ("white", "red", "blue") if attempt.uses_swing_die else ("white", "red")
        wanted = () if attempt.is_thrown else colours[2:] if attempt.dice else colours
        aspects = aspects_to_spend(stage, roll, actor) if actor else ()
        best_ways, other_ways = self.ways(aspects)
        return {
            "dice_wanted": wanted,
            "throws_real_dice": stage.throws_real_dice(attempt.id),
            "dice_to_type": wanted or (colours if attempt.is_typed or is_control else ()),
            "fate": fate,
            "best_ways": best_ways,
            "other_ways": other_ways,
            "aspects": aspects,
            "swaps": tuple(self.swaps()),
            "seconds": tuple(self.seconds()),
            "skills": skill_menu(actor) if actor and is_defending and not attempt.dice else (),
            "skill": attempt.skill,
            "times": tuple(self.times()),
            "time_taken": spending.steps_of_time(attempt),
            "usual_times": _USUAL_TIMES,
            "usual_time": _A_FEW_MINUTES if roll.usual_time is None else roll.usual_time,
            "difficulties": DIFFICULTIES if may_set_difficulty else (),
            "difficulty": roll.difficulty,
            "modifier": self.amount_of(id_=CONTROLS_WORD) if is_control else None,
            "can_stay_awake": roll.aim is Aim.STAY_AWAKE and fate > 0,
        }

    def ways(self, aspects: Menu) -> tuple[list[Way], list[Way]]:
        """The best few, and the rest. What is free or already chosen is always among the first."""
        free: list[Way] = []
        rare: list[Way] = []
        priced = list(self._ways_to_spend(aspects))
        for edge in spending.switches_on(self.stage, self.roll, self.attempt):
            way = self._switching(edge)
            if self.attempt.has(edge.term.id) or not (edge.term.fate or edge.term.id == BUSY):
                free.append(way)
            elif self.actor and edge.term.fate > self.actor.fate:
                continue
            elif edge.does and not edge.term.group.startswith(REROLL):
                # It does nothing for the odds, so they cannot rank it.
                free.append(way)
            else:
                (rare if edge.term.id == BUSY else priced).append(way)
        priced.sort(key=lambda way: (-(way.odds or 0), -way.gain))
        # FATE is not pressed on someone who has already won, or whom it cannot help.
        helpful = [way for way in priced if way.odds != 0 and self.odds_with(0) != 1]
        few = min(BEST_FEW - bool(free), len(helpful))
        return free + priced[:few], priced[few:] + rare

    def _switching(self, edge: Edge) -> Way:
        term, is_on = edge.term, self.attempt.has(edge.term.id)
        flipped = self.attempt.without_term(term.id) if is_on else self.attempt.with_term(term)
        if term.group.startswith(REROLL):
            flipped = spending.picked_up(flipped)
        elif term.group == SWAP:
            flipped = self._weighed(flipped)
        odds = self.odds(flipped)
        chance = "" if odds is None else percent(odds)
        switch = Switch(term.id, term.source, _effect_of(edge), edge.when, is_on, chance)
        return Way("switch", "", "", odds, flipped.bonus - self.attempt.bonus, switch=switch)

    def _weighed(self, attempt: Attempt) -> Attempt:
        """Another skill brings its own stunts."""
        _, roll = weighed(self.stage, self.roll.with_attempt(attempt), self.roll)
        return next(each for each in roll.attempts if each.id == attempt.id)

    def _ways_to_spend(self, aspects: Menu) -> Iterator[Way]:
        actor, attempt = self.actor, self.attempt
        if aspects:
            price = "One is free" if aspects[0][1].startswith(FREE) else "1 FATE"
            by_aspect = partial(Way, price=price, needs_an_aspect=True)
            odds = self.odds_with(ASPECT_BONUS)
            yield by_aspect(
                "boost", f"Add {ASPECT_BONUS} with an aspect", odds=odds, gain=ASPECT_BONUS
            )
            if attempt.is_thrown:
                odds, luck = self.odds(spending.picked_up(attempt)), attempt.effort - attempt.bonus
                yield by_aspect("reroll", "Reroll with an aspect", odds=odds, gain=-luck)
            if (
                rival := spending.rival_of(self.stage, self.roll, attempt.id)
                if self.roll.defence
                else None
            ):
                odds = self.odds(_supposing(rival, -ASPECT_BONUS))
                # It does what adding 2 does, so it need not take the place of another way.
                yield by_aspect("hinder", f"Take {ASPECT_BONUS} off theirs", odds=odds, gain=0)
        if actor and actor.fate:
            odds = self.odds_with(PLAIN_FATE_BONUS)
            yield Way("spend_fate", f"Add {PLAIN_FATE_BONUS}", "1 FATE", odds, PLAIN_FATE_BONUS)
        if actor and actor.swing_dice and not attempt.uses_swing_die:
            odds = self.odds(attempt.but(uses_swing_die=True))
            yield Way("spend_swing_die", "Throw a SWING die", "It replaces a worse die", odds, 1.5)

    def swaps(self) -> Iterator[tuple[str, str]]:
        actor = self.actor
        if actor is None or not actor.fate:
            return
        side = Side(self.stage, self.roll, self.attempt)
        in_use = side.worth(self.attempt.skill_in_use)
        for key, name in skill_menu(actor):
            if (gain := side.worth(key) - in_use) > 0:
                yield key, _with_chance(name, self.chance_with(gain))

    def seconds(self) -> Iterator[tuple[str, str]]:
        actor, skill = self.actor, self.attempt.skill
        if actor is None:
            return
        yield "", "None"
        now, in_use = self.amount_of(group=SUPPORT), level_in_use(actor, self.attempt)
        effects = {
            help_: _with_chance(f"for {ladder.signed(help_)}", self.chance_with(help_ - now))
            for help_ in (-SECOND_SKILL_BONUS, 0, SECOND_SKILL_BONUS)
        }
        for key, name, level in actor.skills:
            if key != skill:
                yield key, f"{name}, {effects[support(level, in_use)]}"

    def times(self) -> Iterator[tuple[int, str]]:
        taken, usual = spending.steps_of_time(self.attempt), self.roll.usual_time
        for steps in spending.times_to_take(self.roll):
            pace = steps_in_words(steps) if steps else "the usual time"
            words = pace.capitalize() if usual is None else time_after(usual, steps)
            price = f", for {ladder.signed(steps)}" if steps else ""
            yield steps, _with_chance(words + price, self.chance_with(steps - taken))


def _supposing(attempt: Attempt, change: int) -> Attempt:
    return attempt.with_term(Term(id="supposing", source="", amount=change))


def offered(edge: Edge, *, is_on: bool = False) -> Switch:
    """One that has no chance to show."""
    return Switch(edge.term.id, edge.term.source, _effect_of(edge), edge.when, is_on, "")


def _effect_of(edge: Edge) -> str:
    term = edge.term
    parts = {
        ladder.signed(term.amount): term.amount,
        f"{ladder.signed(term.stress)} stress": term.stress,
        edge.does: edge.does,
        f"{term.fate} FATE": term.fate,
    }
    return ", ".join(words for words, applies in parts.items() if applies)


def _with_chance(name: str, chance: str) -> str:
    return f"{name} · {chance}" if chance else name
