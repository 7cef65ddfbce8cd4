"""Which scheme leads to which. They may fork and join, but never go round in a loop."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from typing import TypeVar

_Scheme = TypeVar("_Scheme", bound=Hashable)


def loop_made_by(
    source: _Scheme, target: _Scheme, leads: Iterable[tuple[_Scheme, _Scheme]]
) -> list[_Scheme]:
    """The shortest loop that one more lead would close, from its source and back. Or none."""
    onward = defaultdict(list)
    for start, end in leads:
        onward[start].append(end)
    trails, seen = deque([[source, target]]), {target}
    while trails:
        trail = trails.popleft()
        if trail[-1] == source:
            return trail
        trails.extend([*trail, step] for step in onward[trail[-1]] if step not in seen)
        seen.update(onward[trail[-1]])
    return []
