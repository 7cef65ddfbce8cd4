"""The opposition's aspects, which go in plain slots: `aspect-1` and onwards."""

from collections.abc import Iterable, Mapping


def _number(slot: str) -> int:
    return int(slot.rpartition("-")[2])


def slots_for(aspects: Mapping[str, str], at_least: int) -> list[str]:
    last = max([at_least, *map(_number, aspects)])
    return [f"aspect-{number}" for number in range(1, last + 1)]


def in_slots(texts: Iterable[str]) -> dict[str, str]:
    return {f"aspect-{number}": text for number, text in enumerate(filter(None, texts), start=1)}


def in_order(aspects: Mapping[str, str]) -> list[str]:
    return [aspects[slot] for slot in sorted(aspects, key=_number)]


def with_aspect(aspects: Mapping[str, str], slot: str, text: str) -> dict[str, str]:
    """Blank text clears the slot."""
    return {slot: text for slot, text in {**aspects, slot: text}.items() if text}
