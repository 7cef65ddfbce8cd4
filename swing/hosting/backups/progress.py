from django.core.management.base import OutputWrapper


def has_an_audience(stdout: OutputWrapper, verbosity: int) -> bool:
    """Cron mails whatever a job prints, and a failure is missed among the nightly successes."""
    return verbosity > 1 or (verbosity == 1 and stdout.isatty())


class Progress:
    """A terminal gets one line that counts up. A log gets a line for each tenth."""

    def __init__(self, stream: OutputWrapper) -> None:
        self._stream = stream
        self._steps = 100 if stream.isatty() else 10
        self._done = self._total = 0

    def say(self, words: str, ending: str = "\n") -> None:
        # Django would colour it as an error.
        self._stream.write(words, style_func=str, ending=ending)
        self._stream.flush()

    def expect(self, rows: int) -> None:
        self._done, self._total = 0, rows

    def advance(self, rows: int) -> None:
        step_before = self._step
        self._done += rows
        if self._step > step_before:
            is_redrawn = self._stream.isatty() and self._done < self._total
            words = f"{self._done / self._total:4.0%}  {self._done:,} of {self._total:,} rows"
            self.say(words, "\r" if is_redrawn else "\n")

    @property
    def _step(self) -> int:
        return self._done * self._steps // self._total
