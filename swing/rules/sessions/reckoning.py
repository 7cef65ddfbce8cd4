"""One night: how it found things, what Control wrote down, and what follows from the two."""

from collections.abc import Mapping
from functools import partial
from typing import Self

from pydantic import NonNegativeInt

from swing.rules.agents.agent import with_slot_written
from swing.rules.basics.frozen import Frozen
from swing.rules.careers import service
from swing.rules.condition import healing
from swing.rules.house.house_rules import FateRefresh
from swing.rules.mechanics.harm import Track
from swing.rules.plots.plot import Status
from swing.rules.sessions.situation import CampaignFacts, FateAndHarm, Situation


class Harm(Frozen):
    """The boxes that were filled in for one agent. Blank text clears a slot."""

    fate: NonNegativeInt | None = None
    stress: dict[Track, NonNegativeInt] = {}
    consequences: dict[str, str] = {}

    def written_on(self, fate_and_harm: FateAndHarm) -> FateAndHarm:
        consequences = fate_and_harm.consequences
        for slot, text in self.consequences.items():
            consequences = with_slot_written(consequences, slot, text)
        fate = fate_and_harm.fate if self.fate is None else self.fate
        return fate_and_harm.but(
            fate=fate, stress=fate_and_harm.stress | self.stress, consequences=consequences
        )

    def amended(self, by: "Harm", found: FateAndHarm) -> "Harm":
        """A box that is put back to what the night found is as if it had never been filled in."""
        fate, stress = self.fate, self.stress | by.stress
        if by.fate is not None:
            fate = None if by.fate == found.fate else by.fate
        texts = {slot: each.text for slot, each in found.consequences.items()}
        return Harm(
            fate=fate,
            stress={t: n for t, n in stress.items() if by.stress.get(t) != found.stress.get(t)},
            consequences={
                slot: text
                for slot, text in (self.consequences | by.consequences).items()
                if by.consequences.get(slot) != texts.get(slot, "")
            },
        )


class Reckoning(Frozen):
    """A night can be played again from this. What was marked live is already in `found`."""

    found: Situation
    # The journal's entry after which it takes effect.
    at: NonNegativeInt
    fate_refresh: FateRefresh = "mission"
    # A live session has had its start by the time that it is reckoned.
    is_on_paper: bool = False
    harm: dict[str, Harm] = {}
    earned_in: tuple[str, ...] = ()
    days: NonNegativeInt = 0
    outcomes: dict[str, Status] = {}
    refresh_by_order: bool = False

    def amended(
        self, harm: Mapping[str, Harm], outcomes: Mapping[str, Status], facts: CampaignFacts
    ) -> Self:
        """With these boxes changed. For a mission, `RUNNING` means only that it is not over."""
        found = self.as_begun(facts)
        written = self.harm | {
            id_: self.harm.get(id_, Harm()).amended(each, found.agents[id_])
            for id_, each in harm.items()
            if id_ in found.agents
        }
        ended = self.outcomes | dict(outcomes)
        for id_, outcome in outcomes.items():
            was = found.status(id_)
            if outcome is (was if was.is_over else Status.RUNNING):
                del ended[id_]
        return self.but(harm={id_: n for id_, n in written.items() if n != Harm()}, outcomes=ended)

    def as_begun(self, facts: CampaignFacts) -> Situation:
        rules = facts.rules.but(fate_refresh=self.fate_refresh)
        refreshes = self.is_on_paper and service.session_refreshes_fate(rules)
        return self.found.refreshed() if refreshes else self.found

    def as_written(self, facts: CampaignFacts) -> Situation:
        """When play stopped: before the days, and before any mission ended."""
        begun = self.as_begun(facts)
        harmed = {
            id_: self.harm[id_].written_on(fate_and_harm)
            for id_, fate_and_harm in begun.agents.items()
            if id_ in self.harm
        }
        return begun.but(agents=begun.agents | harmed).starting(self.earned_in)

    def as_left(self, facts: CampaignFacts) -> Situation:
        written = self.as_written(facts)
        heal = partial(healing.pass_days, days=self.days, rules=facts.rules)
        healed = written.changing({*written.refresh, *self.harm}, heal, facts)
        return self._with_outcomes(healed, facts)

    def _with_outcomes(self, before: Situation, facts: CampaignFacts) -> Situation:
        after, ending = before.but(missions=before.missions | self.outcomes), set()
        for id_, outcome in self.outcomes.items():
            if outcome.is_over and not before.status(id_).is_over:
                ending.add(id_)
            if outcome.is_finished and not before.status(id_).is_finished:
                after = after.starting(facts.sequels.get(id_, ()))
        refreshes = ending and service.ending_refreshes_fate(
            facts.rules.but(fate_refresh=self.fate_refresh),
            others_running=bool(before.running - ending),
            by_order=self.refresh_by_order,
        )
        return after.refreshed() if refreshes else after
