"""The whole map in words, for Control to read and to change."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.options.chase_routes.trail import risk_on
from characters.dice.menus import DIFFICULTIES, Menu
from swing.rules.options.chase_routes.maps import Map


class StretchRow(NamedTuple):
    id: str
    name: str
    ends: str
    sight: int
    risk: str


@dataclass(frozen=True)
class Listing:
    rows: tuple[StretchRow, ...]
    stretches: Menu
    junctions: Menu
    start: str
    destination: str

    difficulties = DIFFICULTIES

    @property
    def destinations(self) -> Menu:
        return (("", "None"), *self.junctions)


def _place(drawn: Map, junction_id: str) -> str:
    return drawn.name_of(junction_id) + (" (dead end)" if drawn.is_dead_end(junction_id) else "")


def listing_of(drawn: Map) -> Listing:
    """Stretches come in the order that they are drawn, from the top."""
    order = {each.id: number for number, each in enumerate(drawn.junctions)}
    stretches = sorted(drawn.stretches, key=lambda each: [order.get(end, 0) for end in each.ends])
    rows = tuple(
        StretchRow(
            id=each.id,
            name=each.name,
            ends=" to ".join(_place(drawn, end) for end in each.ends),
            sight=each.sight,
            risk=risk_on(each),
        )
        for each in stretches
    )
    junctions = sorted(drawn.junctions, key=lambda each: each.name)
    return Listing(
        rows=rows,
        stretches=tuple((row.id, f"{row.ends}: {row.name}") for row in rows),
        junctions=tuple((each.id, _place(drawn, each.id)) for each in junctions),
        start=drawn.start,
        destination=drawn.destination,
    )
