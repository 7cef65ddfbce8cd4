"""The caches that hold on to sheets and house rules, with one bound in bytes for them all.

Each edit makes a new version of its sheet, so a bound on their number alone is not enough.
"""

import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Enough for several tables at once.
_MOST_KEPT = 256
# Ordinary sheets are smaller, so their number is bound enough.
_LARGE = 32 * 1024
_MOST_IN_LARGE_ONES = 4 * 1024 * 1024

_caches: list[Any] = []
_in_large_ones = 0


def bounded_cache(function: _Function) -> _Function:
    """For a function that takes or gives a sheet, house rules, or anything that holds them."""
    _caches.append(cached := lru_cache(_MOST_KEPT)(function))
    return cast(_Function, cached)


def make_room_for(document: str) -> None:
    """Call it on parsing one."""
    global _in_large_ones
    if (size := sys.getsizeof(document)) < _LARGE:
        return
    _in_large_ones += size
    if _in_large_ones > _MOST_IN_LARGE_ONES:
        for cache in _caches:
            cache.cache_clear()
        _in_large_ones = size
