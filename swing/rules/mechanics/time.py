"""The time table: how long a job takes, once it has been hurried or lingered over."""

from swing.rules.basics.text import counted
from swing.rules.mechanics.tables import book_tables


def time_after(usual: int, steps: int) -> str:
    times = book_tables().time
    return times[max(0, min(usual + steps, len(times) - 1))]


def steps_in_words(steps: int) -> str:
    """For a job whose usual time nobody has given."""
    if -steps >= len(book_tables().time) - 1:
        return "in an instant"
    return f"{counted(abs(steps), 'step')} {'longer' if steps > 0 else 'faster'}"
