"""What waits for an answer and needs no roll: compels, declarations, guesses and questions."""

from collections.abc import Mapping
from dataclasses import replace

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike
from swing.rules.table.framing.scenes import reveal_trait
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import (
    Aspect,
    add_aspect_on,
    aspect_for,
    aspect_in_play,
    aspects_of_scene,
    traits_of,
    with_free_use,
)
from swing.rules.table.state.departures import repay
from swing.rules.table.state.events import Offer
from swing.rules.table.state.stage import Stage

NEW_ASPECT = "new"
MOST_HUNCHES = 30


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


def hidden_aspects(stage: Stage, of: str = "") -> list[Aspect]:
    """Those of one opponent, or else all that a guess or a search might hit on."""
    found = [] if of else aspects_of_scene(stage)
    for foe in (actor for actor in stage.present if not actor.is_team and of in ("", actor.id)):
        found += traits_of(foe)
    return [aspect for aspect in found if aspect.is_secret]


def _revealed(stage: Stage, hidden: Mapping[str, Aspect], aspect: str) -> tuple[Stage, Aspect]:
    if aspect not in hidden:
        raise Refusal("Choose one of the hidden aspects.")
    found = hidden[aspect]
    if found.owner:
        return reveal_trait(stage, found.owner.id, found.text, on=True), found
    return add_aspect_on(stage, "", found.text, hidden=False), found


def open_reading(stage: Stage, reader: Actor, of: str, most: int) -> Stage:
    """Control is asked even with nothing to find, or the asking would tell. A foe needs no help."""
    if not reader.is_team:
        return stage
    subject = stage.actor(of).name if of else ""
    return stage.with_event(_offer(stage, "reading", reader, subject, None).but(of=of, left=most))


def ask_control(stage: Stage, actor: Actor, text: str, paid: int) -> Stage:
    return stage.with_event(_offer(stage, "question", actor, text, None).but(paid=paid))


def pass_hunch(stage: Stage, actor: Actor, text: str) -> Stage:
    if len(stage.top.hunches) >= MOST_HUNCHES:
        raise Refusal(f"Control has {MOST_HUNCHES} hunches still to answer.")
    hunch = _offer(stage, "hunch", actor, text, None).but(id=stage.key, is_private=True)
    return stage.with_top(hunches=(*stage.top.hunches, hunch))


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
    stage, found = _revealed(stage, hidden, aspect)
    stage = with_free_use(stage, found, offer.actor)
    return _closed(stage, offer, f"Right: “{found.text}”. Its first use is paid for.")


def answer_reading(stage: Stage, event: str, aspect: str) -> Stage:
    """With no `aspect`, there is nothing more to find."""
    offer = _open_offer(stage, event, "reading")
    if not aspect:
        return _closed(stage, offer, offer.outcome or "Nothing comes to light.")
    stage, found = _revealed(stage, {n.id: n for n in hidden_aspects(stage, offer.of)}, aspect)
    told = offer.but(outcome=f"{offer.outcome} “{found.text}”.".strip(), left=offer.left - 1)
    return stage.with_event(told.but(is_open=told.left > 0))


def answer_question(stage: Stage, event: str, on: bool) -> Stage:
    offer = _open_offer(stage, event, "question")
    if on:
        return _closed(stage, offer, "Control gives a straight answer.")
    return _closed(repay(stage, offer, offer.actor), offer, "No answer. Any FATE is returned.")


def answer_hunch(stage: Stage, event: str, on: bool) -> Stage:
    hunch = next((each for each in stage.top.hunches if each.id == event), None)
    if hunch is None:
        raise Refusal("That has already been settled.")
    stage = stage.with_top(hunches=tuple(each for each in stage.top.hunches if each is not hunch))
    if not on:
        return _closed(stage, hunch, "It was wrong.")
    if hunch.actor not in stage.actors:
        return _closed(stage, hunch, "It came true, but they have left the team.")
    proved = hunch.but(is_private=False)
    return _closed(stage.with_fate(hunch.actor, 1), proved, "It came true, and earns 1 FATE.")


def set_fate(stage: Stage, actor: str, number: int) -> Stage:
    return stage.with_fate(actor, number - stage.actor(actor).fate)


def set_pool(stage: Stage, number: int) -> Stage:
    return replace(stage, pool=0).with_pool(number)
