from collections.abc import Iterable
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


def shuffled(items: Iterable[_Item], random: Random) -> list[_Item]:
    pile = list(items)
    return random.sample(pile, len(pile))
