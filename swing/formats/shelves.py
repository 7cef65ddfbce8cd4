"""Lists that wait on disk, because a long history is too much to hold."""

import json
import weakref
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any, Generic, TypeVar

_Item = TypeVar("_Item")
_Made = TypeVar("_Made")


class Shelf:
    """One temporary file for any number of lists. It goes with the last of them."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def put(self, items: Iterable[Any]) -> "ShelvedList[Any]":
        start, count = self._file.seek(0, 2), 0
        for item in items:
            self._file.write(json.dumps(item).encode() + b"\n")
            count += 1
        return ShelvedList(self, start, count, lambda item: item)

    def take(self, start: int, count: int) -> Iterator[Any]:
        for _ in range(count):
            self._file.seek(start)
            line = self._file.readline()
            start += len(line)
            yield json.loads(line)


@dataclass(frozen=True)
class ShelvedList(Generic[_Item]):
    shelf: Shelf
    start: int
    count: int
    make: Callable[[Any], _Item]

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[_Item]:
        return map(self.make, self.shelf.take(self.start, self.count))

    def read_as(self, make: Callable[[Any], _Made]) -> "ShelvedList[_Made]":
        return ShelvedList(self.shelf, self.start, self.count, make)
