"""What a run's requests come to."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

ACTION, ROLL_SHOWN = "action", "roll shown"
MOST_ACTION_MS, MOST_ROLL_SHOWN_MS, MOST_MB = 250, 2000, 250
LEAST_ANSWERED, MOST_RECOVERY_SECONDS = 0.99, 10
# After an overload, the site has recovered when nothing takes this long any more.
SLUGGISH_MS = 1000


class Timing(NamedTuple):
    name: str
    ms: float
    has_failed: bool
    ended_at: float


@dataclass
class Run:
    tables: int
    timings: list[Timing]
    peaks_mb: list[int]
    entries: int

    def percentile(self, name, share):
        times = sorted(each.ms for each in self.timings if each.name == name)
        return round(times[ceil(share * len(times)) - 1])

    @property
    def acknowledged(self):
        return sum(each.name == ACTION and not each.has_failed for each in self.timings)

    @property
    def holds(self):
        return (
            not any(each.has_failed for each in self.timings)
            and self.percentile(ACTION, 0.95) < MOST_ACTION_MS
            and self.percentile(ROLL_SHOWN, 0.95) < MOST_ROLL_SHOWN_MS
            and self.entries >= self.acknowledged
            and max(self.peaks_mb) < MOST_MB
        )

    def report(self):
        yield f"{self.tables} tables: {'holds' if self.holds else 'GIVES WAY'}"
        yield f"  {'':<18}{'count':>8}{'errors':>8}{'median':>8}{'95%':>8}{'99%':>8}  ms"
        for name, timings in groupby(sorted(self.timings), key=lambda each: each.name):
            failures = [each.has_failed for each in timings]
            times = (self.percentile(name, share) for share in (0.5, 0.95, 0.99))
            figures = (len(failures), sum(failures), *times)
            yield f"  {name:<18}" + "".join(f"{figure:>8}" for figure in figures)
        peaks = " and ".join(map(str, self.peaks_mb))
        yield f"  {self.acknowledged} actions were answered. The journals grew by {self.entries}."
        yield f"  The processes peaked at {peaks} MB."


@dataclass
class Overload(Run):
    """Most of its tables left at `eased_at`, and the rest played on."""

    eased_at: float

    @property
    def answered(self):
        before = (each for each in self.timings if each.ended_at - each.ms / 1000 < self.eased_at)
        failures = [each.has_failed for each in before if each.name == ACTION]
        return 1 - sum(failures) / len(failures)

    @property
    def recovery_seconds(self):
        troubled = (each for each in self.timings if each.has_failed or each.ms > SLUGGISH_MS)
        return max([0, *(each.ended_at - self.eased_at for each in troubled)])

    @property
    def holds(self):
        return (
            self.answered >= LEAST_ANSWERED
            and self.entries >= self.acknowledged
            and self.recovery_seconds <= MOST_RECOVERY_SECONDS
        )

    def report(self):
        yield from super().report()
        yield f"  Under the overload it answered {self.answered:.1%} of actions."
        yield f"  It recovered in {self.recovery_seconds:.1f} seconds."
