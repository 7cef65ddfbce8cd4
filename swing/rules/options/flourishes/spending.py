"""Spending a roll's spare shifts."""

from dataclasses import dataclass

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.options.flourishes import effects
from swing.rules.options.flourishes.menus import MOST_SHIFTS, Flourish, MenuKind
from swing.rules.options.flourishes.option import FLOURISHES
from swing.rules.options.flourishes.spares import hit_of, is_live, with_hit_landed
from swing.rules.options.flourishes.state import PURCHASES_KEPT, Purchase, Spare
from swing.rules.table.state.events import Term
from swing.rules.table.state.stage import Stage


@dataclass(frozen=True)
class FlourishOrder:
    """A flourish that can be had, and the shifts to be paid for it."""

    spare: Spare
    flourish: Flourish
    shifts: int

    @property
    def amount(self) -> int:
        return self.flourish.amount_for(self.shifts)


def is_used_up(spare: Spare, flourish: Flourish) -> bool:
    return flourish.id in spare.bought and not flourish.repeats


def _own_spare(stage: Stage, roll_id: str) -> Spare:
    for spare in FLOURISHES.state_in(stage.top).spares:
        if spare.id == roll_id and is_live(stage, spare):
            stage.played(spare.actor)
            return spare
    raise Refusal("Those shifts have gone. They last until a hit is taken, or the next roll.")


def order_for(stage: Stage, event: str, flourish_id: str, shifts: int) -> FlourishOrder:
    spare = _own_spare(stage, event)
    menu = FLOURISHES.state_in(stage.top).menu(spare.menu)
    flourish = next((each for each in menu if each.id == flourish_id), None)
    if flourish is None:
        raise Refusal(f"That is not on the {spare.menu} menu. Control can choose another menu.")
    name = f"“{flourish.name}”"
    if is_used_up(spare, flourish):
        raise Refusal(f"A roll can buy {name} only once. Choose another flourish.")
    if shifts not in flourish.cost.within(spare.left):
        left = counted(spare.left, "spare shift")
        raise Refusal(f"{name} costs {flourish.cost}, and this roll has {left}.")
    if needed := effects.lack(stage, stage.actor(spare.actor), flourish.effect):
        raise Refusal(f"{name} needs {needed}. Choose another flourish.")
    return FlourishOrder(spare, flourish, shifts)


def buy(stage: Stage, order: FlourishOrder, target: str, unmarked: int = 0) -> Stage:
    """`unmarked` is any of its plot stress that the act had no room for."""
    spare, flourish, buyer = order.spare, order.flourish, stage.actor(order.spare.actor)
    recipient = effects.recipient(stage, buyer, flourish.effect, target)
    stage = effects.applied(stage, flourish.effect, flourish.name, order.amount, recipient)
    if hit := hit_of(stage, spare):
        spent = Term(id=stage.key, source=flourish.name, amount=-order.shifts)
        stage = stage.with_event(hit.but(terms=(*hit.terms, spent)))

    purchase = Purchase(
        id=stage.key,
        buyer=buyer.name,
        name=flourish.name,
        text=flourish.text,
        shifts=order.shifts,
        effect=flourish.effect,
        amount=order.amount,
        whose=recipient.name,
        unmarked=unmarked,
    )
    spare = spare.but(bought=(*spare.bought, flourish.id)[-MOST_SHIFTS:])
    return _leaving(stage, spare, spare.left - order.shifts, purchase)


def _leaving(stage: Stage, spare: Spare, left: int, purchase: Purchase | None = None) -> Stage:
    """It stores the ledger only once, since that holds every menu."""
    ledger = FLOURISHES.state_in(stage.top)
    if purchase:
        ledger = ledger.but(purchases=(*ledger.purchases, purchase)[-PURCHASES_KEPT:])
    if left > 0:
        return FLOURISHES.with_state(stage, ledger.with_spare(spare.but(left=left)))
    return with_hit_landed(FLOURISHES.with_state(stage, ledger.without_spare(spare)), spare)


# Moves


def finish(stage: Stage, event: str, actor: str) -> Stage:
    """What is left of an attack's shifts does damage."""
    stage.played(actor)
    return _leaving(stage, _own_spare(stage, event), 0)


def choose_menu(stage: Stage, event: str, menu: str) -> Stage:
    spare = _own_spare(stage, event)
    return _leaving(stage, spare.but(menu=MenuKind(menu)), spare.left)


def set_spare(stage: Stage, event: str, number: int) -> Stage:
    return _leaving(stage, _own_spare(stage, event), min(number, MOST_SHIFTS))


def drop_modifier(stage: Stage, modifier: str) -> Stage:
    ledger = FLOURISHES.state_in(stage.top)
    others = tuple(each for each in ledger.modifiers if each.id != modifier)
    return FLOURISHES.with_changes(stage, modifiers=others)
