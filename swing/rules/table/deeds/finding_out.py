"""Deeds that roll for something, make or uncover an aspect, or put a question to Control."""

from collections.abc import Iterator
from functools import partial

from swing.rules.basics.text import LONGEST_LINE
from swing.rules.catalogue import deeds
from swing.rules.condition import play as marking
from swing.rules.mechanics.ladder import signed
from swing.rules.table.deeds.choices import Choice, Moment, unchanged
from swing.rules.table.framing import offers
from swing.rules.table.rolls.rolling import Against, new_roll, put_on_table
from swing.rules.table.state.aspects import Aspect, add_aspect_on, with_free_use
from swing.rules.table.state.events import Aim
from swing.rules.table.state.stage import Stage


def roll_for_it(moment: Moment[deeds.Rolls]) -> Iterator[Choice]:
    actor, deed, aim = moment.actor, moment.deed, Aim(moment.deed.aim)
    is_a_manoeuvre = aim is Aim.MANOEUVRE
    asks = "The aspect to make" if is_a_manoeuvre else ""

    def play(skill: str, against: Against, stage: Stage, text: str) -> Stage:
        roll = new_roll(stage, actor, skill, against, aim)
        roll = moment.begun(roll, takes_action=deed.takes_action)
        about = text if is_a_manoeuvre else moment.knack.name
        return put_on_table(stage, roll.but(about=about, target=actor.id, results=deed.results))

    # With no difficulty, it waits for the number that Control names.
    rivals: dict[Against, str] = {0 if deed.results or aim is not Aim.TASK else None: ""}
    if deed.is_opposed:
        people: dict[Against, str] = {each.id: each.name for each in moment.stage.against(actor)}
        rivals = people | dict.fromkeys(rivals, "Somebody else")
    for key, name, level in sorted(actor.skills, key=lambda skill: -skill[2]):
        for against, whom in rivals.items() if not deed.skills or key in deed.skills else ():
            label = f"{name} {signed(level)}"
            label = f"{whom}, with {label}" if whom else label
            yield Choice(f"{key}/{against}", label, partial(play, key, against), asks=asks)


def reveal(moment: Moment[deeds.Reveals]) -> Iterator[Choice]:
    if other := moment.other:

        def play(stage: Stage, _: str) -> Stage:
            return offers.open_reading(stage, moment.actor, other.id, 1)

        yield Choice("", f"Read {other.name}", play, f"Sees through {other.name}.")


def make_aspect(moment: Moment[deeds.MakesAspect]) -> Iterator[Choice]:
    """One that FATE has paid for is free to use, once."""
    actor, deed = moment.actor, moment.deed

    def play(stage: Stage, text: str) -> Stage:
        words = deed.aspect.replace("{}", text)[:LONGEST_LINE]
        owner = actor if deed.lasts and actor.is_agent else None
        if owner:
            stage = stage.with_sheet(actor.id, partial(marking.add_temporary_aspect, text=words))
        else:
            stage = add_aspect_on(stage, "", words, hidden=False)
        return with_free_use(stage, Aspect(words, owner), actor.id) if deed.costs_fate else stage

    yield Choice("", "", play, f"“{deed.aspect}” is now an aspect.", asks=deed.asks)


def ask_control(moment: Moment[deeds.AsksControl]) -> Iterator[Choice]:
    actor, deed = moment.actor, moment.deed
    if not actor.is_team:
        return

    def play(stage: Stage, text: str) -> Stage:
        if deed.is_a_hunch:
            return offers.pass_hunch(stage, actor, text)
        return offers.ask_control(stage, actor, text, paid=int(deed.costs_fate))

    news = "Passes Control a folded note." if deed.is_a_hunch else ""
    yield Choice("", "", play, news, deed.asks)


def tell(moment: Moment[deeds.Tells]) -> Iterator[Choice]:
    yield Choice("", "", unchanged, moment.knack.rule)
