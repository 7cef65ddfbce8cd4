"""What someone could use just now, and using it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from swing.rules.agents.held_stunts import stunts_held
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue import deeds
from swing.rules.catalogue.occasions import Occasion
from swing.rules.kit.outfit import HeldItem
from swing.rules.table.conflicts.openings import let_go
from swing.rules.table.deeds import fighting, finding_out, mending, summoning
from swing.rules.table.deeds.choices import Choice, Moment, unchanged
from swing.rules.table.framing import helpers, scenes
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage

_CHOICES_FOR: Mapping[type[deeds.Deed], Callable[[Moment[Any]], Iterable[Choice]]] = {
    deeds.Attacks: fighting.attack_again,
    deeds.DealsStress: fighting.deal_stress,
    deeds.WorsensWound: fighting.worsen_wound,
    deeds.ActsAgain: fighting.act_again,
    deeds.FightsOn: fighting.fight_on,
    deeds.Leaves: fighting.leave,
    deeds.Rolls: finding_out.roll_for_it,
    deeds.Reveals: finding_out.reveal,
    deeds.MakesAspect: finding_out.make_aspect,
    deeds.AsksControl: finding_out.ask_control,
    deeds.Tells: finding_out.tell,
    deeds.HealsStress: mending.heal_stress,
    deeds.Treats: mending.treat,
    deeds.MendsMachine: mending.mend_machine,
    deeds.PushesMachine: mending.push_machine,
    deeds.Summons: summoning.summon,
}


@dataclass(frozen=True)
class Use:
    """One that `is_pressing` is put before its user. The rest wait to be looked for."""

    id: str
    name: str
    does: str
    choices: tuple[Choice, ...]
    fate: int = 0
    uses_up: str = ""
    is_pressing: bool = False
    is_a_follow_up: bool = False

    def price_of(self, choice: Choice) -> int:
        return self.fate if choice.fate is None else choice.fate


def uses_for(stage: Stage, actor: Actor) -> list[Use]:
    """Only those that would do something, and that they can pay for."""
    if actor.place.is_away:
        return list(_out_of_disguise(stage, actor))
    uses = [*_follow_ups(stage, actor), *_at_will(stage, actor)]
    if not stage.is_out(actor):
        uses += [*_unwritten(actor), *_with_companions(stage, actor)]
    return [use for use in uses if use.choices and use.fate <= actor.fate]


def _use_of(id_: str, moment: Moment[deeds.Deed], **more: Any) -> Use:
    knack, deed = moment.knack, moment.deed
    choices = tuple(_CHOICES_FOR[type(deed)](moment))
    does = deed.does or knack.rule
    return Use(id_, knack.name, does, choices, int(deed.costs_fate), knack.uses_up, **more)


def _follow_ups(stage: Stage, actor: Actor) -> Iterator[Use]:
    knacks = {knack.id: knack for knack in actor.knacks(deeds.Deed)}
    for opening in () if stage.is_out(actor) else stage.scene.openings:
        if opening.actor == actor.id and opening.knack in knacks:
            other = stage.actors.get(opening.other)
            moment = Moment(stage, actor, knacks[opening.knack], other, opening.wound)
            yield _use_of(opening.id, moment, is_pressing=True, is_a_follow_up=True)


def _at_will(stage: Stage, actor: Actor) -> Iterator[Use]:
    """A stunt that was taken twice is offered once. The fallen have only what gets them up."""
    is_out = stage.is_out(actor)
    holds = {Occasion.IN_CONFLICT: stage.scene.conflict, Occasion.TAKEN_OUT: is_out}
    occasions = frozenset(each for each, is_so in holds.items() if is_so)
    knacks = {(n.source, n.effect): n for n in reversed(actor.knacks(deeds.Deed))}
    for knack in reversed(knacks.values()):
        if knack.effect.suits(occasions) and is_out == (Occasion.TAKEN_OUT in knack.effect.on):
            yield _use_of(knack.id, Moment(stage, actor, knack), is_pressing=is_out)


def _unwritten(actor: Actor) -> Iterator[Use]:
    """The table's own stunts with no effect picked. Their user says whether FATE is due."""
    for stunt in stunts_held(actor.sheet, actor.rules):
        is_spent = stunt.taken.id in actor.sheet.condition.used_stunts
        if is_spent or (stunt.entry and stunt.entry.effects):
            continue
        choices = [Choice("free", "For nothing", unchanged, stunt.rule)]
        if actor.fate and "fate" in stunt.rule.casefold():
            choices.insert(0, Choice("paid", "For 1 FATE", unchanged, stunt.rule, fate=1))
        once = stunt.taken.id if stunt.entry and stunt.entry.once_per else ""
        yield Use(stunt.taken.id, stunt.name, stunt.rule, tuple(choices), uses_up=once)


def _with_companions(stage: Stage, actor: Actor) -> Iterator[Use]:
    def play(held: HeldItem, stage: Stage, _: str) -> Stage:
        return helpers.step_forward(stage, actor, held)

    def fall_back(stage: Stage, _: str) -> Stage:
        return scenes.set_away(stage, actor.id, on=True)

    for held in helpers.companions_at_heel(stage, actor):
        does = "They step forward, to roll and be hit for themselves. They no longer add to yours."
        yield Use(f"kit-{held.id}", held.name, does, (Choice("", "", partial(play, held)),))
    if actor.member and actor.member.leader:
        yield Use("fall-back", "Fall back", "They leave the fray.", (Choice("", "", fall_back),))


def _out_of_disguise(stage: Stage, actor: Actor) -> Iterator[Use]:
    def play(stage: Stage, _: str) -> Stage:
        return scenes.set_away(stage, actor.id, on=False)

    if actor.id in stage.top.in_disguise:
        unmask = Choice("", "", play, "Was {} all along.", asks="The nobody that you have been")
        yield Use("unmask", "Out of disguise", "Come back into play.", (unmask,), is_pressing=True)


def use_stunt(stage: Stage, actor: str, stunt: str, choice: str, text: str) -> Stage:
    who = stage.played(actor)
    use = next((each for each in uses_for(stage, who) if each.id == stunt), None)
    if use is None:
        raise Refusal("That cannot be used just now. Its moment has passed, or it needs FATE.")
    chosen = next((each for each in use.choices if each.id == choice), None)
    if chosen is None:
        raise Refusal(f"Choose how to use {use.name}.")
    if chosen.asks and not text:
        raise Refusal(f"Fill in “{chosen.asks}” first.")
    price = use.price_of(chosen)
    paid = let_go(stage, actor, use.id).with_fate(actor, -price).with_stunt_used(actor, use.uses_up)
    stage = chosen.play(paid, text)
    if price and stage == paid and chosen.play is not unchanged:
        raise Refusal("That is so already, and would only waste the FATE.")
    if not chosen.news:
        return stage
    news = chosen.news.replace("{}", text) if chosen.asks else chosen.news
    return stage.told(who, "stunt", f"{use.name}, for {price} FATE" if price else use.name, news)
