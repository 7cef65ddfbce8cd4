"""Hits and offers, as one viewer may see them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from characters.dice.cards import RollCard, may_see, roll_card
from characters.dice.choices import Switch, offered
from characters.dice.menus import Menu
from swing.rules.mechanics import ladder
from swing.rules.table.framing import offers
from swing.rules.table.harm import hits
from swing.rules.table.harm.hit_targets import HitTarget, body_of
from swing.rules.table.harm.softening import within_means
from swing.rules.table.state.events import AnyEvent, Hit, Offer, Roll
from swing.rules.table.state.stage import Stage

_UNCOVERING = ("guess", "reading")
_TITLES = {
    "compel": "A compel for {}",
    "declaration": "{} declares",
    "guess": "{} guesses",
    "stunt": "{} uses a stunt",
    "reading": "{} looks closely",
    "question": "{} asks",
    "hunch": "{} had a hunch",
    "news": "{}",
}


@dataclass(frozen=True)
class HitChoices:
    """`boxes` has the id, name and usual words of each consequence that will be written."""

    rooms: tuple[Switch, ...]
    softeners: tuple[Switch, ...]
    boxes: tuple[tuple[str, str, str], ...]
    leaves: str
    circles: int
    marked: int


@dataclass(frozen=True)
class HitCard:
    id: str
    victim: str
    name: str
    cause: str
    terms: Menu
    damage: int
    track: str
    knocks_out: bool
    brings: tuple[str, ...]
    held_for: str
    outcome: str
    choices: HitChoices | None
    may_overrule: bool

    template = "table/hit.html"
    settled_template = "table/hit.html#settled"

    @property
    def is_mine(self) -> bool:
        return self.choices is not None


@dataclass(frozen=True)
class OfferCard:
    id: str
    kind: str
    title: str
    text: str
    aspect: str
    outcome: str
    waits_for: str
    is_mine: bool
    may_decline: bool
    may_counter: bool
    hidden_aspects: Menu
    left: int

    template = "table/offer.html"
    settled_template = "table/offer.html#settled"


Card = RollCard | HitCard | OfferCard


def open_cards(stage: Stage, in_hand: Collection[str]) -> list[Card]:
    """The viewer's own come first."""
    cards = (_card(stage, each, in_hand) for each in stage.open_events)
    return sorted(filter(None, cards), key=lambda card: not card.is_mine)


def settled_cards(stage: Stage) -> Iterator[Card]:
    """Newest first. Each is made on asking, since most screens show only the latest."""
    settled = (each for each in reversed(stage.top.events) if not each.is_open)
    return filter(None, (_card(stage, each, ()) for each in settled))


def _card(stage: Stage, event: AnyEvent, in_hand: Collection[str]) -> Card | None:
    if isinstance(event, Roll):
        return roll_card(stage, event, in_hand) if may_see(stage.participant, event) else None
    if isinstance(event, Hit):
        return _hit_card(stage, event, in_hand)
    return _offer_card(stage, event)


def _hit_card(stage: Stage, hit: Hit, in_hand: Collection[str]) -> HitCard:
    is_mine = hit.is_open and hit.victim in in_hand
    return HitCard(
        id=hit.id,
        victim=hit.victim,
        name=hit.name,
        cause=hit.cause,
        terms=tuple(
            (n.source, ladder.signed(n.amount) if n.amount or not n.fate else "") for n in hit.terms
        ),
        damage=hit.damage,
        track=hit.blow.track,
        knocks_out=hit.blow.knocks_out,
        brings=tuple(each.name for each in hit.blow.afflictions),
        held_for=hit.held_for,
        outcome=hit.outcome,
        choices=_hit_choices(stage, hit) if is_mine else None,
        may_overrule=hit.is_open and stage.participant.is_control,
    )


def _leaves(hit: Hit, body: HitTarget) -> str:
    marked = hits.marked_after(hit, body)
    tally = f"{marked} of {body.circles} stress"
    return f"{tally}: taken out" if marked >= body.circles else tally


def _hit_choices(stage: Stage, hit: Hit) -> HitChoices:
    body = body_of(stage, hit)
    rooms = tuple(
        Switch(
            id=room.id,
            name=room.name,
            effect=f"−{room.severity.absorbs}",
            when="",
            is_on=room.id in hit.chosen,
            chance=_leaves(hit if room.id in hit.chosen else hits.toggled(hit, room.id), body),
        )
        for room in hits.rooms_to_choose(hit, body)
    )
    softeners = tuple(offered(each.edge) for each in within_means(stage, hit))
    boxes = tuple((n.id, n.name, n.usual_words) for n in hits.rooms_filled(hit, body))
    marked = hits.marked_after(hit, body)
    return HitChoices(rooms, softeners, boxes, _leaves(hit, body), body.circles, marked)


def _offer_card(stage: Stage, offer: Offer) -> OfferCard | None:
    participant = stage.participant
    if offer.is_private and not participant.plays(offer.actor):
        return None
    is_compel = offer.kind == "compel"
    may_answer = offers.may_answer_compel(stage, offer) if is_compel else participant.is_control
    is_mine = offer.is_open and may_answer
    hidden = offers.hidden_aspects(stage, offer.of) if is_mine and offer.kind in _UNCOVERING else []
    return OfferCard(
        id=offer.id,
        kind=offer.kind,
        title=_TITLES[offer.kind].format(offer.name),
        text=offer.text,
        aspect=offer.aspect,
        outcome=offer.outcome,
        waits_for=offer.name if is_compel and offer.by_control else "Control",
        is_mine=is_mine,
        may_decline=offer.is_open and is_compel and participant.plays(offer.actor),
        may_counter=is_mine and offer.kind == "declaration" and offers.spare_pool(stage) > 0,
        hidden_aspects=tuple((each.id, each.text) for each in hidden),
        left=offer.left,
    )
