"""Reading a large JSON file in bounded memory. Its text is never held, nor its longest lists."""

import codecs
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import ijson

from swing.formats.reading import MEGABYTE, NOT_TEXT, Unreadable, without_repeats
from swing.formats.shelves import Shelf, ShelvedList

# With the server's own needs, this keeps a process within 250 MB. A full campaign needs less.
_MOST_HELD = 120 * MEGABYTE
# What a value takes up in its list or object, and again in the model that is made from it.
_PLACE = 80
# A picture is the longest value, at two thirds of a megabyte.
_LONGEST_VALUE = 2 * MEGABYTE
_SHELVED = ("journal", "history", "files", "notes", "threads")

Event = tuple[str, Any]


def parse_in_pieces(pieces: Iterable[bytes], encoding: str) -> Any:
    """As `json.loads`, but that each history and list of writings is a `ShelvedList`."""
    events = _events(text.encode() for text in codecs.iterdecode(pieces, encoding))
    try:
        builder = _Builder(events)
        [parsed] = (builder.value(event) for event in events)
    except ijson.JSONError:
        raise Unreadable(
            "The file is not valid JSON, or is cut short. Download it again."
        ) from None
    except UnicodeError:
        raise Unreadable(NOT_TEXT) from None
    except RecursionError:
        raise Unreadable("The file is nested too deeply.") from None
    return parsed


def _events(pieces: Iterable[bytes]) -> Iterator[Event]:
    found = ijson.sendable_list()
    parser = ijson.basic_parse_coro(found, use_float=True)
    unfinished = 0
    for piece in pieces:
        parser.send(piece)
        unfinished = 0 if found else unfinished + len(piece)
        if unfinished > _LONGEST_VALUE:
            limit = f"{_LONGEST_VALUE // MEGABYTE} MB"
            raise Unreadable(f"One value in the file is larger than the limit of {limit}.")
        yield from found
        found.clear()
    parser.close()
    yield from found


class _Builder:
    def __init__(self, events: Iterator[Event]) -> None:
        self._events = events
        self._shelf = Shelf()
        self._held = 0
        self._keys: dict[str, str] = {}
        self._is_shelving = False

    def value(self, event: Event, key: str = "") -> Any:
        kind, value = event
        self._hold(value)
        if kind == "start_map":
            pairs = [self._pair(name) for _, name in self._until("end_map")]
            return without_repeats(pairs)
        if kind != "start_array":
            return value
        if key in _SHELVED and not self._is_shelving:
            return self._shelved()
        return [self.value(each) for each in self._until("end_array")]

    def _until(self, end: str) -> Iterator[Event]:
        return iter(self._events.__next__, (end, None))

    def _pair(self, key: str) -> tuple[str, Any]:
        """Objects share their keys, as in `json.loads`."""
        if key not in self._keys:
            self._keys[key] = key
            self._hold(key)
        return self._keys[key], self.value(next(self._events), key)

    def _shelved(self) -> ShelvedList[Any]:
        self._is_shelving = True
        lines = self._shelf.put(map(self._line, self._until("end_array")))
        self._is_shelving = False
        return lines

    def _line(self, event: Event) -> Any:
        held, keys = self._held, len(self._keys)
        line = self.value(event)
        if len(self._keys) == keys:
            self._held = held
        return line

    def _hold(self, value: Any) -> None:
        self._held += _PLACE + sys.getsizeof(value)
        if self._held > _MOST_HELD:
            raise Unreadable(
                "The file holds far more than a campaign can. To move a site that has outgrown "
                "the limits, its host uses “swing backup”."
            )
