"""Correcting a night: it is played again, and so is everything that came after it.

A later night does again what its form said. So does whatever was done to the whole team between
nights. Any other box that changed between nights was changed by hand, and keeps what it was given.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from swing.rules.condition import healing, play
from swing.rules.sessions.reckoning import Reckoning
from swing.rules.sessions.situation import CampaignFacts, Situation


@dataclass(frozen=True)
class Rest:
    """Something that was done to the whole team, at the journal's entry `at`."""

    at: int
    days: int = 0
    clears_stress: bool = False
    refreshes_fate: bool = False

    def taken(self, situation: Situation, facts: CampaignFacts) -> Situation:
        heal = partial(healing.pass_days, days=self.days, rules=facts.rules)
        situation = situation.changing(situation.refresh, heal, facts)
        if self.clears_stress:
            situation = situation.changing(situation.refresh, play.clear_stress, facts)
        return situation.refreshed() if self.refreshes_fate else situation


@dataclass(frozen=True)
class _Interval:
    """From how one night left things to how the next found them."""

    left: Situation
    rests: Sequence[Rest]
    found: Situation

    def passed(self, situation: Situation, facts: CampaignFacts) -> Situation:
        expected = self.left.but(refresh=self.found.refresh)
        situation = situation.but(refresh=self.found.refresh)
        for rest in self.rests:
            expected, situation = rest.taken(expected, facts), rest.taken(situation, facts)
        return situation.with_changes(expected, self.found)


@dataclass(frozen=True)
class History:
    """Some nights by id, in their order, and all that has happened since the first of them."""

    nights: Mapping[str, Reckoning]
    rests: Sequence[Rest]
    now: Situation

    def as_the_last_left_it(self, facts: CampaignFacts) -> "History":
        """For a night that is being logged, whose refresh has not yet reached the sheets."""
        *_, last = self.nights.values()
        return replace(self, now=self.now.with_changes(last.found, last.as_left(facts)))


def correct(
    history: History, night: str, corrected: Reckoning, order: Sequence[str], facts: CampaignFacts
) -> History:
    """If the night has a new place in the `order`, it goes straight after the one before it."""
    steps = _steps(history, facts)
    situation = _start(history)
    if order != list(history.nights):
        follows = [None, *order][order.index(night)]
        steps.remove(night)
        steps.insert(steps.index(follows) + 1 if follows else 0, night)
        corrected = corrected.but(at=history.nights[follows].at if follows else 0)
        if not follows:
            # Whatever the first night found was done after this one.
            first_at = next(iter(history.nights.values())).at
            rests = [rest for rest in history.rests if rest.at <= first_at]
            steps.insert(1, _Interval(situation.unharmed(), rests, situation))
            situation = situation.unharmed()

    nights = {}
    for step in steps:
        if isinstance(step, _Interval):
            situation = step.passed(situation, facts)
            continue
        reckoning = history.nights[step]
        if step == night:
            situation = _with_amends(situation, reckoning.found, corrected.found)
            reckoning = corrected
        nights[step] = reckoning.but(found=_only_its_own(situation, reckoning))
        situation = reckoning.but(found=situation).as_left(facts)
    return History(nights, history.rests, situation)


def _start(history: History) -> Situation:
    """An agent who joined later is there already, as they were first found, but is not serving."""
    situations = [*(each.found for each in history.nights.values()), history.now]
    agents = {id_: n for each in reversed(situations) for id_, n in each.agents.items()}
    return situations[0].but(agents=agents)


def _steps(history: History, facts: CampaignFacts) -> list[str | _Interval]:
    steps: list[str | _Interval] = []
    left, later = _start(history), [*history.nights.values()][1:]
    for (id_, night), after in zip(history.nights.items(), [*later, None], strict=True):
        found = night.found.but(agents=left.agents | night.found.agents)
        left = night.but(found=found).as_left(facts)
        rests = [n for n in history.rests if night.at < n.at and (not after or n.at <= after.at)]
        steps += [id_, _Interval(left, rests, after.found if after else history.now)]
    return steps


def _with_amends(situation: Situation, found: Situation, amended: Situation) -> Situation:
    return situation.with_changes(found, amended).but(refresh=situation.refresh)


def _only_its_own(situation: Situation, night: Reckoning) -> Situation:
    wanted = {*situation.refresh, *night.harm}
    return situation.but(agents={id_: n for id_, n in situation.agents.items() if id_ in wanted})
