"""Control's changes to the menus."""

from collections.abc import Iterable

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, counted, gist
from swing.rules.options.flourishes.menus import (
    MOST_ON_A_MENU,
    Flourish,
    FlourishEffect,
    MenuKind,
    shipped,
)
from swing.rules.options.flourishes.option import FLOURISHES
from swing.rules.options.flourishes.pasted_menus import PastedMenus, read_list, written_flourish
from swing.rules.options.flourishes.state import MOST_UNREAD, FlourishLedger, PasteReport
from swing.rules.table.state.stage import Stage

_FAULTS_QUOTED = 2
_LONGEST_QUOTE = 40


def _with_menu(
    ledger: FlourishLedger, kind: MenuKind, flourishes: Iterable[Flourish]
) -> FlourishLedger:
    menu = tuple(flourishes)
    if len(menu) > MOST_ON_A_MENU:
        raise Refusal(
            f"That makes {len(menu)} flourishes of {MOST_ON_A_MENU} on the {kind} menu. "
            "Remove some first."
        )
    return ledger.with_menu(kind, menu)


def _merged(old: Iterable[Flourish], pasted: list[Flourish], key: str) -> list[Flourish]:
    """One that is on the menu already keeps its id and its effect, which a list cannot give."""
    known = {gist(each.name): each for each in old}
    return [
        flourish.but(id=same.id, effect=same.effect, strength=same.strength)
        if (same := known.get(gist(flourish.name)))
        else flourish.but(id=f"{key}-{flourish.id}")
        for flourish in pasted
    ]


def _check_understood(reading: PastedMenus) -> None:
    """A few stray lines are reported afterwards. More than that, and the paste stays in its box."""
    if reading.menus and len(reading.unread) <= MOST_UNREAD:
        return
    if not reading.unread:
        raise Refusal("Paste at least one line such as “2 | Low Blow: They drop their guard.”")
    faults = (
        f"“{each.text[:_LONGEST_QUOTE]}{'…' * (len(each.text) > _LONGEST_QUOTE)}”: {each.notes}"
        for each in reading.unread[:_FAULTS_QUOTED]
    )
    lines = counted(len(reading.unread), "line")
    raise Refusal(f"Nothing was changed, as {lines} could not be read. {' '.join(faults)}")


# Moves


def write(
    stage: Stage,
    menu: str,
    flourish: str,
    name: str,
    cost: str,
    text: str,
    effect: str,
    strength: int | None,
    repeats: bool,
    is_core: bool,
) -> Stage:
    """Changes the `flourish` with that id, or with none, adds one."""
    ledger, kind = FLOURISHES.state_in(stage.top), MenuKind(menu)
    by_id = {each.id: each for each in ledger.menu(kind)}
    written = written_flourish(name, cost, " ".join(text.split())).but(
        id=flourish or stage.key,
        effect=FlourishEffect(effect or FlourishEffect.NONE),
        strength=strength or 1,
        repeats=repeats,
        is_core=is_core,
    )
    if any(alike(each.name, name) for each in by_id.values() if each.id != written.id):
        raise Refusal(f"The {kind} menu has “{name}” already. Change that, or choose another name.")
    changed = by_id | {written.id: written}
    return FLOURISHES.with_state(stage, _with_menu(ledger, kind, changed.values()))


def remove(stage: Stage, menu: str, flourish: str) -> Stage:
    ledger, kind = FLOURISHES.state_in(stage.top), MenuKind(menu)
    others = (each for each in ledger.menu(kind) if each.id != flourish)
    return FLOURISHES.with_state(stage, _with_menu(ledger, kind, others))


def reset(stage: Stage, menu: str) -> Stage:
    ledger, kind = FLOURISHES.state_in(stage.top), MenuKind(menu)
    return FLOURISHES.with_state(stage, ledger.with_menu(kind, shipped()[kind].flourishes))


def paste(stage: Stage, menu: str, text: str, replaces: bool) -> Stage:
    """It adds to the menus that it names, or `replaces` them."""
    ledger, reading = FLOURISHES.state_in(stage.top), read_list(text, MenuKind(menu))
    _check_understood(reading)
    for kind, pasted in reading.menus.items():
        old = ledger.menu(kind)
        flourishes = [*(() if replaces else old), *_merged(old, pasted, stage.key)]
        ledger = _with_menu(ledger, kind, {each.id: each for each in flourishes}.values())
    counts = {kind: len(pasted) for kind, pasted in reading.menus.items()}
    report = PasteReport(counts=counts, unread=tuple(reading.unread))
    return FLOURISHES.with_state(stage, ledger.but(last_paste=report))


def clear_report(stage: Stage) -> Stage:
    return FLOURISHES.with_changes(stage, last_paste=None)
