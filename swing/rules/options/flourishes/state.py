"""What Flourishes keeps on the table."""

from typing import Annotated, Literal, Self

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.options.flourishes.menus import (
    MOST_SHIFTS,
    MOST_STRENGTH,
    FlourishEffect,
    Menu,
    MenuKind,
    Name,
    Shifts,
    Text,
    shipped,
)

MOST_SPARES = 60
MOST_MODIFIERS = 30
PURCHASES_KEPT = 4
MOST_UNREAD = 20

_LARGEST = MOST_SHIFTS * MOST_STRENGTH


class Spare(Frozen):
    """The shifts that are `left` of the roll whose id it has. An attack's come off its `hit`."""

    id: str
    actor: str
    left: Shifts
    menu: MenuKind
    opponent: str = ""
    hit: str = ""
    bought: Annotated[tuple[str, ...], Field(max_length=MOST_SHIFTS)] = ()


class Modifier(Frozen):
    """For an actor's next roll. Once on a `roll`, it is kept in case that is withdrawn."""

    id: str
    actor: str
    name: Name
    amount: Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]
    roll: str = ""


class Purchase(Frozen):
    """It keeps its own words, so it reads the same after the menu has changed.

    `unmarked` is plot stress that found no room. It would betray a track, so is Control's alone.
    """

    id: str
    buyer: str
    name: Name
    text: Text
    shifts: Shifts
    effect: FlourishEffect = FlourishEffect.NONE
    amount: int = 0
    whose: str = ""
    unmarked: int = 0


class Unread(Frozen):
    """A pasted line that was left out. The `notes` say why."""

    text: Text
    notes: Text


class PasteReport(Frozen):
    counts: dict[MenuKind, int]
    unread: Annotated[tuple[Unread, ...], Field(max_length=MOST_UNREAD)] = ()


class FlourishLedger(Frozen):
    """`menus` has only those that Control has changed."""

    version: Literal[1] = 1
    menus: dict[MenuKind, Menu] = {}
    last_paste: PasteReport | None = None
    spares: Annotated[tuple[Spare, ...], Field(max_length=MOST_SPARES)] = ()
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=MOST_MODIFIERS)] = ()
    purchases: Annotated[tuple[Purchase, ...], Field(max_length=PURCHASES_KEPT)] = ()

    def menu(self, kind: MenuKind) -> Menu:
        return self.menus.get(kind, shipped()[kind].flourishes)

    def with_menu(self, kind: MenuKind, menu: Menu) -> Self:
        menus = self.menus | {kind: menu}
        if menu == shipped()[kind].flourishes:
            del menus[kind]
        return self.but(menus=menus)

    def with_spare(self, spare: Spare) -> Self:
        return self.but(spares=tuple(spare if n.id == spare.id else n for n in self.spares))

    def without_spare(self, spare: Spare) -> Self:
        return self.but(spares=tuple(each for each in self.spares if each.id != spare.id))
