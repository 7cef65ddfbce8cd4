"""FATE that moves without a roll: compels, declarations, guesses and stunts."""

from dataclasses import replace
from functools import partial

from swing.rules.agents.held_stunts import HeldStunt, stunts_held
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike
from swing.rules.condition import play
from swing.rules.table.actors import Actor
from swing.rules.table.aspects import (
    Aspect,
    aspect_for,
    aspect_in_play,
    aspects_of_scene,
    traits_of,
)
from swing.rules.table.events import Offer
from swing.rules.table.scenes import add_aspect_on, reveal_trait
from swing.rules.table.stage import Stage

NEW_ASPECT = "new"


def _offer(stage: Stage, kind: str, actor: Actor, text: str, aspect: Aspect | None) -> Offer:
    return Offer.model_validate(
        {
            "id": stage.unused_id(),
            "kind": kind,
            "actor": actor.id,
            "name": actor.name,
            "text": text,
            "aspect": aspect.text if aspect else "",
            "by_control": stage.participant.is_control,
            "is_private": bool(aspect and aspect.is_secret),
        }
    )


def _closed(stage: Stage, offer: Offer, outcome: str) -> Stage:
    return stage.with_event(offer.but(is_open=False, outcome=outcome))


def _open_offer(stage: Stage, offer_id: str, kind: str) -> Offer:
    offer = stage.open_event(Offer, offer_id)
    if offer.kind != kind:
        raise Refusal(f"That is not a {kind}.")
    return offer


def may_answer_compel(stage: Stage, offer: Offer) -> bool:
    """Nobody accepts their own offer, though Control can answer for a player."""
    return stage.participant.is_control or (
        offer.by_control and stage.participant.plays(offer.actor)
    )


def _is_paid_from_pool(stage: Stage, actor_id: str, *, by_control: bool) -> bool:
    """Control pays for their own compel on an agent, in a conflict."""
    return by_control and bool(stage.scene.conflict) and stage.actor(actor_id).is_team


def spare_pool(stage: Stage) -> int:
    """Control's FATE, less what their open compels have promised."""
    compels = (n for n in stage.open_events if isinstance(n, Offer) and n.kind == "compel")
    promised = sum(_is_paid_from_pool(stage, n.actor, by_control=n.by_control) for n in compels)
    return max(stage.pool - promised, 0)


def bar_to_compelling(stage: Stage, actor_id: str) -> str:
    """Why the participant cannot offer them a compel, if they cannot."""
    is_paid = _is_paid_from_pool(stage, actor_id, by_control=stage.participant.is_control)
    if not is_paid or spare_pool(stage):
        return ""
    state = "is promised to other compels" if stage.pool else "is empty"
    where = "Add to it under “Change or end”."
    return f"In a conflict your pool pays for a compel, and it {state}. {where}"


def stunts_to_power(actor: Actor) -> list[HeldStunt]:
    """Any whose rule is the table's own might cost FATE too."""
    return [
        stunt
        for stunt in stunts_held(actor.sheet, actor.rules)
        if (not stunt.entry or stunt.entry.fate_cost != "none" or "FATE" in stunt.rule)
        and stunt.taken.id not in actor.sheet.condition.used_stunts
    ]


def hidden_aspects(stage: Stage) -> list[Aspect]:
    """Those that a guess might hit on."""
    found = aspects_of_scene(stage)
    for foe in (actor for actor in stage.present if not actor.is_team):
        found += traits_of(foe)
    return [aspect for aspect in found if aspect.is_secret]


# Moves


def offer_compel(stage: Stage, actor: str, aspect: str, text: str) -> Stage:
    who = stage.played(actor)
    compelled = aspect_in_play(stage, who, aspect)
    if reason := bar_to_compelling(stage, actor):
        raise Refusal(reason)
    return stage.with_event(_offer(stage, "compel", who, text, compelled))


def answer_compel(stage: Stage, event: str, on: bool) -> Stage:
    """A player can take theirs back. An offer is honoured even if the pool has since run dry."""
    offer = _open_offer(stage, event, "compel")
    stage.played(offer.actor)
    if not on:
        return _closed(stage, offer, "Declined.")
    if not may_answer_compel(stage, offer):
        raise Refusal("That compel waits for Control.")
    if stage.pool and _is_paid_from_pool(stage, offer.actor, by_control=offer.by_control):
        stage = stage.with_pool(-1)
    return _closed(stage.with_fate(offer.actor, 1), offer, "Accepted, for 1 FATE.")


def declare(stage: Stage, actor: str, aspect: str, text: str) -> Stage:
    who = stage.played(actor)
    if not text:
        raise Refusal("Say what you declare.")
    through = aspect_for(stage, who, aspect) if aspect else None
    return stage.with_fate(actor, -1).with_event(_offer(stage, "declaration", who, text, through))


def answer_declaration(stage: Stage, event: str, answer: str) -> Stage:
    offer = _open_offer(stage, event, "declaration")
    match answer:
        case "allow":
            return _closed(stage, offer, "So it is.")
        case "counter" if not spare_pool(stage):
            raise Refusal("Control’s pool has no FATE to spare.")
        case "counter":
            return _closed(stage.with_pool(-1), offer, "Countered, with 1 of Control’s FATE.")
        case "veto":
            return _closed(stage.with_fate(offer.actor, 1), offer, "Vetoed. The FATE is returned.")
    raise Refusal("A declaration is allowed, countered or vetoed.")


def guess(stage: Stage, actor: str, text: str) -> Stage:
    """The FATE goes whether or not it is right."""
    who = stage.played(actor)
    if not text:
        raise Refusal("Say what aspect you guess is there.")
    return stage.with_fate(actor, -1).with_event(_offer(stage, "guess", who, text, None))


def answer_guess(stage: Stage, event: str, aspect: str) -> Stage:
    """`aspect` is the one that it is close to, "new" to make it true, or blank if it is wrong."""
    offer = _open_offer(stage, event, "guess")
    if not aspect:
        return _closed(stage, offer, "Wrong.")
    same = (each for each in aspects_of_scene(stage) if alike(each.text, offer.text))
    made_true = next(same, Aspect(offer.text))
    hidden = {each.id: each for each in hidden_aspects(stage)} | {NEW_ASPECT: made_true}
    if aspect not in hidden:
        raise Refusal("Choose one of the hidden aspects.")
    found = hidden[aspect]
    if found.owner:
        stage = reveal_trait(stage, found.owner.id, found.text, on=True)
    else:
        stage = add_aspect_on(stage, "", found.text, hidden=False)
    stage = stage.with_scene(free_uses=stage.scene.free_uses | {found.id: offer.actor})
    return _closed(stage, offer, f"Right: “{found.text}”. Its first use is paid for.")


def power_stunt(stage: Stage, actor: str, stunt: str) -> Stage:
    who = stage.played(actor)
    held = next((each for each in stunts_to_power(who) if each.taken.id == stunt), None)
    if held is None:
        raise Refusal("That stunt takes no FATE, or has been used up.")
    if held.entry and held.entry.once_per:
        stage = stage.with_sheet(actor, partial(play.mark_stunt_used, stunt_id=stunt, used=True))
    offer = _offer(stage, "stunt", who, held.name, None)
    return _closed(stage.with_fate(actor, -1), offer, held.rule)


def set_fate(stage: Stage, actor: str, number: int) -> Stage:
    return stage.with_fate(actor, number - stage.actor(actor).fate)


def set_pool(stage: Stage, number: int) -> Stage:
    return replace(stage, pool=0).with_pool(number)
